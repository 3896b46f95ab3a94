"""What Learn stores, and every statement that reads or writes it. Errors pass to the caller."""

import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date, datetime
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct

from tictacdice.engine.errors import Problem
from tictacdice.engine.puzzles import Puzzle
from tictacdice.engine.registry import GAMES
from tictacdice.engine.review import Grade, slip_of
from tictacdice.engine.rules import Move
from tictacdice.model.storage.match_table import NEWEST_FIRST
from tictacdice.model.storage.rows import Entry

T = TypeVar("T", bound=Struct)

Moment = Annotated[datetime, Meta(tz=True)]
_OWN = "player = :player AND result IS NOT NULL AND imported = 0 AND side IS NOT NULL AND opponent != 'human'"
_TRIED_AT = "CAST(strftime('%s', iif(json_valid(card), json_extract(card, '$.last_review'), NULL)) AS INTEGER)"
# What was last tried on a day that has not come yet is due at once.
_DUE = f"CASE WHEN due <= :now THEN due WHEN {_TRIED_AT} > :latest THEN 1 ELSE due END"


class DailyAnswer(Struct, frozen=True):
    day: date
    place: Annotated[int, Meta(ge=0, le=4)]
    move: Move
    solved: bool
    answered_at: Moment
    on_time: bool
    """False when the day was being caught up on."""


class PuzzleAnswer(Struct, frozen=True):
    game: str
    solved: bool
    answered_at: Moment
    puzzle: str
    idea: str | None = None
    difficulty: Annotated[int, Meta(ge=-10_000, le=10_000)] | None = None
    """Both are None in an answer from before there were ratings."""
    exercise: int | None = None
    """Its place, if it is part of a lesson. Those are not rated."""


class Mistake(Struct, frozen=True):
    uid: str
    turn: int
    puzzle: str
    played: Move
    due: int | None = 0
    """In seconds since 1970: 0 until it is first tried, and None once it is learnt."""
    card: str = ""
    """What the scheduler remembers of it."""


class Rescheduled(Struct, frozen=True):
    """For every match in which this position was misplayed."""

    puzzle: str
    due: int | None
    card: str


Answer = DailyAnswer | PuzzleAnswer | Rescheduled
_TABLES: dict[type[Struct], str] = {DailyAnswer: "daily_answers", PuzzleAnswer: "puzzle_answers", Mistake: "mistakes"}


class Outlook(Struct, frozen=True):
    """Counts positions, however often each was misplayed."""

    due: int = 0
    later: int = 0
    learnt: int = 0
    next_due: int | None = None
    """When the first of the later ones comes back."""


class OwnMatch(Struct, frozen=True, array_like=True, gc=False):
    """A finished match that one person here played. The figures are None until it is graded."""

    uid: str
    game: str
    opponent: str
    friend: str
    rival: str
    assisted: bool
    slips: int | None
    lost: float | None
    stake: float | None
    given: float | None
    received: float | None


def write_puzzle(puzzle: Puzzle) -> str:
    return msgspec.json.encode(puzzle).decode()


def read_puzzle(text: str) -> Puzzle | None:
    """None unless it is a position and a roll that could be played."""
    with suppress(msgspec.MsgspecError, Problem):
        puzzle = msgspec.json.decode(text, type=Puzzle)
        if puzzle.game in GAMES:
            rules, position = puzzle.rules, puzzle.position
            on_board = all(0 <= marks < 1 << len(rules.cell_names) for marks in position.marks)
            if on_board and position.mover == 0 and position.starter in (0, 1) and rules.is_roll(puzzle.roll):
                rules.check(position)
                return puzzle
    return None


def mistakes_in(entry: Entry, grades: Sequence[Grade]) -> list[Mistake]:
    """The slips of the one person at this screen, if there is just one. A match from a file is nobody's own."""
    game, grid = entry.match.record.game, entry.match.record.grid
    you = None if entry.imported else entry.match.seating.you
    slips = ((index, grade.turn) for index, grade in enumerate(grades) if slip_of(grade.loss))
    return [
        Mistake(entry.uid, index, write_puzzle(Puzzle.of(game, grid, turn.before, turn.roll)), turn.move)
        for index, turn in slips
        if turn.player == you
    ]


