"""The cup that is under way at this computer, and the ordinary matches that it is made of."""

import time
from functools import partial

from msgspec.structs import replace

from tictacdice.engine.cup import Cup, Entrant, Fixture
from tictacdice.engine.match import Match
from tictacdice.engine.simulation import winner_between
from tictacdice.model.play.setup import Setup, evened, new_match
from tictacdice.model.play.standing import level_in
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.cup_table import close_cup, cup_under_way, match_of, save_cup
from tictacdice.model.storage.player_table import Player
from tictacdice.model.storage.players import Players
from tictacdice.model.storage.rows import Entry, PlaceInCup, new_uid


class Cups:
    def __init__(self, archive: Archive, players: Players) -> None:
        self._archive, self._database, self.players = archive, archive.database, players

    def current(self) -> Cup | None:
        """It takes in the result of each match that has ended, and keeps it even if that match is then deleted."""
        if (cup := (stored := self._database.read(cup_under_way, None))) is None:
            return None
        for fixture in cup.stage.waiting:
            if (entry := self._stored(cup, fixture)) and entry.cup and (outcome := entry.match.outcome):
                cup = cup.with_result(fixture, None if outcome.winner is None else entry.cup.entrants[outcome.winner])
        if cup != stored:
            self.save(cup)
        return replace(cup, entrants=tuple(map(self._as_named_now, cup.entrants)))

    def begin(self, game: str, entrants: tuple[Entrant, ...]) -> None:
        """It takes the place of a cup that is decided."""
        if former := self.current():
            self.end(former)
        self.save(Cup(new_uid(), game, tuple(map(self.identified, entrants))))

    def save(self, cup: Cup) -> None:
        self._database.write(partial(save_cup, cup=cup, when=time.time()), cup)

    def end(self, cup: Cup) -> bool:
        """Its matches stay in History, and if it was won it stays on its champions' shelves."""
        return self._database.write_or_refuse(partial(close_cup, uid=cup.uid))

    def identified(self, entrant: Entrant) -> Entrant:
        """A person who has a player's name is that player."""
        player = self.players.named(entrant.name) if entrant.is_person else None
        return replace(entrant, player=player.id) if player else entrant

    def level_of(self, entrant: Entrant, game: str) -> str | None:
        player = self.players.get(entrant.player)
        return entrant.kind if not entrant.is_person else level_in(game, player, self._archive) if player else None

    def owner_of(self, cup: Cup, fixture: Fixture) -> Player | None:
        """A player's match against a computer is played as that player, so that it is theirs in every way."""
        person, other = (cup.entrants[side] for side in sides_of(cup, fixture))
        return self.players.get(person.player) if not other.is_person else None

    def entry_for(self, cup: Cup, fixture: Fixture) -> Entry:
        """The match as it was left, or else a new one."""
        if entry := self._stored(cup, fixture):
            return entry
        match, place = match_for(cup, fixture), PlaceInCup(cup.uid, fixture.stage, sides_of(cup, fixture), cup.guests)
        first, second = (cup.entrants[side].player for side in place.entrants)
        if match.seating.against_computer:
            return Entry(match, cup=place, by_guest=first is None)
        return Entry(match, cup=place, seats=(first, second))

    def _stored(self, cup: Cup, fixture: Fixture) -> Entry | None:
        uid = self._database.read(partial(match_of, cup=cup.uid, fixture=fixture), None)
        return self._archive.load(uid) if uid else None

    def _as_named_now(self, entrant: Entrant) -> Entrant:
        player = self.players.get(entrant.player)
        return replace(entrant, name=player.label) if player else entrant


def sides_of(cup: Cup, fixture: Fixture) -> tuple[int, int]:
    """The entrants who are players 0 and 1 of its match. A person comes before a computer."""
    first, second = sorted(fixture.sides, key=lambda side: not cup.entrants[side].is_person)
    return first, second


def is_between_computers(cup: Cup, fixture: Fixture) -> bool:
    return not any(cup.entrants[side].is_person for side in fixture.sides)


def match_for(cup: Cup, fixture: Fixture) -> Match:
    """The cup picks the starter, so that is no help."""
    sides = sides_of(cup, fixture)
    own, other = (cup.entrants[side] for side in sides)
    setup = Setup(cup.game, other.kind, (own.name, other.name))
    record = new_match(evened(setup, (own.level, other.level)) if own.level else setup).record
    return Match.replay(replace(record, first=sides.index(fixture.starter)))


def played_by_computers(cup: Cup, fixture: Fixture) -> int | None:
    """The entrant who wins. It may need the solver, so call it on the worker."""
    match, sides = match_for(cup, fixture), sides_of(cup, fixture)
    first, second = (cup.entrants[side].kind for side in sides)
    winner = winner_between(match.rules, (first, second), match.opening, new_uid())
    return None if winner is None else sides[winner]
