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
from tictacdice.model.storage.player_table import ensure_player
from tictacdice.model.storage.rows import Entry
from tictacdice.model.storage.schema import NEWEST_FIRST
from tictacdice.model.storage.sql import insert

T = TypeVar("T", bound=Struct)

Time = Annotated[datetime, Meta(tz=True)]
_LONGEST_WAIT = 400 * 24 * 3600
_TRIED_AT = "CAST(strftime('%s', iif(json_valid(card), json_extract(card, '$.last_review'), NULL)) AS INTEGER)"
# What was last tried on a day that has not come yet is due at once, and so is what no schedule would put so far off.
_DUE = f"CASE WHEN due <= :now THEN due WHEN {_TRIED_AT} > :latest OR due > :now + {_LONGEST_WAIT} THEN 1 ELSE due END"
_MISTAKE = "SELECT coalesce(uid, ''), turn, puzzle, played, due, card"
_MISTAKES = f"{_MISTAKE} FROM mistakes LEFT JOIN matches ON id = match WHERE player = :player"


class DailyAnswer(Struct, frozen=True):
    day: date
    place: Annotated[int, Meta(ge=0, le=4)]
    move: Move
    solved: bool
    answered_at: Time
    on_time: bool
    """False when the day was being caught up on."""


class PuzzleAnswer(Struct, frozen=True):
    game: str
    solved: bool
    answered_at: Time
    puzzle: str
    idea: str | None = None
    difficulty: Annotated[int, Meta(ge=-10_000, le=10_000)] | None = None
    """Both are None in an answer from before there were ratings."""
    exercise: int | None = None
    """Its place, if it is part of a lesson. Those are not rated."""


class AddingAnswer(Struct, frozen=True):
    """A roll that the player added up themselves."""

    match_uid: str
    turn: int
    answered_at: Time
    total: int
    right_at_first: bool


class Mistake(Struct, frozen=True):
    uid: str
    """Of its match. Empty if damage has cost that."""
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


Answer = DailyAnswer | PuzzleAnswer | AddingAnswer | Rescheduled
_TABLES: dict[type[Struct], str] = {
    DailyAnswer: "daily_answers",
    PuzzleAnswer: "puzzle_answers",
    AddingAnswer: "adding_answers",
}


class Outlook(Struct, frozen=True):
    """Counts positions, however often each was misplayed."""

    due: int = 0
    later: int = 0
    learnt: int = 0
    next_due: int | None = None
    """When the first of the later ones comes back."""


class OwnMatch(Struct, frozen=True, array_like=True, gc=False):
    """A finished match that counts for a player. The figures are None until it is graded."""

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


def mistakes_in(entry: Entry, side: int, grades: Sequence[Grade]) -> list[Mistake]:
    game, grid = entry.match.record.game, entry.match.record.grid
    slips = ((index, grade.turn) for index, grade in enumerate(grades) if slip_of(grade.loss))
    return [
        Mistake(entry.uid, index, write_puzzle(Puzzle.of(game, grid, turn.before, turn.roll)), turn.move)
        for index, turn in slips
        if turn.player == side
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
            ensure_player(self._db, self._player)
            # The first answer stands, to one of a day's five and to a roll that comes up again.
            row = {"player": self._player, **msgspec.to_builtins(answer)}
            insert(self._db, _TABLES[type(answer)], row, "OR IGNORE")

    def add_mistakes(self, mistakes: Iterable[Mistake]) -> None:
        """The progress on a match that is graded again stands."""
        self._db.executemany(
            """INSERT OR IGNORE INTO mistakes SELECT :player, id, :turn, :puzzle, :played, :due, :card
            FROM matches WHERE uid = :uid""",
            ({"player": self._player, **msgspec.structs.asdict(mistake)} for mistake in mistakes),
        )

    def daily_answers(self) -> list[DailyAnswer]:
        return self._select(DailyAnswer, "")

    def puzzle_answers(self) -> list[PuzzleAnswer]:
        """Oldest first."""
        return self._select(PuzzleAnswer, "ORDER BY julianday(answered_at), rowid")

    def adding_answers(self, most: int) -> list[AddingAnswer]:
        """Newest first."""
        return self._select(AddingAnswer, f"ORDER BY julianday(answered_at) DESC, rowid DESC LIMIT {most}")

    def due_mistakes(self, now: int, latest: int, most: int) -> list[Mistake]:
        """Those that have come back, and then the new ones from the latest match on."""
        come_back = f"{_MISTAKES} AND due IS NOT 0 AND {_DUE} <= :now ORDER BY due LIMIT {most}"
        found = self._rows(Mistake, come_back, now=now, latest=latest)
        found += self._latest_mistakes("due = 0", most - len(found))
        return found + self._rows(Mistake, f"{_MISTAKES} AND match IS NULL AND due = 0 LIMIT {most - len(found)}")

    def latest_mistakes(self, game: str, most: int) -> list[Mistake]:
        return self._latest_mistakes("game = :game", most, game=game)

    def outlook(self, now: int, latest: int) -> Outlook:
        """`latest` is the last moment at which anything can truly have been tried."""
        query = f"""SELECT count(*) FILTER (WHERE due <= :now), count(*) FILTER (WHERE due > :now),
            count(*) FILTER (WHERE due IS NULL), min(due) FILTER (WHERE due > :now)
            FROM (SELECT CAST(min({_DUE}) AS INTEGER) AS due FROM mistakes WHERE player = :player GROUP BY puzzle)"""
        return self._rows(Outlook, query, now=now, latest=latest)[0]

    def own_matches(self, uid: str | None = None) -> list[OwnMatch]:
        """All of them, newest first, or only the one with this uid."""
        query = f"""SELECT uid, game, opponent, coalesce(friendship, ''),
            coalesce((SELECT nullif(name, '') FROM players WHERE id = rival), rival_name),
            assisted, slips, lost, stake, given, received FROM results WHERE player = :player
            {"" if uid is None else "AND uid = :uid"} {NEWEST_FIRST}, match DESC"""
        return [match for match in self._rows(OwnMatch, query, uid=uid) if match.game in GAMES]

    def _latest_mistakes(self, condition: str, most: int, **values: object) -> list[Mistake]:
        """Going back through the matches in order, SQLite can stop early, where it would else sort every mistake."""
        query = f"""{_MISTAKE} FROM matches INDEXED BY matches_by_time CROSS JOIN mistakes ON match = id
            WHERE +player = :player AND {condition} {NEWEST_FIRST}, id DESC, turn LIMIT {most}"""
        return self._rows(Mistake, query, **values)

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
