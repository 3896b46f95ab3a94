"""Makes a match that begins at a position of the analysis board."""

from msgspec.structs import replace

from tictacdice.engine.editing import start_at, with_sides_swapped
from tictacdice.engine.fair_dice import new_seed, roll_dice
from tictacdice.engine.match import Match
from tictacdice.engine.rules import Position, Roll
from tictacdice.model.play.setup import Setup, new_match
from tictacdice.model.storage.rows import Entry


def entry_from(source: Match, position: Position, roll: Roll, side: int, people: Setup) -> Entry:
    """A match on the grid of `source`. The person takes over `side`, and so becomes player 0."""
    rules = source.rules
    position = with_sides_swapped(position) if side else position
    seed = new_seed()
    # Every die follows from the seed, so the roll that was chosen needs a seed that gives it.
    while roll and sum(roll_dice(seed, position.round, position.mover, 0, rules.dice)) != sum(roll):
        seed = new_seed()
    record = new_match(replace(people, game=rules.name, marker=source.record.markers[side], seed=seed)).record
    start, grid = start_at(rules, position), source.record.grid or record.grid
    return Entry(Match.replay(replace(record, first=position.mover, start=start, grid=grid)), seats=people.seats)
