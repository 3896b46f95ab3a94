"""What one player's stored matches say of their place on the ladder. Errors pass to the caller."""

import sqlite3
from typing import NamedTuple

from tictacdice.engine.levels import LATEST_MATCHES
from tictacdice.engine.review import Stakes
from tictacdice.model.storage.match_table import NEWEST_FIRST

_WITHOUT_HELP = """player = :player AND game = :game AND result IS NOT NULL AND side IS NOT NULL
    AND opponent != 'human' AND NOT imported AND NOT assisted"""


class Result(NamedTuple):
    uid: str
    opponent: str
    step: int
    """1 for a win, -1 for a loss and 0 for a draw."""


class LadderTable:
    """Of one game, and only of matches without help."""

    def __init__(self, connection: sqlite3.Connection, player: int, game: str) -> None:
        self._db, self._values = connection, {"player": player, "game": game}

    def wins(self) -> dict[str, int]:
        """By opponent."""
        query = f"SELECT opponent, count(*) FROM matches WHERE {_WITHOUT_HELP} AND result = side GROUP BY opponent"
        return dict(self._db.execute(query, self._values))

    def latest_stakes(self) -> list[Stakes]:
        """Of those that are graded, newest first."""
        query = f"""SELECT CAST(lost AS REAL), CAST(stake AS REAL) FROM matches
            WHERE {_WITHOUT_HELP} AND lost + stake IS NOT NULL {NEWEST_FIRST} LIMIT {LATEST_MATCHES}"""
        return [Stakes(*row) for row in self._db.execute(query, self._values)]

    def first_wins(self, opponent: str, most: int) -> list[str]:
        """Their uids, from the first to end."""
        query = f"""SELECT uid FROM matches WHERE {_WITHOUT_HELP} AND result = side AND opponent = :opponent
            ORDER BY ended_at, id LIMIT {most}"""
        return [uid for (uid,) in self._db.execute(query, self._values | {"opponent": opponent})]

    def latest_results(self, most: int) -> list[Result]:
        """From the last to end."""
        query = f"""SELECT uid, opponent, (result = side) - (result = 1 - side) FROM matches WHERE {_WITHOUT_HELP}
            ORDER BY ended_at DESC, id DESC LIMIT {most}"""
        return [Result(*row) for row in self._db.execute(query, self._values)]
