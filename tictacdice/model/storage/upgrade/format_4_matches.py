"""Takes each row of format 3's matches apart into a match and its two sides."""

import re
import sqlite3
from collections.abc import Callable
from contextlib import suppress

import msgspec
from msgspec import Struct

from tictacdice.engine.errors import Problem
from tictacdice.engine.feats import feats_of
from tictacdice.engine.match import Match
from tictacdice.engine.opponents import PERSON
from tictacdice.model.storage.player_table import Player, all_players, named
from tictacdice.model.storage.rows import read_stored
from tictacdice.model.storage.sql import Values, dicts, insert, to_json

_AT_ONCE = 250
_DRAW = 2
_FEAT_BITS = ("one-roll", "double-line", "shutout", "comeback", "giant-killer", "flawless")
_CUP_MATCH = re.compile(r"cup-(\w+)-([0-9]{1,4})-([0-9])-([0-9])")
_FRIENDS_MATCH = re.compile(r".*-([0-9]{1,10})")
_ROLLS = msgspec.json.Decoder(list[int])
_GRADES = ("lost", "stake", "given", "received", "slips")


class _Kind(Struct):
    kind: str


class _Heading(Struct):
    """As much of a record as the sides need."""

    players: tuple[_Kind, _Kind]
    first: int = 0
    shared_dice: dict[str, object] | None = None


_HEADING = msgspec.json.Decoder(_Heading)


def move_matches(db: sqlite3.Connection, report: Callable[[float], object]) -> None:
    """Old rows go as the new ones come, so the file need not hold both."""
    (total,), done = db.execute("SELECT count(*) FROM former_matches").fetchone(), 0
    players = {player.id: player for player in all_players(db)}
    query = f"""SELECT *, CAST(strftime('%s', played_at) AS INTEGER) AS played_in_seconds
        FROM former_matches ORDER BY id LIMIT {_AT_ONCE}"""
    while rows := list(dicts(db.execute(query))):
        db.execute("DELETE FROM former_matches WHERE id <= ?", (rows[-1]["id"],))
        for old in rows:
            _OldMatch(old, players).store(db)
        report((done := done + len(rows)) / total)


class _OldMatch:
    def __init__(self, old: Values, players: dict[int, Player]) -> None:
        self._old, self._players = old, players
        self._home = int(old["side"] == 1)
        self._original = str(old["uid"]).partition("~")[0]
        self._in_cup = _CUP_MATCH.fullmatch(self._original)
        self._heading = self._read_heading()
        self._people = [player.kind == PERSON for player in self._heading.players]
        self._with_friend = bool(old["friend"])
        self._two_people = all(self._people) and not self._with_friend and not self._heading.shared_dice

    def store(self, db: sqlite3.Connection) -> None:
        old, seats, feats = self._old, self._seats(), self._feats()
        insert(db, "matches", self._match(), "OR IGNORE")
        for side in (0, 1):
            insert(db, "sides", self._side(side, seats[side]) | {"feats": to_json(feats[side])})
            if self._two_people or side == self._home:
                for left_at in re.findall(r"[0-9]+(?:\.[0-9]+)?", str(old["left_at"] or "")):
                    insert(db, "departures", {"match": old["id"], "side": side, "left_at": float(left_at)}, "OR IGNORE")
        if isinstance(old["in_progress"], int) and old["in_progress"] and old["player"] in self._players:
            # The match that was last in front had the largest number, so these keep their order.
            row = {"match": old["id"], "player": old["player"], "in_front_at": max(0, old["in_progress"])}
            insert(db, "open_matches", row)

    def _read_heading(self) -> _Heading:
        with suppress(ValueError, TypeError, RecursionError):
            return _HEADING.decode(self._old["record"])
        other = _Kind(PERSON if self._old["friend"] else str(self._old["opponent"]))
        return _Heading((other, _Kind(PERSON)) if self._home else (_Kind(PERSON), other))

    def _match(self) -> Values:
        old, cup = self._old, self._in_cup
        number = _FRIENDS_MATCH.fullmatch(self._original) if self._with_friend else None
        finished = old["result"] is not None
        return {name: old[name] for name in ("id", "uid", "played_at", "game", "assisted", "fingerprint", "record")} | {
            "version_of": self._original if self._original != old["uid"] else None,
            "set_up_by": old["player"] if old["player"] in self._players else None,
            # A guest's match of a cup was marked as imported, so that it counted for nobody.
            "imported": bool(old["imported"]) and not cup,
            "file_fingerprint": old["origin"],
            "cup": cup[1] if cup else None,
            "cup_stage": int(cup[2]) if cup else None,
            "friendship": old["friend"] or None,
            "number": int(number[1]) if number else None,
            "ended_at": (old["ended_at"] or old["played_in_seconds"] or 0) if finished else None,
            "shown_roll": to_json([int(face) for face in re.findall("[1-6]", str(old["shown_roll"] or ""))]),
            "finished": finished,
            "winner": None if old["result"] == _DRAW else old["result"],
        }

    def _seats(self) -> list[int | None]:
        old, seats = self._old, list[int | None]((None, None))
        owner = self._players.get(old["player"])
        if self._two_people:
            seats = [old[seat] if old[seat] in self._players else None for seat in ("seat0", "seat1")]
            if seats[0] == seats[1]:
                seats[1] = None
            if owner and not (any(seats) or old["imported"] or self._in_cup):
                # Before there were players, people were known by their names alone.
                for side in [side for side in (0, 1) if named([owner], str(old[f"name{side}"]))][:1]:
                    seats[side] = owner.id
        elif owner and self._people[self._home] and not old["imported"]:
            seats[self._home] = owner.id
        return seats

    def _side(self, side: int, player: int | None) -> Values:
        old, kind = self._old, self._heading.players[side].kind
        elsewhere = player is None and (self._with_friend or self._heading.shared_dice)
        row = {
            "match": old["id"],
            "side": side,
            "kind": "computer" if kind != PERSON else "friend" if elsewhere else "player" if player else "guest",
            "player": player,
            "computer": kind if kind != PERSON else None,
            "name": old[f"name{side}"],
            "entrant": int(self._in_cup[3 if side == self._heading.first else 4]) if self._in_cup else None,
            "reset": not (old["counted"] or old["imported"]),
            "penalty": old[f"total{side}"],
            "rounds_won": old[f"wins{side}"],
            "rolls": to_json(self._rolls(side)),
        }
        grades = {name: old[name] if side == self._home else None for name in _GRADES}
        if self._two_people or (self._with_friend and not old["lost"]):
            # Another review will find what only matches against a computer had: mistakes, or a flawless match.
            grades["slips"] = None
        return row | grades

    def _rolls(self, side: int) -> dict[int, int]:
        """They were a list of counts: for each side in turn, the faces 1 to 6 and then the totals 1 to 12."""
        with suppress(ValueError, TypeError):
            counts = _ROLLS.decode(self._old["rolls"])[18 * side + 6 : 18 * side + 18]
            return {total: count for total, count in enumerate(counts, 1) if count}
        return {}

    def _feats(self) -> list[list[str]]:
        old, found = self._old, [list[str](), list[str]()]
        if not all(self._people):
            bits = old["feats"] if isinstance(old["feats"], int) else 0
            found[self._home] = [name for place, name in enumerate(_FEAT_BITS) if bits >> place & 1]
        elif old["result"] is not None and not old["assisted"]:
            # Between people none were earned, so these matches alone are replayed.
            with suppress(Problem):
                match = Match.replay(read_stored(str(old["record"]).encode()))
                found = [[earned.feat.value for earned in feats_of(match, side)] for side in (0, 1)]
        return found
