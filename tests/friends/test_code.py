import json
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tictacdice.model.friends.code import DEFAULT_RELAY, Code, CodeError, new_code, read_code, read_relay

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


def is_code(text):
    try:
        return bool(read_code(text))
    except CodeError:
        return False


LETTERS = next(letters for last in ALPHABET if is_code(letters := f"7K0M1QZ3XW9D{last}"))
CODE = str(Code(LETTERS))


def test_a_new_code_names_its_relay_unless_that_is_the_default():
    assert [len(new_code(relay)) for relay in ("", DEFAULT_RELAY)] == [15, 15]
    code = new_code("LocalHost")
    assert (code[15:], str(read_code(code))) == ("@localhost:1883", code)


def test_every_wrong_character_and_every_swap_is_caught():
    wrong = {LETTERS[:at] + other + LETTERS[at + 1 :] for at in range(13) for other in ALPHABET}
    for a, b in combinations(range(13), 2):
        wrong.add(LETTERS[:a] + LETTERS[b] + LETTERS[a + 1 : b] + LETTERS[a] + LETTERS[b + 1 :])
    assert [letters for letters in wrong if is_code(letters)] == [LETTERS]


@pytest.mark.parametrize(
    "text",
    [
        " ".join(LETTERS.lower()),
        CODE.replace("0", "o").replace("1", "l"),
        CODE.replace("-", "\u2013\u200b"),
        f"Come play later! My code is {CODE}. Write to me@localhost if it fails",
        f"come play later {CODE.replace('-', ' ')} okay",
        f'tictacdice --join "{LETTERS}"\n',
    ],
)
def test_a_code_is_found_however_it_is_written(text):
    assert read_code(text) == Code(LETTERS, DEFAULT_RELAY)


@pytest.mark.parametrize("example", json.loads(Path(__file__).with_name("pasted-codes.json").read_bytes()))
def test_a_code_is_read_as_chats_deliver_it(example):
    relay = DEFAULT_RELAY if example["relay"] == "default" else example["relay"]
    assert read_code(example["pasted"]) == Code(example["code"].replace("-", ""), relay)


@pytest.mark.parametrize(
    ("text", "relay"),
    [
        (f"\u0432\u043e\u0442{CODE}\u0442\u0443\u0442", DEFAULT_RELAY),
        (CODE.replace("-", "\u2212").replace("7", "\u096d").replace("K", "\u039a"), DEFAULT_RELAY),
        (f"**{CODE}** @Bo, come", DEFAULT_RELAY),
        (f"{CODE}\n@here", DEFAULT_RELAY),
        (f"{CODE} @bo.smith", DEFAULT_RELAY),
        (f"{CODE} @ localhost:9", "localhost:9"),
        (f"{CODE}@localhost:\u0669\u3067\u3059", "localhost:9"),
        (f"_{CODE}@localhost_", "localhost:1883"),
    ],
    ids=range(8),
)
def test_other_scripts_markup_and_mentions_around_a_code(text, relay):
    assert read_code(text) == Code(LETTERS, relay)


@pytest.mark.parametrize("relay", ["127.0.0.1:1884", "[::1]:1884", "my-io.localhost:1883"])
def test_the_relay_is_read_to_the_letter(relay):
    assert read_code(f"Join me (code {CODE}@{relay}.) Bye").relay == relay


@pytest.mark.parametrize("text", ["", "come play later, then", CODE[:-1], f"{CODE}@", f"{CODE}@localhost:0"])
def test_what_is_no_code_gets_a_sentence(text):
    with pytest.raises(CodeError, match=r"^[A-Z].*\.$"):
        read_code(text)


@pytest.mark.parametrize("text", ["", "a b", "a:b", "a:65536", "mqtt://a", "a..b", "127.0.0.256", "[1]", "-a", "é"])
def test_what_is_no_relay_gets_a_sentence(text):
    with pytest.raises(CodeError):
        read_relay(text)


@given(st.text(), st.text())
def test_any_text_is_read_or_refused(before, after):
    if is_code(text := f"{before}{CODE}@{after}"):
        assert read_code(str(read_code(text))) == read_code(text)
