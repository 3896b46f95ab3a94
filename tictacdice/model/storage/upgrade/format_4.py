"""Makes the tables of format 4, and fills them from those of format 3 and from the former files."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec

from tictacdice.model.storage.avatars import Avatar, avatar_of, free_avatar
from tictacdice.model.storage.player_table import Player, change_choices
from tictacdice.model.storage.schema import FIRST_PLAYER, STATEMENTS
from tictacdice.model.storage.sql import insert, to_json
from tictacdice.model.storage.upgrade.format_4_matches import move_matches
from tictacdice.model.storage.upgrade.former_files import FormerFiles

_TABLES = ("players", "matches", "daily_answers", "puzzle_answers", "mistakes", "friendships", "cups")
_DEFAULT_RELAY = "test.mosquitto.org:1883"
_NOBODY = 0
"""Was the player of a friendship whose player had been deleted."""
_RENAMED_IN_A_FRIENDSHIP = {"bouts": "matches", "duty": "pending", "stranded": "lacks_secret"}
_LONGEST_CUP = 100_000
_CHOICES = "iif(json_valid(preferences), preferences, '{}')"
_UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, RecursionError, OverflowError)


class _Entrant(msgspec.Struct):
    name: str
    kind: str = "human"
    level: str = ""
    player: str = ""


class _Cup(msgspec.Struct):
    uid: str
    game: str
    entrants: list[_Entrant]
    results: dict[str, int] = {}
    dropped_out: set[int] = set()
    play_offs: int = 0
    shared: bool = False
    host: str = ""


def take_to_format_4(db: sqlite3.Connection, former: FormerFiles, report: Callable[[float], object]) -> None:
    for table in _TABLES:
        db.execute(f"ALTER TABLE {table} RENAME TO former_{table}")
    for statement in STATEMENTS:
        db.execute(statement)
    _move_players(db, former)
    _colour_players(db)
    move_matches(db, report)
    _move_answers(db)
    _move_friendships(db, former)
    _move_cups(db)
    for table in _TABLES:
        db.execute(f"DROP TABLE former_{table}")


def _move_players(db: sqlite3.Connection, former: FormerFiles) -> None:
    db.execute(f"INSERT INTO players SELECT id, uid, name, picture, {_CHOICES} FROM former_players")
    for table in ("matches", "daily_answers", "puzzle_answers", "mistakes", "friendships"):
        db.execute(
            f"""INSERT OR IGNORE INTO players (id) SELECT DISTINCT player FROM former_{table}
            WHERE typeof(player) = 'integer' AND player != {_NOBODY}"""
        )
    if former.holds_a_player:
        db.execute(f"INSERT OR IGNORE INTO players (id) VALUES ({FIRST_PLAYER})")
        # Anything that was chosen since stands.
        db.execute(
            "UPDATE players SET name = iif(name = '', ?, name), choices = json_patch(?, choices) WHERE id = ?",
            (former.name, to_json(former.choices), FIRST_PLAYER),
        )


def _colour_players(db: sqlite3.Connection) -> None:
    """Each keeps their animal. There were no colours, so whoever shares one with an earlier player now gets theirs."""
    taken: list[Avatar] = []
    # A rescue brings rows of format 4 this way too, and their colours stand.
    query = "SELECT id, CAST(picture AS TEXT), json_extract(choices, '$.colour') FROM players ORDER BY id"
    for number, picture, chosen in db.execute(query).fetchall():
        animal = avatar_of(Player(number, picture=picture)).animal
        taken.append(avatar := free_avatar(taken, animal) if chosen is None else Avatar(animal, chosen))
        if chosen is None and avatar.colour:
            change_choices(db, number, {"colour": avatar.colour})


def _move_answers(db: sqlite3.Connection) -> None:
    for table, columns in (
        ("daily_answers", "day, place, move, solved, answered_at, on_time"),
        ("puzzle_answers", "game, solved, answered_at, puzzle, idea, difficulty, exercise"),
    ):
        db.execute(f"INSERT INTO {table} SELECT player, {columns} FROM former_{table} ORDER BY rowid")
    db.execute(
        """INSERT INTO mistakes SELECT player, (SELECT id FROM matches WHERE uid = former_mistakes.uid),
        turn, puzzle, played, due, card FROM former_mistakes ORDER BY rowid"""
    )


def _move_friendships(db: sqlite3.Connection, former: FormerFiles) -> None:
    """Agreement to a relay stays for each player who has a friend or an invitation there."""
    query = "SELECT CAST(id AS TEXT), player, restored, CAST(state AS TEXT) FROM former_friendships ORDER BY rowid"
    for key, player, restored, text in db.execute(query):
        owner, damaged = None if player == _NOBODY else player, key.endswith("-damaged")
        state = _renamed(text)
        row = {"id": key, "player": owner, "restored": restored, "damaged": damaged}
        insert(db, "friendships", row | {"state": to_json(state) if state else text}, "OR IGNORE")
        if (relay := _relay_of(state)) in former.relays_agreed and not damaged:
            insert(db, "relay_agreements", {"player": owner, "relay": relay}, "OR IGNORE")
    for key, text in former.friendships.items():
        if state := _renamed(text):
            _note_shown_roll(db, key, state)
            # `--relay` used one without storing any agreement.
            insert(db, "relay_agreements", {"player": FIRST_PLAYER, "relay": _relay_of(state)}, "OR IGNORE")
        row = {"id": key, "player": FIRST_PLAYER, "restored": False, "damaged": False}
        insert(db, "friendships", row | {"state": to_json(state) if state else text}, "OR IGNORE")


def _renamed(text: str) -> dict[str, Any]:
    """Empty for a state that cannot be read. The window says so when it comes to that friendship."""
    with suppress(*_UNREADABLE):
        state = msgspec.json.decode(text, type=dict[str, Any])
        return {_RENAMED_IN_A_FRIENDSHIP.get(key, key): value for key, value in state.items()}
    return {}


def _relay_of(state: dict[str, Any]) -> str:
    return str(state.get("code")).partition("@")[2] or _DEFAULT_RELAY


def _note_shown_roll(db: sqlite3.Connection, friendship: str, state: dict[str, Any]) -> None:
    """A friend's file did not say whether the player had seen their roll. The stored match did."""
    query = """SELECT 1 FROM matches WHERE friendship = ? AND number = ? AND shown_roll != '[]'
        AND iif(json_valid(record), json_array_length(record, '$.turns'), NULL) = ?"""
    with suppress(*_UNREADABLE):
        for match in state["matches"]:
            if db.execute(query, (friendship, int(match["number"]), len(match["moves"]))).fetchall():
                match["rolled_for"] = len(match["moves"])


