"""Every statement that reads or writes players. Errors pass to the caller, who also opens the transaction."""

import sqlite3
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress

import msgspec
from msgspec import Struct

from tictacdice.model.storage.choices import Choices, with_valid_fields
from tictacdice.model.storage.schema import FIRST_PLAYER
from tictacdice.model.storage.settings_file import SettingsFile

LONGEST_NAME = 60
_STORED_CHOICES = "iif(json_valid(preferences), preferences, '{}')"


class Player(Struct, frozen=True):
    id: int = FIRST_PLAYER
    """On this computer."""
    uid: str = ""
    """For good, and on every computer."""
    name: str = ""
    """Someone who plays alone need have none."""
    picture: str = ""
    choices: Choices = Choices()

    @property
    def label(self) -> str:
        """Among other people. No two players have the same."""
        return self.name or f"Player {self.id}"


def tidy_name(name: str) -> str:
    return " ".join(name.encode(errors="ignore").decode().split())


def named(players: Iterable[Player], name: str) -> Player | None:
    """In any letter case, and however its accents were typed."""
    return next((player for player in players if _folded(player.label) == _folded(name)), None)


def all_players(connection: sqlite3.Connection) -> list[Player]:
    """In the order in which they came."""
    query = "SELECT id, CAST(uid AS TEXT), CAST(name AS TEXT), CAST(picture AS TEXT), preferences FROM players"
    rows = connection.execute(f"{query} ORDER BY id")
    return [Player(number, uid, name, picture, _read_choices(text)) for number, uid, name, picture, text in rows]


def add_player(connection: sqlite3.Connection, player: Player) -> None:
    row = player.id, player.uid, player.name, player.picture, msgspec.json.encode(player.choices).decode()
    connection.execute("INSERT INTO players (id, uid, name, picture, preferences) VALUES (?, ?, ?, ?, ?)", row)


def rename_player(connection: sqlite3.Connection, player: Player, name: str, picture: str) -> None:
    """Their matches from before there were players know them only by name, so those get their id first."""
    for own, other in ((0, 1), (1, 0)):
        connection.execute(
            f"""UPDATE matches SET seat{own} = :id WHERE opponent = 'human' AND player = :id AND NOT imported
            AND seat{own} IS NULL AND seat{other} IS NOT :id AND name{own} = :label""",
            {"id": player.id, "label": player.label},
        )
    connection.execute("UPDATE players SET name = ?, picture = ? WHERE id = ?", (name, picture, player.id))


def change_choices(connection: sqlite3.Connection, player: int, changes: Mapping[str, object]) -> None:
    """Only these, so that a change made while the file could not be read overwrites no others."""
    statement = f"UPDATE players SET preferences = json_patch({_STORED_CHOICES}, ?) WHERE id = ?"
    connection.execute(statement, (msgspec.json.encode(changes).decode(), player))


def adopt_former_settings(connection: sqlite3.Connection, settings: SettingsFile) -> None:
    """Gives the first player what formats 1 and 2 kept in the settings. Anything chosen since stands."""
    connection.execute(
        f"""UPDATE players SET name = iif(name = '', ?, name), preferences = json_patch(?, {_STORED_CHOICES})
        WHERE id = {FIRST_PLAYER}""",
        (settings.first_name, msgspec.json.encode(settings.first_player).decode()),
    )


def belongings(connection: sqlite3.Connection, player: int) -> int:
    """How many rows of any table are theirs."""
    seated = connection.execute("SELECT count(*) FROM matches WHERE ? IN (seat0, seat1)", (player,)).fetchone()[0]
    queries = (f"SELECT count(*) FROM {table} WHERE player = ?" for table in tables_of_players(connection))
    return int(seated + sum(connection.execute(query, (player,)).fetchone()[0] for query in queries))


def delete_player(connection: sqlite3.Connection, player: int) -> None:
    """In a match with another player here, they become a guest."""
    values = {"player": player}
    connection.execute("DELETE FROM matches WHERE :player IN (seat0, seat1) AND seat0 + seat1 IS NULL", values)
    for side in (0, 1):
        connection.execute(
            f"""UPDATE matches SET seat{side} = NULL,
            name{side} = coalesce((SELECT nullif(name, '') FROM players WHERE id = :player), name{side})
            WHERE seat{side} = :player""",
            values,
        )
    connection.execute(
        """UPDATE matches SET player = coalesce(seat0, seat1), in_progress = 0
        WHERE player = :player AND coalesce(seat0, seat1) IS NOT NULL""",
        values,
    )
    for table in tables_of_players(connection):
        connection.execute(f"DELETE FROM {table} WHERE player = :player", values)
    connection.execute("DELETE FROM players WHERE id = :player", values)


def tables_of_players(connection: sqlite3.Connection) -> list[str]:
    query = """SELECT tables.name FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
        WHERE tables.type = 'table' AND columns.name = 'player'"""
    return [table for (table,) in connection.execute(query)]


def _read_choices(text: object) -> Choices:
    with suppress(msgspec.DecodeError, RecursionError):
        return with_valid_fields(Choices(), msgspec.json.decode(str(text), type=dict))[0]
    return Choices()


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", tidy_name(name)).casefold()
