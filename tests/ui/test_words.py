"""Nothing that people read uses a word that the glossary has dropped."""

import ast
import re

from generate.translations import marked_texts, read_translations
from tests.support.matches import ROOT
from tictacdice.resources import resource


def dropped_words():
    table = resource("translations", "GLOSSARY.md").read_text(encoding="utf-8").split("## ")[1]
    cells = [line.split("|")[3].strip() for line in table.splitlines() if line.startswith("| ")][1:]
    return [word for cell in cells if cell for word in cell.split(", ")]


def english_texts():
    yield from (re.sub(r"&|\{\w+}", "", text.source) for text in marked_texts())
    for file in (*resource("help", "en").iterdir(), ROOT / "packaging" / "linux" / "tictacdice.6"):
        yield from re.sub("<[^>]*>", "", file.read_text(encoding="utf-8")).splitlines()
    for file in (ROOT / "tictacdice" / "cli").glob("*.py"):
        constants = (node.value for node in ast.walk(ast.parse(file.read_bytes())) if isinstance(node, ast.Constant))
        yield from (text for text in constants if isinstance(text, str))


def test_english_has_one_word_for_one_thing():
    words = dropped_words()
    assert {"tap", "inaccuracy", "play on"} <= {*words}
    dropped = re.compile(rf"\b({'|'.join(words)})\b", re.IGNORECASE)
    assert [text for text in english_texts() if dropped.search(text)] == []


def test_no_sentence_is_marked_twice_without_need():
    """Two comments on one text are only for meanings that some language tells apart."""
    known = [read_translations(folder.name) for folder in resource("help").iterdir() if folder.name != "en"]
    versions = [(text.source, *(tuple(each.get(text, ())) for each in known)) for text in marked_texts()]
    assert len(versions) == len(set(versions))