def _move_cups(db: sqlite3.Connection) -> None:
    """The first was the one under way. Only its matches tell when a cup was played."""
    players = dict(db.execute("SELECT uid, id FROM players"))
    query = f"SELECT CAST(state AS BLOB) FROM former_cups WHERE length(state) < {_LONGEST_CUP} ORDER BY rowid"
    for place, (state,) in enumerate(db.execute(query)):
        with suppress(*_UNREADABLE):
            cup = msgspec.json.decode(state, type=_Cup)
            (changed_at,) = db.execute("SELECT max(ended_at) FROM matches WHERE cup = ?", (cup.uid,)).fetchone()
            row = {"uid": cup.uid, "game": cup.game, "host": players.get(cup.host), "play_offs": cup.play_offs}
            times = {"begun_at": -place, "changed_at": changed_at or 0}
            insert(db, "cups", row | {"shared": cup.shared, "closed": False} | times, "OR IGNORE")
            for number, each in enumerate(cup.entrants):
                row = {"cup": cup.uid, "place": number, "dropped_out": number in cup.dropped_out}
                entrant = msgspec.structs.asdict(each) | {"player": players.get(each.player)}
                insert(db, "entrants", row | entrant, "OR IGNORE")
            for key, points in cup.results.items():
                stage, starter, other = map(int, key.split("-"))
                row = {"cup": cup.uid, "stage": stage, "first": min(starter, other), "second": max(starter, other)}
                insert(db, "cup_results", row | {"points": points if starter < other else 2 - points}, "OR IGNORE")