class Progress:
    """One player's."""

    def __init__(self, connection: sqlite3.Connection, player: int) -> None:
        self._db = connection
        self._player = player

    def keep(self, answer: Answer) -> None:
        if isinstance(answer, Rescheduled):
            statement = "UPDATE mistakes SET due = :due, card = :card WHERE player = :player AND puzzle = :puzzle"
            self._db.execute(statement, {"player": self._player, **msgspec.to_builtins(answer)})
        else:
            self._add(answer)

    def add_mistakes(self, mistakes: Iterable[Mistake]) -> None:
        for mistake in mistakes:
            self._add(mistake)

    def daily_answers(self) -> list[DailyAnswer]:
        return self._select(DailyAnswer, "")

    def puzzle_answers(self) -> list[PuzzleAnswer]:
        """Oldest first."""
        return self._select(PuzzleAnswer, "ORDER BY rowid")

    def due_mistakes(self, now: int, latest: int, most: int) -> list[Mistake]:
        """Those that have come back, then the new ones from the latest match on, then any that outlived a rescue."""
        come_back = f"AND due IS NOT 0 AND {_DUE} <= :now ORDER BY due LIMIT {most}"
        found = self._select(Mistake, come_back, now=now, latest=latest)
        query = f"""SELECT uid, turn, puzzle, played, due, card FROM matches CROSS JOIN mistakes USING (uid)
            WHERE +mistakes.player = :player AND due = 0 {NEWEST_FIRST}, turn LIMIT {most - len(found)}"""
        found += self._rows(Mistake, query)
        orphans = f"AND due = 0 AND uid NOT IN (SELECT uid FROM matches) LIMIT {most - len(found)}"
        return found + self._select(Mistake, orphans)

    def latest_mistakes(self, game: str, most: int) -> list[Mistake]:
        query = f"""SELECT uid, turn, puzzle, played, due, card FROM matches CROSS JOIN mistakes USING (uid)
            WHERE +mistakes.player = :player AND +game = :game {NEWEST_FIRST}, turn LIMIT {most}"""
        return self._rows(Mistake, query, game=game)

    def outlook(self, now: int, latest: int) -> Outlook:
        """`latest` is the last moment at which anything can truly have been tried."""
        query = f"""SELECT count(*) FILTER (WHERE due <= :now), count(*) FILTER (WHERE due > :now),
            count(*) FILTER (WHERE due IS NULL), min(due) FILTER (WHERE due > :now)
            FROM (SELECT CAST(min({_DUE}) AS INTEGER) AS due FROM mistakes WHERE player = :player GROUP BY puzzle)"""
        return self._rows(Outlook, query, now=now, latest=latest)[0]

    def own_matches(self) -> list[OwnMatch]:
        """Newest first."""
        query = f"""SELECT uid, game, opponent, friend, iif(side, name0, name1), assisted, slips, lost, stake, given,
            received FROM matches WHERE {_OWN} {NEWEST_FIRST}"""
        return [match for match in self._rows(OwnMatch, query) if match.game in GAMES]

    def _add(self, answer: DailyAnswer | PuzzleAnswer | Mistake) -> None:
        """The first answer stands, and so does the progress on a match that is graded again."""
        row = {"player": self._player, **msgspec.to_builtins(answer)}
        names = f"({', '.join(row)}) VALUES (:{', :'.join(row)})"
        self._db.execute(f"INSERT OR IGNORE INTO {_TABLES[type(answer)]} {names}", row)

    def _select(self, kind: type[T], rest: str, **values: object) -> list[T]:
        query = f"SELECT {', '.join(kind.__struct_fields__)} FROM {_TABLES[kind]} WHERE player = :player {rest}"
        return self._rows(kind, query, **values)

    def _rows(self, kind: type[T], query: str, **values: object) -> list[T]:
        """A row that makes no sense is left out."""
        rows, names, in_order = [], kind.__struct_fields__, kind.__struct_config__.array_like
        for row in self._db.execute(query, {"player": self._player, **values}).fetchall():
            try:
                rows.append(
                    msgspec.convert(row if in_order else dict(zip(names, row, strict=True)), kind, strict=False)
                )
            except msgspec.ValidationError:
                continue
        return rows
