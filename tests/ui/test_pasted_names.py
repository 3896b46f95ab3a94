import pytest

from tictacdice.model.messages.names import name_key, sorted_by_name, tidy_name
from tictacdice.ui.pages.school_class.pasted_names import likely_reading, lines_of
from tictacdice.ui.style.language import use_language


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ann\r\n\r\n  Bo Li \r\n\t\t\r\nZoë\u2028Cy", "Ann|Bo Li|Zoë|Cy"),
        ("1. Ann\n2) Bo\n(3) Cy\n4 Di\n5 - Ed\n6.Flo\n- Gus\n• Hal\n\uff17)Ivy", "Ann|Bo|Cy|Di|Ed|Flo|Gus|Hal|Ivy"),
        ("1. Ann 2. Bo 3. Cy", "Ann|Bo|Cy"),
        ("Class 3B:\nAnn S.\nAnn 2\nMary-Jo O'Neil", "Ann S.|Ann 2|Mary-Jo O'Neil"),
        ("Here are the names: Ann, Bo, Cyril and Diana.", "Ann|Bo|Cyril|Diana"),
        ("Ann, Bo, and Cy", "Ann|Bo|Cy"),
        ("Ann, Bo, Cy,\nDi, Ed, Flo", "Ann|Bo|Cy|Di|Ed|Flo"),
        ("Ann\tBo\tCy", "Ann|Bo|Cy"),
        ("Ann Lee, Bo Li\nCy Ng, Di Fox", "Ann Lee|Bo Li|Cy Ng|Di Fox"),
        ("Smith, Ann\nvan Dyk, Bo\nCy", "Ann Smith|Bo van Dyk|Cy"),
        ("Smith, Ann; Jones, Bo", "Ann Smith|Bo Jones"),
        ('1\t"Smith, Ann"\n2\t"Jones, Bo"', "Ann Smith|Bo Jones"),
        ("No.\tFirst name\tSurname\tClass\n1\tAnn\tSmith\t3B\n2\tBo\tLi\t3B\n", "Ann Smith|Bo Li"),
        ("Name;Born;Mail\nAnn;01.02.2019;ann@example.org\nBo;2019-03-04;", "Ann|Bo"),
        ("李明、王芳、张伟", "李明|王芳|张伟"),
        ("علي، سارة، عمر", "علي|سارة|عمر"),
        ("\ufeffAnn\u200b\n\u200e\n\u3164\n\u202aBo\u202c\xa0Li", "Ann|Bo Li"),
        ("", ""),
    ],
)
def test_a_list_is_read_as_its_writer_meant_it(text, names):
    assert "|".join(name for line in lines_of(text) for name in likely_reading(text).of(line)) == names


@pytest.mark.parametrize(
    "twin", ["zoë\u200b", "Zo\u00ade\u0308", "\u2066ZOË\u2069", "Z\u200doë\ufe0f", "Zoë\u3164", "Zo\u200be\u034f\u0308"]
)
def test_what_cannot_be_seen_makes_no_other_name(twin):
    assert name_key(twin) == name_key("Zoë") != name_key("Zoe")


@pytest.mark.parametrize("name", ["\u0639\u0644\u06cc\u200c\u0631\u0636\u0627", "Ann 👩\u200d🚀", "葛\U000e0100城"])
def test_a_joiner_that_shapes_a_name_stays(name):
    assert tidy_name(f"\u200b{name}\u200f ") == name


def test_names_sort_as_the_language_does(app):
    names = ["Zoe", "Ñu", "Nuria", "émile", "Player 10", "Player 9", "Eva"]
    assert sorted_by_name(names, str) == ["émile", "Eva", "Ñu", "Nuria", "Player 9", "Player 10", "Zoe"]
    use_language("es")
    spanish = sorted_by_name(names[:3], str)
    use_language("")
    assert spanish == ["Nuria", "Ñu", "Zoe"]
