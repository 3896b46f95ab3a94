"""Adds to the database what another one has and it lacks. Nothing is removed, and twice is the same as once.

A restore, Undo after deleting players and the rescue all come here. The source is sound and in the newest format.
"""

import sqlite3
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping

from msgspec import Struct
from msgspec.structs import replace

from tictacdice.engine.cup import Cup
from tictacdice.model.storage.cup_table import StoredCup, cup_under_way, is_sound, load_cup, put_cup
from tictacdice.model.storage.friendship_table import FriendshipRow, FriendshipTable
from tictacdice.model.storage.layout import count_rows
from tictacdice.model.storage.merge_matches import MatchMerge
from tictacdice.model.storage.merge_players import PlayerMerge
from tictacdice.model.storage.player_table import all_players
from tictacdice.model.storage.sql import Values, dicts, insert

ChooseFriendship = Callable[[FriendshipRow, FriendshipRow | None], FriendshipRow | None]
"""Of the source's row and the one here, the one to keep."""


class Tally(Struct):
    players: int = 0
    matches: int = 0
    answers: int = 0
    friendships: int = 0
    left_out: int = 0
    """Rows that were already damaged here, and that a backup therefore lacks."""


class Merge:
    def __init__(
        self,
        here: sqlite3.Connection,
        source: sqlite3.Connection,
        players: Mapping[int, int],
        added: Tally,
        only: Collection[int] | None = None,
    ) -> None:
        """`players` gives each one's id here by their id in the source. `only` those of them get anything back."""
        self._here, self._source, self._players, self._added = here, source, players, added
        self._only = set(players.values() if only is None else only)

    def run(self, choose: ChooseFriendship, report: Callable[[float], object] = float) -> None:
        matches = MatchMerge(self._here, self._source, self._players, self._only)
        self._add_friendships(choose)
        total = count_rows(self._source, "matches")
        for done, row in enumerate(dicts(self._source.execute("SELECT * FROM matches ORDER BY id"))):
            report(done / total)
            self._added.matches += matches.add(row)
        self._add_answers()
        for (uid,) in self._source.execute("SELECT uid FROM cups"):
            if stored := load_cup(self._source, uid):
                self._add_cup(stored)

    def copy_rows(self, table: str) -> int:
        """Those that the table's own key does not know yet. Returns how many."""
        return sum(insert(self._here, table, row, "OR IGNORE").rowcount for row in self._rows(table))

    def _add_friendships(self, choose: ChooseFriendship) -> None:
        table = FriendshipTable(self._here)
        ours = {row.id: row for row in table.all()}
        for row in FriendshipTable(self._source).all():
            if (player := self._players.get(row.player or 0)) and player in self._only:
                kept = choose(replace(row, player=player), ours.get(row.id))
                if kept and kept is not ours.get(row.id):
                    table.put(kept)
                    self._added.friendships += 1
                table.give_back(row.id, player)

    def _add_answers(self) -> None:
        self._added.answers += self.copy_rows("daily_answers") + self.copy_rows("adding_answers")
        # The first answer stands, but a day that was kept on either computer keeps the streak.
        self._here.executemany(
            "UPDATE daily_answers SET on_time = 1 WHERE player = :player AND day = :day AND place = :place",
            (row for row in self._rows("daily_answers") if row["on_time"]),
        )
        self._added.answers += self._add_missing("puzzle_answers", ("player", "answered_at", "puzzle"))
        self._add_missing("mistakes", ("player", "puzzle", "turn"), "WHERE match IS NULL")

    def _add_missing(self, table: str, key: tuple[str, ...], condition: str = "") -> int:
        """For rows without a key of their own: each as often as the source has it."""
        known, added = Counter(map(hash, self._here.execute(f"SELECT {', '.join(key)} FROM {table}"))), 0
        for row in self._rows(table, condition):
            known[same := hash(tuple(row[name] for name in key))] -= 1
            if known[same] < 0:
                added += insert(self._here, table, row).rowcount
        return added

    def _add_cup(self, theirs: StoredCup) -> None:
        entrants = tuple(replace(each, player=self._players.get(each.player or 0)) for each in theirs.cup.entrants)
        cup = replace(theirs.cup, entrants=entrants, host=self._players.get(theirs.cup.host or 0))
        ours = load_cup(self._here, cup.uid)
        if ours is None:
            people = {cup.host, *(each.player for each in entrants)} - {None}
            if not people or not people.isdisjoint(self._only):
                put_cup(self._here, replace(theirs, cup=cup))
            return
        joined = ours
        # One that was ended before it was won comes back, unless it would stand in another's way.
        if not ours.cup.champions and not (ours.closed and cup_under_way(self._here)):
            later, earlier = (cup, ours.cup) if theirs.changed_at > ours.changed_at else (ours.cup, cup)
            seats = (*ours.cup.entrants, *cup.entrants[len(ours.cup.entrants) :])
            both = replace(later, entrants=seats, results=earlier.results | later.results, host=ours.cup.host)
            if is_sound(both):
                joined = StoredCup(both, theirs.closed, ours.begun_at, max(ours.changed_at, theirs.changed_at))
        joined = replace(joined, cup=self._with_players_again(joined.cup, cup))
        if joined != ours:
            put_cup(self._here, joined)

    def _with_players_again(self, ours: Cup, theirs: Cup) -> Cup:
        """A deleted player had become a guest."""
        entrants, seated = list(ours.entrants), {each.player for each in ours.entrants}
        for place, (own, other) in enumerate(zip(ours.entrants, theirs.entrants, strict=False)):
            if own.is_person and own.player is None and other.player in self._only - seated:
                entrants[place] = other
        return replace(ours, entrants=tuple(entrants), host=ours.host or theirs.host)

    def _rows(self, table: str, condition: str = "") -> Iterator[Values]:
        """The source's, each with its player's id here."""
        for row in dicts(self._source.execute(f"SELECT * FROM {table} {condition} ORDER BY rowid")):
            if (player := self._players.get(row["player"])) in self._only:
                yield row | {"player": player}


def merge_own_copy(here: sqlite3.Connection, copy: sqlite3.Connection, uids: Collection[str] | None = None) -> None:
    """From an automatic copy of this very database: everything, or all that is these players'."""
    merge, ids = PlayerMerge(here), {player.uid: player.id for player in all_players(here)}
    players, only = dict[int, int](), set[int]()
    for player in all_players(copy):
        wanted = uids is None or player.uid in uids
        if number := ids.get(player.uid) or (merge.add(player) if wanted else None):
            players[player.id] = number
            only |= {number} if wanted else set()
    whole = Merge(here, copy, players, Tally(), only)
    # The match may have gone on since the copy was made, so it waits until the player says to play it here.
    whole.run(lambda offered, ours: ours or replace(offered, restored=True))
    whole.copy_rows("aliases")
    whole.copy_rows("relay_agreements")
    FriendshipTable(here).drop_spent_agreements()
