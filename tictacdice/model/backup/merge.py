"""Adds to the database what a checked backup has and it lacks. Nothing is removed, and twice is the same as once."""

import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from typing import Any

import msgspec
from msgspec.structs import replace

from tictacdice.engine.errors import Problem
from tictacdice.engine.match import Match
from tictacdice.engine.registry import GAMES, games_of
from tictacdice.model.backup.contents import Report, Tally
from tictacdice.model.friends.stored import row_to_keep
from tictacdice.model.storage.cup_table import merge_cups
from tictacdice.model.storage.friendship_table import FriendshipTable, all_friendships
from tictacdice.model.storage.layout import count_rows
from tictacdice.model.storage.match_table import MatchTable
from tictacdice.model.storage.player_table import Player, add_player, all_players, belongings, delete_player, named
from tictacdice.model.storage.rows import fingerprint, read_stored

Values = dict[str, Any]
_VERSION = "~"
"""Follows a match's uid in that of a version that parted ways with it."""
_LAST_TRIED = "coalesce(iif(json_valid({0}), json_extract({0}, '$.last_review'), NULL), '')"


class Merge:
    def __init__(self, here: sqlite3.Connection, backup: sqlite3.Connection) -> None:
        self._here, self._backup = here, backup
        self.added = Tally()
        self.players: dict[int | None, int | None] = {None: None}
        """Each player's id here, by their id in the backup."""
        self.was_unplayed = not any(belongings(here, player.id) for player in all_players(here))
        self._taken: set[str] = set()

    def run(self, report: Report) -> None:
        self._add_players()
        self._add_friendships()
        total = count_rows(self._backup, "matches")
        for done, row in enumerate(self._rows("matches")):
            report(done / total)
            self._add_match(row)
        for row in self._rows("mistakes", "WHERE uid NOT IN (SELECT uid FROM matches)"):
            self._add_mistake(row)
        self._add_answers()
        self._add_cups()

    def _add_players(self) -> None:
        theirs, ours = all_players(self._backup), all_players(self._here)
        if self.was_unplayed:
            for spare in ours:
                known = any(player.uid == spare.uid for player in theirs)
                if not known and (not spare.name or named(theirs, spare.name)):
                    delete_player(self._here, spare.id)
            ours = all_players(self._here)
        unclaimed = {player.id for player in ours if all(player.uid != other.uid for other in theirs)}
        for player in theirs:
            same = next((own.id for own in ours if own.uid == player.uid), None) or self._owner_of(player, unclaimed)
            unclaimed -= {same}
            if same is None and (self.was_unplayed or player.name or belongings(self._backup, player.id)):
                ours.append(_among(ours, player))
                add_player(self._here, ours[-1])
                same = ours[-1].id
                self.added.players += 1
            self.players[player.id] = same

    def _owner_of(self, player: Player, among: set[int]) -> int | None:
        """A database from before there were players is known by the matches in common."""
        alone = "seat0 IS NULL AND seat1 IS NULL"
        for (uid,) in self._backup.execute(f"SELECT uid FROM matches WHERE player = ? AND {alone}", (player.id,)):
            found = self._here.execute(f"SELECT player FROM matches WHERE uid = ? AND {alone}", (uid,)).fetchone()
            if found and found[0] in among:
                return int(found[0])
        return None

    def _add_friendships(self) -> None:
        ours = {row.id: row for row in all_friendships(self._here)}
        for row in all_friendships(self._backup):
            if (player := self.players[row.player]) is None:
                continue
            kept = row_to_keep(replace(row, player=player), ours.get(row.id))
            if kept and kept is not ours.get(row.id):
                FriendshipTable(self._here).put(kept)
                self.added.friendships += 1

    def _add_match(self, row: Values) -> None:
        source, base = row["uid"], row["uid"].partition(_VERSION)[0]
        row |= {seat: self.players[row[seat]] for seat in ("seat0", "seat1")}
        uid, ours = self._version_here(row, base)
        if ours is None:
            self._insert("matches", row | {"id": None, "uid": uid, "in_progress": self._place_for(row, uid)})
            self.added.matches += 1
        elif not self._join(uid, ours, row):
            return
        for mistake in self._rows("mistakes", "WHERE uid = ?", source):
            self._add_mistake(mistake | {"uid": uid})

    def _version_here(self, row: Values, base: str) -> tuple[str, Values | None]:
        """The match here of which this one is an earlier, the same or a later state. Or else a free uid."""
        query = "SELECT * FROM matches WHERE uid = :base OR uid > :base || '~' AND uid < :base || '~~'"
        versions = list(_as_dicts(self._here.execute(query, {"base": base})))
        versions.sort(key=lambda each: (each["fingerprint"] != row["fingerprint"], each["uid"] != row["uid"]))
        free = (ours for ours in versions if ours["uid"] not in self._taken)
        ours = next((ours for ours in free if self._is_one_line(ours, row)), None)
        names = (row["uid"], *(f"{base}{_VERSION}{number}" for number in range(2, len(versions) + 3)))
        uid = ours["uid"] if ours else next(name for name in names if all(name != each["uid"] for each in versions))
        if self._backup.execute(f"SELECT count(*) > 1 FROM ({query})", {"base": base}).fetchone()[0]:
            # Two versions in the backup must not both land on one here.
            self._taken.add(uid)
        return uid, ours

    def _is_one_line(self, ours: Values, theirs: Values) -> bool:
        if ours["record"] == theirs["record"]:
            return True
        with suppress(Problem):
            shorter, longer = sorted(self._matches(ours, theirs), key=lambda match: len(match.turns))
            return fingerprint(longer.first_turns(len(shorter.turns))) == fingerprint(shorter)
        return False

    def _join(self, uid: str, ours: Values, theirs: Values) -> bool:
        """Keeps the longer, with either one's mark of help. False if ours has turns that theirs lacks."""
        table, ahead = MatchTable(self._here, ours["player"]), 0
        if ours["fingerprint"] != theirs["fingerprint"]:
            own, other = self._matches(ours, theirs)
            ahead = len(other.turns) - len(own.turns)
        changes: Values = {}
        if ahead > 0:
            kept = ("id", "uid", "player", "seat0", "seat1", "played_at", "imported", "origin", "friend")
            changes = {name: value for name, value in theirs.items() if name not in kept}
            changes["in_progress"] = ours["in_progress"] * (theirs["result"] is None)
            changes["counted"] = theirs["counted"] and not ours["imported"]
            self._here.execute("DELETE FROM mistakes WHERE uid = ?", (uid,))
            self.added.matches += 1
        left = " ".join(dict.fromkeys(f"{ours['left_at'] or ''} {theirs['left_at'] or ''}".split()))
        if changes or left != (ours["left_at"] or ""):
            table.update(uid, changes | {"left_at": left})
        if (ours if ahead > 0 else theirs)["assisted"] > (theirs if ahead > 0 else ours)["assisted"]:
            table.derive_again(uid, assisted=True)
        return ahead >= 0

    def _place_for(self, row: Values, uid: str) -> int:
        """It stays in progress, unless it has lost its friend, or its player has another of that family open here."""
        if row["in_progress"] < 0:
            has_friend = self._here.execute("SELECT 1 FROM friendships WHERE id = ?", (row["friend"],)).fetchone()
            return row["in_progress"] if has_friend and uid == row["uid"] else 0
        if not row["in_progress"] or row["result"] is not None:
            return 0
        games = msgspec.json.encode(games_of(GAMES[row["game"]].rules.family)).decode()
        query = """SELECT 1 FROM matches WHERE in_progress > 0 AND player = ?
            AND game IN (SELECT value FROM json_each(?))"""
        return 0 if self._here.execute(query, (row["player"], games)).fetchone() else min(row["in_progress"], 2**31)

    def _add_mistake(self, row: Values) -> None:
        later = f"{_LAST_TRIED.format('excluded.card')} > {_LAST_TRIED.format('card')}"
        self._insert(
            "mistakes", row, f"ON CONFLICT DO UPDATE SET due = excluded.due, card = excluded.card WHERE {later}"
        )

    def _add_answers(self) -> None:
        # The first answer stands, but a day that was kept on either computer keeps the streak.
        on_time = "ON CONFLICT DO UPDATE SET on_time = 1 WHERE excluded.on_time > on_time"
        self.added.answers -= count_rows(self._here, "daily_answers")
        for row in self._rows("daily_answers"):
            self._insert("daily_answers", row, on_time)
        self.added.answers += count_rows(self._here, "daily_answers")
        known = Counter(
            hash(row) for row in self._here.execute("SELECT player, answered_at, puzzle FROM puzzle_answers")
        )
        for row in self._rows("puzzle_answers"):
            known[key := hash((row["player"], row["answered_at"], row["puzzle"]))] -= 1
            if known[key] < 0:
                self._insert("puzzle_answers", row)
                self.added.answers += 1

    def _add_cups(self) -> None:
        ours = {player.id: player.uid for player in all_players(self._here)}
        uids = {theirs.uid: ours.get(self.players[theirs.id] or 0, "") for theirs in all_players(self._backup)}
        merge_cups(self._here, self._backup, uids)

    @staticmethod
    def _matches(ours: Values, theirs: Values) -> tuple[Match, Match]:
        own, other = (Match.replay(read_stored(str(row["record"]).encode())) for row in (ours, theirs))
        return own, other

    def _rows(self, table: str, condition: str = "", *values: object) -> Iterator[Values]:
        """The backup's, each with its player's id here."""
        for row in _as_dicts(self._backup.execute(f"SELECT * FROM {table} {condition} ORDER BY rowid", values)):
            yield row | {"player": self.players[row["player"]]}

    def _insert(self, table: str, row: Values, on_conflict: str = "") -> None:
        self._here.execute(f"INSERT INTO {table} ({', '.join(row)}) VALUES (:{', :'.join(row)}) {on_conflict}", row)


def _among(others: list[Player], player: Player) -> Player:
    """With an id and a name that nobody else has. Two pupils of one name stay apart, and the later gets a number."""
    ids = {other.id for other in others}
    player = replace(player, id=max(ids) + 1) if player.id in ids else player
    numbered = (replace(player, name=f"{player.label} {number}") for number in count(2))
    return next(each for each in numbered if not named(others, each.label)) if named(others, player.label) else player


def _as_dicts(cursor: sqlite3.Cursor) -> Iterator[Values]:
    names = [column[0] for column in cursor.description]
    return (dict(zip(names, row, strict=True)) for row in cursor)
