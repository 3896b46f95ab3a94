"""Parses JSON, and names the slip in text that was typed by hand."""

import re

import msgspec

from tictacdice.engine.errors import Cause, Problem

MAX_DEPTH = 32

_CURLY = "“”„«»\N{LEFT SINGLE QUOTATION MARK}\N{RIGHT SINGLE QUOTATION MARK}"
# Its group is the closing quote, or empty.
_STRING = r'"(?:[^"\\]++|\\.)*+("?)'


def parse_json(text: str) -> object:
    _check_depth(text)
    data = text.encode()
    try:
        return msgspec.json.decode(data)
    except msgspec.DecodeError as error:
        if "truncated" in str(error):
            raise Problem(Cause.CUT_OFF) from error
        offset = re.search(r"byte (\d+)", str(error))
        line = data.count(b"\n", 0, int(offset[1])) + 1 if offset else None
        raise _slip_in(text) or (Problem(Cause.BAD_JSON, line=line) if line else Problem(Cause.FOREIGN)) from error


def _check_depth(text: str) -> None:
    depth = 0
    for bracket in re.sub(_STRING + r'|[^][{}"]++', "", text):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_DEPTH:
            raise Problem(Cause.TOO_DEEP, limit=MAX_DEPTH)


def _slip_in(text: str) -> Problem | None:
    # The standard parser tells the place exactly, and only a faulty file pays for importing it.
    import json

    try:
        json.loads(text)
    except json.JSONDecodeError as error:
        cause, place = _diagnose(text, error.pos, error.msg)
        word = re.match(r"[\w+ .-]*\w|.?", text[place : place + 100])
        shown = f"U+{ord(text[place]):04X}" if cause is Cause.ODD_CHARACTER else word and word[0]
        line, column = text.count("\n", 0, place) + 1, place - text.rfind("\n", 0, place)
        return Problem(cause, line=line, column=column, word=shown)
    except ValueError:
        pass
    return None


def _diagnose(text: str, place: int, complaint: str) -> tuple[Cause, int]:
    """The cause, and where it is: that can be earlier than where the parser gave up."""
    here, before = text[place : place + 1], text[:place].rstrip()
    line_start = text.rfind("\n", 0, place) + 1
    line = text[line_start:].partition("\n")[0]
    if not here:
        return Cause.CUT_OFF, place
    if here in _CURLY:
        return Cause.CURLY_QUOTE, place
    if here == "'":
        return Cause.SINGLE_QUOTE, place
    if here in "/#":
        return Cause.COMMENT, place
    if "" in re.findall(_STRING, line):
        curly = re.search(rf"[{_CURLY}](?=\s*(?:[,:}}\]]|$))", line)
        return (Cause.CURLY_QUOTE, line_start + curly.start()) if curly else (Cause.UNCLOSED_QUOTE, place)
    if "escape" in complaint:
        return Cause.BACKSLASH, text.rfind("\\", 0, place + 1)
    if not here.isprintable():
        return Cause.ODD_CHARACTER, place
    if complaint == "Extra data":
        return Cause.TEXT_OUTSIDE, place
    if here == ",":
        if "trailing comma" in complaint:
            return Cause.TRAILING_COMMA, place
        if before.endswith((",", "[", "{")):
            return Cause.EXTRA_COMMA, place
    if here in "]}" and before.endswith(","):
        return Cause.TRAILING_COMMA, len(before) - 1
    if "':'" in complaint:
        return Cause.MISSING_COLON, len(before)
    if "','" in complaint:
        if here in "]})":
            return Cause.WRONG_BRACKET, place
        if here in '"[{' or (here.isdigit() and len(before) < place):
            return Cause.MISSING_COMMA, len(before)
    elif here.isalpha():
        return Cause.MISSING_QUOTES, place
    return Cause.BAD_JSON, place
