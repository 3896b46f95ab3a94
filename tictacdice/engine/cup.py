"""A cup: everyone plays everyone once, and those level at the top may play off. An entrant is known by their place."""

from collections.abc import Sequence
from typing import Final, Self

from msgspec import Struct
from msgspec.structs import replace

from tictacdice.engine.opponents import PERSON

FEWEST_ENTRANTS: Final = 3
MOST_ENTRANTS: Final = 6
WIN: Final = 2
DRAW: Final = 1


class Entrant(Struct, frozen=True):
    name: str
    kind: str = PERSON
    level: str = ""
    """The opponent whom they play like, in a cup that is made even."""
    player: int | None = None
    """The id of a player. A guest has none."""

    @property
    def is_person(self) -> bool:
        return self.kind == PERSON


class Fixture(Struct, frozen=True):
    stage: int
    """0 for the cup itself, then each play-off."""
    starter: int
    other: int

    @property
    def sides(self) -> tuple[int, int]:
        return self.starter, self.other

    @property
    def key(self) -> tuple[int, int, int]:
        """Without who starts, which can change when an entrant is added."""
        return self.stage, min(self.sides), max(self.sides)

    def for_starter(self, points: int) -> int:
        """Turns the points of the entrant with the lower place into the starter's, and back."""
        return points if self.starter < self.other else WIN - points


def pairings(count: int) -> list[tuple[int, int]]:
    """Each pair once, the starter first. From five entrants up, nobody plays twice running."""
    if count % 2:
        # Round and round the table, first with neighbours and then with those a seat away. Three and five are prime.
        gaps = range(1, (count + 1) // 2)
        return [(2 * turn * gap % count, (2 * turn + 1) * gap % count) for gap in gaps for turn in range(count)]
    # The last one keeps their seat while the others move round.
    last, pairs = count - 1, list[tuple[int, int]]()
    for turn in range(last):
        seats = [(turn, last), *(((turn + gap) % last, (turn - gap) % last) for gap in range(1, count // 2))]
        pairs += [(two, one) if (gap or turn) % 2 else (one, two) for gap, (one, two) in enumerate(seats)]
    return pairs


class RoundRobin(Struct, frozen=True):
    number: int
    entrants: tuple[int, ...]
    results: dict[Fixture, int | None]
    """In the order of play: the starter's points, or None until it is played."""

    @property
    def waiting(self) -> list[Fixture]:
        return [fixture for fixture, points in self.results.items() if points is None]

    def points_against(self, entrant: int) -> dict[int, int]:
        """By opponent, for the matches played."""
        return {
            sum(fixture.sides) - entrant: points if fixture.starter == entrant else WIN - points
            for fixture, points in self.results.items()
            if points is not None and entrant in fixture.sides
        }

    def points(self, entrant: int) -> int:
        return sum(self.points_against(entrant).values())

    @property
    def leaders(self) -> tuple[int, ...]:
        most = max(map(self.points, self.entrants))
        return tuple(entrant for entrant in self.entrants if self.points(entrant) == most)


class Cup(Struct, frozen=True):
    uid: str
    game: str
    entrants: tuple[Entrant, ...]
    results: dict[tuple[int, int, int], int] = {}
    """By the key of the fixture, the points of the entrant with the lower place."""
    dropped_out: frozenset[int] = frozenset()
    play_offs: int = 0
    """How many have been asked for."""
    shared: bool = False
    host: int | None = None
    """The id of the player who was at the table, and gets the screen back after another player's match."""

    @property
    def guests(self) -> tuple[str, ...]:
        return tuple(each.name for each in self.entrants if each.is_person and each.player is None)

    @property
    def stages(self) -> list[RoundRobin]:
        """Worked out afresh each time, since striking an entrant's results can change who is level."""
        stages = [self._stage(0, range(len(self.entrants)))]
        while len(stages) <= self.play_offs and not stages[-1].waiting and len(stages[-1].leaders) > 1:
            stages.append(self._stage(len(stages), stages[-1].leaders))
        return stages

    @property
    def stage(self) -> RoundRobin:
        return self.stages[-1]

    @property
    def champions(self) -> tuple[int, ...]:
        """Nobody, until the cup is decided."""
        stage = self.stage
        return stage.leaders if not stage.waiting and (self.shared or len(stage.leaders) == 1) else ()

    def with_result(self, fixture: Fixture, winner: int | None) -> Self:
        points = DRAW if winner is None else WIN * (winner == fixture.starter)
        return replace(self, results=self.results | {fixture.key: fixture.for_starter(points)}, shared=False)

    def dropping(self, entrant: int, *, out: bool = True) -> Self:
        """Their results are struck but kept, and count again if they come back."""
        dropped_out = self.dropped_out | {entrant} if out else self.dropped_out - {entrant}
        return replace(self, dropped_out=dropped_out, shared=False)

    def with_entrant(self, place: int, entrant: Entrant) -> Self:
        """They take over that place with its results. A place after the last is a new one."""
        return replace(self, entrants=(*self.entrants[:place], entrant, *self.entrants[place + 1 :]))

    def playing_off(self) -> Self:
        return replace(self, play_offs=len(self.stages))

    def sharing(self) -> Self:
        return replace(self, shared=True)

    def _stage(self, number: int, among: Sequence[int]) -> RoundRobin:
        # Each play-off turns the starts round.
        pairs = ((among[first], among[second])[:: (-1) ** number] for first, second in pairings(len(among)))
        fixtures = (Fixture(number, *pair) for pair in pairs if self.dropped_out.isdisjoint(pair))
        staying = tuple(entrant for entrant in among if entrant not in self.dropped_out)
        results = {f: f.for_starter(self.results[f.key]) if f.key in self.results else None for f in fixtures}
        return RoundRobin(number, staying, results)
