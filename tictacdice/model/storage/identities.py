"""Works out who is who between the players of some backups and those of this computer."""

import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from tictacdice.model.messages.names import name_key
from tictacdice.model.storage.player_table import Player, all_players

_MATCHES = """SELECT player, coalesce(version_of, uid), iif(finished, fingerprint, NULL)
    FROM listings JOIN matches ON id = match"""
_OTHER_PLAY = """SELECT player, day || place || answered_at FROM daily_answers
    UNION ALL SELECT player, answered_at FROM puzzle_answers UNION ALL SELECT player, answered_at FROM adding_answers
    UNION ALL SELECT player, id FROM friendships UNION ALL SELECT player, puzzle FROM mistakes WHERE match IS NULL"""


@dataclass(eq=False)
class Identity:
    """A player as one database has them."""

    player: Player
    backup: int | None
    """Which of the backups they are in. None for a player of this computer."""
    known_as: set[tuple[str, str]] = field(default_factory=set)
    """Each uid that they have had, with the name that went with it."""
    matches: set[int] = field(default_factory=set)
    finished: set[int] = field(default_factory=set)
    """Matches that they played to the end, answers and friends. Both sets hold hashes, to keep them small."""
    own_matches: int = 0
    """How many their own database lists for them."""
    same_as: "Identity | None" = None
    """Whom they join: a player here, or one who is new in an earlier backup. None makes them a new player."""
    in_doubt: bool = False
    """Their id says one thing and their name another."""

    @property
    def has_played(self) -> bool:
        return bool(self.matches or self.finished)

    @property
    def makes_way(self) -> bool:
        """Every computer starts with such a player."""
        return not (self.player.name or self.finished)

    def has_more_than(self, other: "Identity") -> bool:
        return not (self.matches <= other.matches and self.finished <= other.finished)

    def in_common_with(self, other: "Identity") -> int:
        return len(self.matches & other.matches) + len(self.finished & other.finished)


def identities_in(connection: sqlite3.Connection, backup: int | None = None) -> list[Identity]:
    found = {p.id: Identity(p, backup, {(p.uid, name_key(p.name))}) for p in all_players(connection)}
    for player, uid, name in connection.execute("SELECT player, CAST(uid AS TEXT), CAST(name AS TEXT) FROM aliases"):
        found[player].known_as.add((uid, name_key(name)))
    for player, match, ending in connection.execute(_MATCHES):
        found[player].matches.add(hash(match))
        found[player].finished.update([hash(ending)] if ending else [])
    for player, key in connection.execute(_OTHER_PLAY):
        if player:
            found[player].finished.add(hash(key))
    for identity in found.values():
        identity.own_matches = len(identity.matches)
    return list(found.values())


class IdentityResolver:
    """Fills in `same_as` for one backup after another. Nobody here is joined by two players of one backup."""

    def __init__(self, here: Sequence[Identity], *, will_ask: bool) -> None:
        """Where the player will be asked, a name is the likelier guide. Otherwise an id is the safer one."""
        self._will_ask = will_ask
        self._by_uid, self._by_name = defaultdict[str, list[Identity]](list), defaultdict[str, list[Identity]](list)
        self._taken: set[Identity] = set()
        self.known: list[Identity] = []
        for identity in here:
            self._add(identity)

    def place(self, arrivals: Sequence[Identity], *, predates_players: bool) -> None:
        self._taken = set()
        self._try(arrivals, self._agreeing)
        for arrival in arrivals:
            rivals = [each for each in self._of_same_uid(arrival) if not each.makes_way] + self._of_same_name(arrival)
            arrival.in_doubt = arrival.same_as is None and bool(rivals) and not predates_players
        if predates_players:
            self._try(arrivals, lambda new: (each for each in self.known if each.matches & new.matches))
        if self._will_ask:
            self._try(arrivals, self._of_same_name)
        self._try(arrivals, lambda new: (each for each in self._renamed(new) if not each.makes_way))
        # A name that was typed in, here or there, and has not been played under.
        self._try(arrivals, lambda new: (e for e in self._of_same_name(new) if not (e.has_played and new.has_played)))
        self._try(arrivals, self._renamed)
        for arrival in arrivals:
            if arrival.same_as:
                self._absorb(arrival.same_as, arrival)
            elif arrival.has_played or arrival.player.name:
                self._add(arrival)

    def _try(self, arrivals: Sequence[Identity], candidates: Callable[[Identity], Iterable[Identity]]) -> None:
        for arrival in arrivals:
            if arrival.same_as is None and (free := [e for e in candidates(arrival) if e not in self._taken]):
                arrival.same_as = max(free, key=arrival.in_common_with)
                self._taken.add(arrival.same_as)

    def _agreeing(self, arrival: Identity) -> list[Identity]:
        own = arrival.player.uid, name_key(arrival.player.name)
        return [
            each
            for each in self._of_same_uid(arrival)
            if own in each.known_as or (each.player.uid, name_key(each.player.name)) in arrival.known_as
        ]

    def _renamed(self, arrival: Identity) -> list[Identity]:
        """If each has played something that the other lacks, they are two people who began from one image."""
        return [e for e in self._of_same_uid(arrival) if not (e.has_more_than(arrival) and arrival.has_more_than(e))]

    def _of_same_uid(self, arrival: Identity) -> list[Identity]:
        return [each for uid, _ in sorted(arrival.known_as) for each in self._by_uid.get(uid, [])]

    def _of_same_name(self, arrival: Identity) -> list[Identity]:
        return list(self._by_name.get(name_key(arrival.player.name), []))

    def _add(self, identity: Identity) -> None:
        self.known.append(identity)
        self._index(identity, identity)

    def _absorb(self, known: Identity, arrival: Identity) -> None:
        """So that a later backup meets them as they will be by then."""
        self._index(known, arrival)
        known.known_as |= arrival.known_as
        known.matches |= arrival.matches
        known.finished |= arrival.finished

    def _index(self, known: Identity, under: Identity) -> None:
        for uid, _ in under.known_as:
            self._by_uid[uid].append(known)
        if under.player.name and (known is under or not known.player.name):
            self._by_name[name_key(under.player.name)].append(known)
