"""Adds the players of backups to this computer's, or joins them, as their identities say."""

import sqlite3
from collections.abc import Sequence
from itertools import count

from msgspec.structs import replace

from tictacdice.engine.record import MAX_NAME
from tictacdice.model.messages.names import name_key
from tictacdice.model.storage.identities import Identity
from tictacdice.model.storage.player_table import (
    LARGEST_ID,
    Player,
    add_player,
    all_players,
    has_played,
    turn_into_guest,
)
from tictacdice.model.storage.rows import new_uid
from tictacdice.model.storage.sql import insert, to_json, update

_ROOM_FOR_A_NUMBER = 8


class PlayerMerge:
    def __init__(self, here: sqlite3.Connection) -> None:
        self._here = here
        self._ours = {player.id: player for player in all_players(here)}
        self._labels = {name_key(player.label) for player in self._ours.values()}
        self._uids = {player.uid for player in self._ours.values()}
        self._ids: dict[Identity, int] = {}
        self.added: set[int] = set()

    def make_way(self, spare: Player) -> list[int]:
        """Returns the matches that they had begun. Those stay, as a guest's, for `hand_over`."""
        query = "SELECT DISTINCT match FROM listings WHERE player = ?"
        begun = [match for (match,) in self._here.execute(query, (spare.id,))]
        turn_into_guest(self._here, spare)
        self._here.execute("DELETE FROM players WHERE id = ?", (spare.id,))
        self._forget(spare)
        return begun

    def hand_over(self, matches: Sequence[int], player: int | None) -> None:
        statement = "UPDATE matches SET set_up_by = ? WHERE id = ? AND set_up_by IS NULL"
        self._here.executemany(statement, ((player, match) for match in matches))

    def place(self, arrivals: Sequence[Identity]) -> dict[int, int]:
        """Returns each one's id here, by their id in the backup. One with neither a name nor any play is left out."""
        placed: dict[int, int] = {}
        for arrival in arrivals:
            number = self._id_of(arrival.same_as)
            if number is not None and number not in placed.values():
                self._join(self._ours[number], arrival.player)
            elif arrival.has_played or arrival.player.name:
                number = self.add(arrival.player)
            else:
                continue
            placed[arrival.player.id] = self._ids[arrival] = number
            own = self._ours[number]
            for uid, name in sorted(arrival.known_as - {(own.uid, name_key(own.name))}):
                insert(self._here, "aliases", {"player": number, "uid": uid, "name": name}, "OR IGNORE")
        return placed

    def add(self, player: Player) -> int:
        """Under an id, a uid and a name that nobody else has. The later of two namesakes gets a number."""
        if player.id in self._ours or not 0 < player.id < LARGEST_ID // 2:
            player = replace(player, id=max(self._ours, default=0) + 1)
        player = replace(player, uid=new_uid() if player.uid in self._uids else player.uid, name=player.name[:MAX_NAME])
        if name_key(player.label) in self._labels:
            names = (f"{player.label[: MAX_NAME - _ROOM_FOR_A_NUMBER]} {number}" for number in count(2))
            player = replace(player, name=next(name for name in names if name_key(name) not in self._labels))
        add_player(self._here, player)
        self._note(player)
        self.added.add(player.id)
        return player.id

    def _id_of(self, known: Identity | None) -> int | None:
        if known is None or known.backup is not None:
            return self._ids.get(known) if known else None
        # They may have been deleted while the question was open.
        own = self._ours.get(known.player.id)
        return own.id if own and (own.uid == known.player.uid or not known.player.uid) else None

    def _join(self, own: Player, theirs: Player) -> None:
        """A name here stands. Someone who was only a name here takes the picture and choices that they played with."""
        joined = own
        if not own.name and theirs.name and name_key(theirs.name) not in self._labels:
            joined = replace(joined, name=theirs.name[:MAX_NAME])
        query = "SELECT 1 FROM aliases WHERE player = ? AND uid = ?"
        met_before = own.uid == theirs.uid or self._here.execute(query, (own.id, theirs.uid)).fetchall()
        if not has_played(self._here, own.id) and not (met_before and own.name):
            joined = replace(joined, picture=theirs.picture or own.picture, choices=theirs.choices)
        if joined != own:
            changes = {"name": joined.name, "picture": joined.picture, "choices": to_json(joined.choices)}
            update(self._here, "players", changes, id=own.id)
            self._forget(own)
            self._note(joined)

    def _note(self, player: Player) -> None:
        self._ours[player.id] = player
        self._labels.add(name_key(player.label))
        self._uids.add(player.uid)

    def _forget(self, player: Player) -> None:
        del self._ours[player.id]
        self._labels.discard(name_key(player.label))
        self._uids.discard(player.uid)
