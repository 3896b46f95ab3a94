"""Every statement that reads or writes players. Errors pass to the caller, who also opens the transaction."""

import sqlite3
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress

import msgspec
from msgspec import Struct

from tictacdice.model.messages.names import name_key
from tictacdice.model.storage.choices import Choices, with_valid_fields
from tictacdice.model.storage.schema import FIRST_PLAYER
from tictacdice.model.storage.sql import insert, to_json, update

LONGEST_NAME = 60
LARGEST_ID = 2**31 - 1
_STORED_CHOICES = "iif(json_valid(choices), choices, '{}')"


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


def named(players: Iterable[Player], name: str) -> Player | None:
    """In any letter case, and however it was typed."""
    return next((player for player in players if name_key(player.label) == name_key(name)), None)


def all_players(connection: sqlite3.Connection) -> list[Player]:
    """In the order in which they came."""
    query = "SELECT id, CAST(uid AS TEXT), CAST(name AS TEXT), CAST(picture AS TEXT), choices FROM players"
    rows = connection.execute(f"{query} ORDER BY id")
    return [Player(number, uid, name, picture, _read_choices(text)) for number, uid, name, picture, text in rows]


def add_player(connection: sqlite3.Connection, player: Player) -> None:
    insert(connection, "players", msgspec.structs.asdict(player) | {"choices": to_json(player.choices)})


def ensure_player(connection: sqlite3.Connection, player: int) -> None:
    """What someone plays is kept even if the file that has taken the database's place does not know them."""
    connection.execute("INSERT OR IGNORE INTO players (id) VALUES (?)", (player,))


def rename_player(connection: sqlite3.Connection, player: int, name: str, picture: str) -> None:
    update(connection, "players", {"name": name, "picture": picture}, id=player)


def change_choices(connection: sqlite3.Connection, player: int, changes: Mapping[str, object]) -> None:
    """Only these, so that a change made while the file could not be read overwrites no others."""
    statement = f"UPDATE players SET choices = json_patch({_STORED_CHOICES}, ?) WHERE id = ?"
    connection.execute(statement, (to_json(changes), player))


def has_played(connection: sqlite3.Connection, player: int) -> bool:
    """Whether they have a match, an answer or a friend."""
    tables = ("listings", "daily_answers", "puzzle_answers", "adding_answers", "mistakes", "friendships")
    return any(connection.execute(f"SELECT 1 FROM {t} WHERE player = ? LIMIT 1", (player,)).fetchall() for t in tables)


def delete_players(connection: sqlite3.Connection, players: Collection[Player]) -> None:
    """In a match or a cup that another player keeps, they become a guest."""
    for player in players:
        values = {"player": player.id}
        theirs = connection.execute("SELECT DISTINCT match FROM listings WHERE player = :player", values).fetchall()
        connection.execute(
            """DELETE FROM cups WHERE closed
            AND (host = :player OR uid IN (SELECT cup FROM entrants WHERE player = :player))
            AND uid NOT IN (SELECT cup FROM entrants WHERE player != :player)""",
            values,
        )
        others = "SELECT 1 FROM sides WHERE match = :match AND player != :player AND NOT deleted"
        connection.executemany(
            f"DELETE FROM matches WHERE id = :match AND NOT EXISTS ({others})",
            (values | {"match": match} for (match,) in theirs),
        )
        turn_into_guest(connection, player)
        connection.execute("DELETE FROM players WHERE id = :player", values)


def turn_into_guest(connection: sqlite3.Connection, player: Player) -> None:
    name = {"name": player.name} if player.name else {}
    update(connection, "sides", {"kind": "guest", "player": None} | name, player=player.id)
    update(connection, "entrants", {"player": None} | name, player=player.id)


def _read_choices(text: object) -> Choices:
    with suppress(msgspec.DecodeError, RecursionError):
        return with_valid_fields(Choices(), msgspec.json.decode(str(text), type=dict))[0]
    return Choices()
