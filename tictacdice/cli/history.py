"""`tictacdice history`, in memory that does not grow with the number of matches."""

import json
from argparse import Namespace
from collections.abc import Iterator
from itertools import chain
from sqlite3 import Connection, DatabaseError

import msgspec

from tictacdice.cli.failure import Failure, complain
from tictacdice.cli.output import describe_result, display_width
from tictacdice.engine.record import Record
from tictacdice.engine.rules import Outcome
from tictacdice.model.messages.explain import printable
from tictacdice.model.storage.connection import StorageError
from tictacdice.model.storage.history_table import records
from tictacdice.model.storage.paths import Paths
from tictacdice.model.storage.player_table import all_players, named
from tictacdice.model.storage.upgrading import reading

_HEADING = ["Started", "Game", "Players", "Turns", "Result"]
_ALIGNMENT = "<<<><"


class _StoredMatches:
    """Reads them afresh for each loop, and counts the rows of the last."""

    def __init__(self, connection: Connection, name: str | None) -> None:
        player = named(all_players(connection), name) if name else None
        if name and player is None:
            raise Failure(f'There is no player named "{name}".')
        self._connection, self._player = connection, player.id if player else None
        self.rows = self.damaged = 0

    def __iter__(self) -> Iterator[tuple[Record, Outcome | None]]:
        self.rows = self.damaged = 0
        for row in records(self._connection, self._player):
            self.rows += 1
            if row:
                yield row
            else:
                self.damaged += 1


def run(options: Namespace) -> None:
    try:
        with reading(Paths.of_user()) as connection:
            matches = _StoredMatches(connection, options.player)
            (_print_array if options.json else _print_lines)(matches)
    except StorageError as error:
        raise Failure(f"The stored matches cannot be read, because {error}.") from error
    if matches.damaged:
        complain(f"Left out {matches.damaged} of the {matches.rows} stored matches as damaged.")


def _print_array(matches: _StoredMatches) -> None:
    begun = False
    try:
        for record, outcome in matches:
            fields = {**msgspec.to_builtins(record), "result": msgspec.to_builtins(outcome)}
            print(", " if begun else "[", json.dumps(fields), sep="", end="")
            begun = True
    except DatabaseError:
        # What was read before the damage is still valid JSON.
        if begun:
            print("]")
        raise
    print("]" if begun else "[]")


def _print_lines(matches: _StoredMatches) -> None:
    """Reads everything twice: the columns' widths must be known before the first line."""
    widths = list(map(display_width, _HEADING))
    for match in matches:
        widths = list(map(max, widths, map(display_width, _line(*match))))
    if matches.rows == matches.damaged:
        print("No matches are stored yet.")
        return
    for line in chain([_HEADING], (_line(*match) for match in matches)):
        print("  ".join(map(_padded, line, widths, _ALIGNMENT)).rstrip())


def _padded(cell: str, width: int, side: str) -> str:
    gap = " " * (width - display_width(cell))
    return cell + gap if side == "<" else gap + cell


def _line(record: Record, outcome: Outcome | None) -> list[str]:
    cells = (
        (record.started or "")[:16].replace("T", " "),
        record.game,
        " v ".join(player.name for player in record.players),
        str(len(record.turns)),
        describe_result(record, outcome) + (" (with help)" if record.assisted else ""),
    )
    return [printable(cell) for cell in cells]
