"""Finds the names in a list that was copied from a spreadsheet or a message."""

import re
from enum import StrEnum, auto

from tictacdice.model.messages.names import name_key, tidy_name

Line = list[str]
"""Its parts, which tabs or commas divide."""

_COMMA = "[,，、،]"  # noqa: RUF001
_STRONG_SEPARATOR = r"[\t;；؛|]"  # noqa: RUF001
_NUMBERING = re.compile(r"^(?:[(#]?\d+(?:\s*[.):-]+(?!\d)\s*|\s+)|[-–—*•·・▪◦]+\s*)")
_NUMBERING_WITHIN_A_LINE = re.compile(r" \d+[.)] (?=\w)")
_INTRODUCTION = re.compile(r"^[^\t,;]*[^\W\d][^\t,;]*[:：]")  # noqa: RUF001
_AND = re.compile(r"(?:^| )(?:and|&|und|et|y|e|и) ")
_FULL_STOP = re.compile(r"(?<=\w{3})[.!。]$")
_HEADINGS = re.compile(
    r"((first|last|given|family|full|pupil|student)[ _]?)?names?|surname|forename|pupils?|students?"
    r"|(vor|nach|familien)namen?|namen|schüler|pr[ée]noms?|noms?|[ée]lèves?|nombres?|apellidos?|alumnos?"
    r"|(sobre)?nomes?|alunos?|имя|фамилия|фио|ученик|الاسم|名前|氏名|姓名|名字"
)


class Reading(StrEnum):
    """What a line of several parts, such as "Smith, Anna", stands for."""

    EACH_PART = auto()
    TURNED_ROUND = auto()
    JOINED = auto()
    FIRST_PART = auto()
    SECOND_PART = auto()

    def of(self, line: Line) -> list[str]:
        if len(line) == 1:
            return line
        first, second, *_ = line
        if self is Reading.EACH_PART:
            return [*line[:-1], *filter(None, _AND.split(line[-1], 1))]
        forms = {
            Reading.TURNED_ROUND: f"{second} {first}",
            Reading.JOINED: f"{first} {second}",
            Reading.FIRST_PART: first,
            Reading.SECOND_PART: second,
        }
        return [forms[self]]


def lines_of(text: str) -> list[Line]:
    """Without numbering, empty rows, a row of headings, or parts that are no names, such as dates and addresses."""
    rows = (entry for row in text.splitlines() for entry in _entries(_INTRODUCTION.sub("", row)))
    parts = (re.split(f"{_COMMA}|{_STRONG_SEPARATOR}", row) for row in rows)
    lines = [line for row in parts if (line := [name for part in row if (name := _name_in(part))])]
    if lines and any(_HEADINGS.fullmatch(name_key(part)) for part in lines[0]):
        del lines[0]
    return lines


def likely_reading(text: str) -> Reading:
    """Rows of one shape are a table with a pupil in each. Anything else is an enumeration."""
    lines = lines_of(text)
    split = [line for line in lines if len(line) > 1]
    is_table = len(lines) > 1 and len({len(line) for line in split}) == 1
    if not is_table or all(" " in part for line in split for part in line):
        return Reading.EACH_PART
    if re.search(_COMMA, text):
        return Reading.TURNED_ROUND if len(split[0]) == 2 else Reading.EACH_PART
    return Reading.JOINED


def _entries(row: str) -> list[str]:
    """One row may hold several pupils, as "1. Ann 2. Bo" and "Smith, Ann; Jones, Bo" do."""
    pieces = [piece for piece in re.split(_STRONG_SEPARATOR, row) if piece.strip()]
    if len(pieces) > 1 and all(len(re.findall(_COMMA, piece)) == 1 for piece in pieces):
        return pieces
    return _NUMBERING_WITHIN_A_LINE.split(row) if _NUMBERING.match(row.strip()) else [row]


def _name_in(part: str) -> str:
    name = _NUMBERING.sub("", tidy_name(part)).strip(' "“”„«»')
    is_name = any(map(str.isalpha, name)) and not name[0].isdigit() and not re.search(r"\w@\w", name)
    return _FULL_STOP.sub("", name) if is_name else ""
