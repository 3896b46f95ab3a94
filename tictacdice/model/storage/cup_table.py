"""Every statement that reads or writes cups. A cup is this computer's, and no one player's."""

import sqlite3
from contextlib import suppress

import msgspec
from msgspec import Struct

from tictacdice.engine.cup import FEWEST_ENTRANTS, MOST_ENTRANTS, WIN, Cup, Entrant, Fixture
from tictacdice.engine.opponents import ladder, offered_kinds
from tictacdice.engine.record import MAX_NAME
from tictacdice.engine.registry import GAMES
from tictacdice.model.storage.sql import dicts, insert, update

_MOST_PLAY_OFFS = 100


class StoredCup(Struct, frozen=True):
    cup: Cup
    closed: bool
    begun_at: float
    changed_at: float
    """In seconds since 1970. For a cup that is decided, that is when it was won."""


def load_cup(connection: sqlite3.Connection, uid: str) -> StoredCup | None:
    """None also for one that makes no sense."""
    found = list(dicts(connection.execute("SELECT * FROM cups WHERE uid = ?", (uid,))))
    query = f"SELECT * FROM entrants WHERE cup = ? ORDER BY place LIMIT {MOST_ENTRANTS + 1}"
    entrants = list(dicts(connection.execute(query, (uid,))))
    query = f"SELECT stage, first, second, points FROM cup_results WHERE cup = ? LIMIT {_MOST_PLAY_OFFS * 15}"
    results = {(stage, first, second): points for stage, first, second, points in connection.execute(query, (uid,))}
    if found and [each["place"] for each in entrants] == list(range(len(entrants))):
        dropped_out = [each["place"] for each in entrants if each["dropped_out"]]
        cup = found[0] | {"entrants": entrants, "results": results, "dropped_out": dropped_out}
        with suppress(msgspec.ValidationError):
            stored = msgspec.convert(found[0] | {"cup": cup}, StoredCup, strict=False)
            return stored if is_sound(stored.cup) else None
    return None


def cup_under_way(connection: sqlite3.Connection) -> Cup | None:
    """The one that was begun last. Only a restore leaves another one open."""
    uids = connection.execute("SELECT uid FROM cups WHERE NOT closed ORDER BY begun_at DESC").fetchall()
    return next((stored.cup for (uid,) in uids if (stored := load_cup(connection, uid))), None)


def cups_won(connection: sqlite3.Connection, player: int) -> list[StoredCup]:
    """Alone or shared, oldest first."""
    query = "SELECT uid, place FROM entrants JOIN cups ON uid = cup WHERE player = ? ORDER BY changed_at"
    entered = ((load_cup(connection, uid), place) for uid, place in connection.execute(query, (player,)).fetchall())
    return [stored for stored, place in entered if stored and place in stored.cup.champions]


def save_cup(connection: sqlite3.Connection, cup: Cup, when: float) -> None:
    """A new one is begun after every other, whatever the clock says."""
    if before := load_cup(connection, cup.uid):
        put_cup(connection, StoredCup(cup, before.closed, before.begun_at, when))
    else:
        (latest,) = connection.execute(
            "SELECT total(begun_at) FROM (SELECT max(begun_at) AS begun_at FROM cups)"
        ).fetchone()
        put_cup(connection, StoredCup(cup, False, max(when, latest + 1), when))


def put_cup(connection: sqlite3.Connection, stored: StoredCup) -> None:
    """A player who is no longer there stays in it as a guest."""
    cup, players = stored.cup, {number for (number,) in connection.execute("SELECT id FROM players")}
    connection.execute("DELETE FROM cups WHERE uid = ?", (cup.uid,))
    row = {"uid": cup.uid, "game": cup.game, "host": cup.host if cup.host in players else None}
    row |= {"play_offs": cup.play_offs, "shared": cup.shared, "closed": stored.closed}
    insert(connection, "cups", row | {"begun_at": stored.begun_at, "changed_at": stored.changed_at})
    for place, entrant in enumerate(cup.entrants):
        seat = {"cup": cup.uid, "place": place, "dropped_out": place in cup.dropped_out}
        player = {"player": entrant.player if entrant.player in players else None}
        insert(connection, "entrants", seat | msgspec.structs.asdict(entrant) | player)
    results = ((cup.uid, *key, points) for key, points in sorted(cup.results.items()))
    connection.executemany("INSERT INTO cup_results VALUES (?, ?, ?, ?, ?)", results)


def close_cup(connection: sqlite3.Connection, uid: str) -> None:
    """Its row stays: for the shelf if it was won, and so that a restore knows it."""
    update(connection, "cups", {"closed": True}, uid=uid)


def match_of(connection: sqlite3.Connection, cup: str, fixture: Fixture) -> str | None:
    """Its uid. Of several versions, one that is finished. An unfinished one is void once an entrant is swapped."""
    query = """SELECT uid FROM matches WHERE cup = ? AND cup_stage = ?
        AND (SELECT count(DISTINCT entrant) FROM sides WHERE match = id AND entrant IN (?, ?)) = 2
        AND (finished OR NOT EXISTS (SELECT 1 FROM sides JOIN entrants ON entrants.cup = matches.cup AND place = entrant
        WHERE match = id AND (sides.player IS NOT entrants.player OR coalesce(computer, 'human') != entrants.kind)))
        ORDER BY finished DESC, version_of IS NOT NULL, ended_at, julianday(played_at) DESC"""
    return next((uid for (uid,) in connection.execute(query, (cup, fixture.stage, *fixture.sides)).fetchall()), None)


def is_sound(cup: Cup) -> bool:
    return (
        cup.game in GAMES
        and FEWEST_ENTRANTS <= len(cup.entrants) <= MOST_ENTRANTS
        and all(map(_is_sound_entrant, cup.entrants))
        and cup.dropped_out < set(range(len(cup.entrants)))
        and all(0 <= points <= WIN for points in cup.results.values())
        and cup.play_offs <= _MOST_PLAY_OFFS
    )


def _is_sound_entrant(entrant: Entrant) -> bool:
    return entrant.kind in offered_kinds() and entrant.level in ("", *ladder()) and len(entrant.name) <= MAX_NAME
