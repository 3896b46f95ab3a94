"""Lists of stored matches, read without replaying any. Errors pass to the caller."""

import sqlite3
from array import array
from collections.abc import Iterator
from contextlib import suppress
from typing import Literal

import msgspec
from msgspec import Struct

from tictacdice.engine.errors import Problem
from tictacdice.engine.opponents import PERSON
from tictacdice.engine.record import Record
from tictacdice.engine.registry import GAMES
from tictacdice.engine.rules import Outcome
from tictacdice.model.storage.rows import FRIEND, read_stored
from tictacdice.model.storage.schema import NEWEST_FIRST

Kind = Literal["player", "guest", "computer", "friend"]

_WITH_SIDES = """matches CROSS JOIN sides AS s0 ON s0.match = matches.id AND s0.side = 0
    CROSS JOIN sides AS s1 ON s1.match = matches.id AND s1.side = 1"""
_LISTED = "matches.id IN (SELECT match FROM listings WHERE player = :player)"
_TWO_PEOPLE = "s0.kind IN ('player', 'guest') AND s1.kind IN ('player', 'guest')"
# Against a computer a player stays "You", but two people are known by the names that they have now.
_NAMES = ", ".join(
    f"""coalesce(iif({_TWO_PEOPLE}, (SELECT nullif(name, '') FROM players WHERE id = {side}.player), NULL),
    {side}.name)"""
    for side in ("s0", "s1")
)
_OUTCOME = "finished, winner, s0.penalty, s1.penalty, s0.rounds_won, s1.rounds_won"


class _Ending(Struct, frozen=True, array_like=True, gc=False):
    finished: int
    winner: Literal[0, 1] | None
    penalty0: int | None
    penalty1: int | None
    wins0: int | None
    wins1: int | None

    @property
    def outcome(self) -> Outcome | None:
        totals = None if self.penalty0 is None or self.penalty1 is None else (self.penalty0, self.penalty1)
        wins = None if self.wins0 is None or self.wins1 is None else (self.wins0, self.wins1)
        return Outcome(self.winner, totals, wins) if self.finished else None


class Summary(_Ending, frozen=True):
    """A line of one player's History."""

    uid: str
    played_at: str
    game: str
    imported: int
    assisted: int
    in_cup: int
    in_progress: int
    friend: str
    name0: str
    name1: str
    kind0: Kind
    kind1: Kind
    computer: str | None
    """The second one, if there are two."""
    seat: int | None
    """The side on which this player sat."""
    is_shared: int
    """Whether another player lists it too."""

    @property
    def people_here(self) -> list[int]:
        return [side for side, kind in enumerate((self.kind0, self.kind1)) if kind in ("player", "guest")]

    @property
    def you(self) -> int | None:
        """As in play, only a lone person is spoken to as "you"."""
        people = self.people_here
        return people[0] if len(people) == 1 and (self.seat is not None or self.imported) else None

    @property
    def home(self) -> int:
        return next(iter(self.people_here), 0) if self.seat is None else self.seat

    @property
    def opponent(self) -> str:
        return self.computer or (FRIEND if self.friend else PERSON)


def summaries(connection: sqlite3.Connection, player: int) -> list[Summary]:
    """Newest first. A row that makes no sense is left out."""
    query = f"""SELECT {_OUTCOME}, uid, played_at, game, imported, assisted, cup IS NOT NULL,
        matches.id IN (SELECT match FROM open_matches), coalesce(friendship, ''), {_NAMES}, s0.kind, s1.kind,
        coalesce(s1.computer, s0.computer), CASE :player WHEN s0.player THEN 0 WHEN s1.player THEN 1 END,
        (s0.player != :player AND NOT s0.deleted OR s1.player != :player AND NOT s1.deleted) IS 1
        FROM {_WITH_SIDES} WHERE {_LISTED} {NEWEST_FIRST}, matches.id DESC"""
    found = []
    for row in connection.execute(query, {"player": player}).fetchall():
        try:
            found.append(msgspec.convert(row, Summary))
        except msgspec.ValidationError:
            continue
    return [summary for summary in found if summary.game in GAMES]


def last_pair(connection: sqlite3.Connection) -> tuple[tuple[str, str], tuple[int | None, int | None]] | None:
    """The names and the seats of the two people who last played each other here, whoever's screen it was."""
    query = f"""SELECT {_NAMES}, s0.player, s1.player FROM {_WITH_SIDES} WHERE {_TWO_PEOPLE} AND NOT imported
        {NEWEST_FIRST}, matches.id DESC LIMIT 1"""
    row = connection.execute(query).fetchone()
    return (row[:2], row[2:]) if row else None


def records(connection: sqlite3.Connection, player: int | None) -> Iterator[tuple[Record, Outcome | None] | None]:
    """One player's or everyone's, newest first, with None for a damaged row. No lock is held between two of them."""
    listing = f"SELECT id FROM matches {'' if player is None else f'WHERE {_LISTED}'} {NEWEST_FIRST}, id DESC"
    query = f"SELECT CAST(record AS BLOB), {_OUTCOME} FROM {_WITH_SIDES} WHERE matches.id = ?"
    for number in array("q", (number for (number,) in connection.execute(listing, {"player": player}))):
        for data, *ending in connection.execute(query, (number,)).fetchall():
            found = None
            with suppress(Problem, msgspec.ValidationError):
                found = read_stored(data or b""), msgspec.convert(ending, _Ending).outcome
            yield found
