"""Adds one database's matches to another's. Of two states of a match the longer wins, and two versions both stay."""

import sqlite3
from collections.abc import Collection, Mapping
from contextlib import suppress

from tictacdice.engine.errors import Problem
from tictacdice.engine.registry import GAMES
from tictacdice.model.storage.match_table import MatchTable, derive_again, replayed, sides_of
from tictacdice.model.storage.player_table import has_played
from tictacdice.model.storage.rows import UNGRADED, fingerprint, new_uid
from tictacdice.model.storage.sql import Values, dicts, insert, update

_FOLLOW_THE_TURNS = ("ended_at", "shown_roll", "assisted", "finished", "winner", "fingerprint", "record")
_FOLLOW_THE_TURNS_OF_A_SIDE = ("penalty", "rounds_won", "rolls", "feats", "reset", *UNGRADED)
_LAST_TRIED = "coalesce(iif(json_valid({0}), json_extract({0}, '$.last_review'), NULL), '')"


class MatchMerge:
    def __init__(
        self, here: sqlite3.Connection, source: sqlite3.Connection, players: Mapping[int, int], only: Collection[int]
    ) -> None:
        """`players` gives each one's id here by their id in the source. `only` those of them get anything back."""
        self._here, self._source, self._players, self._only = here, source, players, only
        self._new = {player for player in only if not has_played(here, player)}
        self._paired: set[int] = set()
        """The matches here that one of the source's has been added as or joined to. No second one may be."""

    def add(self, row: Values) -> bool:
        """Whether anyone here has gained a match, or turns of one."""
        sides = [self._seated_here(side) for side in sides_of(self._source, row["id"])]
        query = "SELECT * FROM open_matches WHERE match = ?"
        opened = [each | {"player": self._players.get(each["player"])} for each in self._rows(query, row["id"])]
        host = self._players.get(row["set_up_by"])
        listed = [each["player"] for each in sides if each["player"] and not each["deleted"]]
        listed += [each["player"] for each in opened] + ([] if any(each["player"] for each in sides) else [host])
        if host in self._only:
            statement = "UPDATE matches SET set_up_by = ? WHERE uid = ? AND set_up_by IS NULL"
            self._here.execute(statement, (host, row["uid"]))
        if not any(player in self._only for player in listed):
            return False
        if ours := self._counterpart(row, sides):
            number, ahead = ours["id"], self._turns_ahead(row, ours)
            relisted = self._seat_again(number, sides)
            self._take_turns(ours, row, sides, ahead)
        else:
            number, ahead, relisted = self._insert(row | {"set_up_by": host}, sides), 0, True
        self._paired.add(number)
        for departure in self._rows("SELECT * FROM departures WHERE match = ?", row["id"]):
            insert(self._here, "departures", departure | {"match": number}, "OR IGNORE")
        if ahead >= 0:
            self._add_mistakes(row["id"], number)
        for each in opened:
            if relisted or each["player"] in self._new:
                self._open(number, each)
        return relisted or ahead > 0

    def _seated_here(self, side: Values) -> Values:
        if side["player"] is None:
            return side
        player = self._players.get(side["player"])
        return side | {"player": player, "kind": "player" if player else "guest"}

    def _counterpart(self, row: Values, sides: list[Values]) -> Values | None:
        """The match here of which this one is an earlier, the same or a later state."""
        original = row["version_of"] or row["uid"]
        query = "SELECT * FROM matches WHERE uid = ? OR version_of = ? OR uid = ?"
        versions = list(dicts(self._here.execute(query, (original, original, row["uid"]))))
        versions.sort(key=lambda each: (each["fingerprint"] != row["fingerprint"], each["uid"] != row["uid"]))
        free = (ours for ours in versions if ours["id"] not in self._paired)
        return next((ours for ours in free if self._has_same_people(ours, sides) and _is_one_line(ours, row)), None)

    def _has_same_people(self, ours: Values, sides: list[Values]) -> bool:
        """Pupils whose laptops began from one image each get their own of the matches that were on it."""
        here = {side["side"]: side["player"] for side in sides_of(self._here, ours["id"])}
        agree = [side["player"] == here[side["side"]] for side in sides if side["player"] and here.get(side["side"])]
        return any(agree) or not agree

    def _insert(self, row: Values, sides: list[Values]) -> int:
        if self._here.execute("SELECT 1 FROM matches WHERE uid = ?", (row["uid"],)).fetchall():
            row = row | {"uid": new_uid(), "version_of": row["version_of"] or row["uid"]}
        number = insert(self._here, "matches", row | {"id": None}).lastrowid or 0
        for side in sides:
            # Whoever is not being restored has deleted it since.
            deleted = side["deleted"] or (side["player"] is not None and side["player"] not in self._only)
            insert(self._here, "sides", side | {"match": number, "deleted": deleted})
        return number

    def _seat_again(self, number: int, sides: list[Values]) -> bool:
        """Whether someone who had been deleted, or had deleted the match, has it again."""
        here = {side["side"]: side for side in sides_of(self._here, number)}
        seated, relisted = {side["player"] for side in here.values()}, False
        for theirs in (side for side in sides if side["player"] in self._only and side["side"] in here):
            ours, changes = here[theirs["side"]], {}
            if ours["player"] is None and theirs["player"] not in seated:
                changes = {
                    name: value for name, value in theirs.items() if name in ("kind", "player", "name", "deleted")
                }
            elif ours["player"] == theirs["player"] and ours["deleted"] and not theirs["deleted"]:
                changes = {"deleted": False}
            update(self._here, "sides", changes, match=number, side=theirs["side"])
            relisted |= bool(changes) and not theirs["deleted"]
        return relisted

    @staticmethod
    def _turns_ahead(theirs: Values, ours: Values) -> int:
        if theirs["fingerprint"] == ours["fingerprint"]:
            return 0
        return len(replayed(theirs, []).turns) - len(replayed(ours, []).turns)

    def _take_turns(self, ours: Values, theirs: Values, sides: list[Values], ahead: int) -> None:
        """The longer one stays, with either one's mark of help."""
        number = ours["id"]
        if ahead > 0:
            update(self._here, "matches", {name: theirs[name] for name in _FOLLOW_THE_TURNS}, id=number)
            for side in sides:
                changes = {name: side[name] for name in _FOLLOW_THE_TURNS_OF_A_SIDE}
                update(self._here, "sides", changes, match=number, side=side["side"])
            self._here.execute("DELETE FROM mistakes WHERE match = ?", (number,))
            if theirs["finished"]:
                self._here.execute("DELETE FROM open_matches WHERE match = ?", (number,))
        elif ours["record"] != theirs["record"] and theirs["fingerprint"] == ours["fingerprint"] and not _replays(ours):
            update(self._here, "matches", {"record": theirs["record"]}, id=number)
        if bool(ours["assisted"]) != bool(theirs["assisted"]):
            derive_again(self._here, number, assisted=True)

    def _add_mistakes(self, theirs: int, number: int) -> None:
        """Of two tries at one mistake, the later one says when it is due."""
        query = "SELECT player FROM sides WHERE match = ? AND NOT deleted"
        for mistake in self._rows("SELECT * FROM mistakes WHERE match = ?", theirs):
            player = self._players.get(mistake["player"])
            if player in self._only and (player,) in self._here.execute(query, (number,)).fetchall():
                self._here.execute(
                    f"""INSERT INTO mistakes VALUES (:player, :match, :turn, :puzzle, :played, :due, :card)
                    ON CONFLICT DO UPDATE SET due = :due, card = :card
                    WHERE {_LAST_TRIED.format(":card")} > {_LAST_TRIED.format("card")}""",
                    mistake | {"player": player, "match": number},
                )

    def _open(self, number: int, opened: Values) -> None:
        """It stays in progress, unless it has lost its friend, or its player has another of that family open here."""
        ((game, finished, friendship, version_of),) = self._here.execute(
            "SELECT game, finished, friendship, version_of FROM matches WHERE id = ?", (number,)
        ).fetchall()
        if finished or opened["player"] not in self._only or game not in GAMES:
            return
        if friendship:
            query = "SELECT 1 FROM friendships WHERE id = ? AND player = ?"
            free = not version_of and bool(self._here.execute(query, (friendship, opened["player"])).fetchall())
        else:
            free = not MatchTable(self._here, opened["player"]).in_progress(game)
        if free:
            insert(self._here, "open_matches", opened | {"match": number}, "OR IGNORE")

    def _rows(self, query: str, *values: object) -> list[Values]:
        return list(dicts(self._source.execute(query, values)))


def _replays(row: Values) -> bool:
    with suppress(Problem):
        return bool(replayed(row, []))
    return False


def _is_one_line(ours: Values, theirs: Values) -> bool:
    """Whether one has all the turns of the other."""
    if ours["fingerprint"] == theirs["fingerprint"]:
        return True
    with suppress(Problem):
        shorter, longer = sorted((replayed(ours, []), replayed(theirs, [])), key=lambda match: len(match.turns))
        return fingerprint(longer.first_turns(len(shorter.turns))) == fingerprint(shorter)
    return False
