"""Every statement that reads or writes cups. A cup is this computer's, and no one player's."""

import sqlite3
from collections.abc import Mapping
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from tictacdice.engine.cup import FEWEST_ENTRANTS, MOST_ENTRANTS, WIN, Cup
from tictacdice.engine.opponents import ladder, offered_kinds
from tictacdice.engine.record import MAX_NAME
from tictacdice.engine.registry import GAMES

_MOST_PLAY_OFFS = 1000


def all_cups(connection: sqlite3.Connection) -> list[Cup]:
    """Oldest first. Only a restore makes more than one. A row that makes no sense is left out."""
    found = []
    for (state,) in connection.execute("SELECT CAST(state AS BLOB) FROM cups ORDER BY rowid").fetchall():
        with suppress(msgspec.MsgspecError, UnicodeError, RecursionError):
            if _is_sound(cup := msgspec.json.decode(state, type=Cup)):
                found.append(cup)
    return found


def put_cup(connection: sqlite3.Connection, cup: Cup) -> None:
    statement = "INSERT INTO cups (uid, state) VALUES (?, ?) ON CONFLICT DO UPDATE SET state = excluded.state"
    connection.execute(statement, (cup.uid, msgspec.json.encode(cup, order="deterministic").decode()))


def delete_cup(connection: sqlite3.Connection, uid: str) -> None:
    connection.execute("DELETE FROM cups WHERE uid = ?", (uid,))


def merge_cups(here: sqlite3.Connection, backup: sqlite3.Connection, players: Mapping[str, str]) -> None:
    """`players` gives each one's uid here by their uid in the backup. What has happened here stands."""
    ours = {cup.uid: cup for cup in all_cups(here)}
    for theirs in all_cups(backup):
        if (own := ours.get(theirs.uid)) is None:
            entrants = tuple(replace(each, player=players.get(each.player, "")) for each in theirs.entrants)
            put_cup(here, replace(theirs, entrants=entrants, host=players.get(theirs.host, "")))
        elif not own.champions:
            joined = replace(
                own,
                results=theirs.results | own.results,
                dropped_out=own.dropped_out | theirs.dropped_out,
                play_offs=max(own.play_offs, theirs.play_offs),
                shared=theirs.shared,
            )
            put_cup(here, joined if _is_sound(joined) else own)


def _is_sound(cup: Cup) -> bool:
    kinds, levels = offered_kinds(), ("", *ladder())
    return (
        cup.game in GAMES
        and FEWEST_ENTRANTS <= len(cup.entrants) <= MOST_ENTRANTS
        and all(each.kind in kinds and each.level in levels and len(each.name) <= MAX_NAME for each in cup.entrants)
        and cup.dropped_out < set(range(len(cup.entrants)))
        and all(0 <= points <= WIN for points in cup.results.values())
        and cup.play_offs <= _MOST_PLAY_OFFS
    )
