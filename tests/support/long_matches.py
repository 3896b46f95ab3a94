"""A legal record of the greatest length."""

from itertools import product

from msgspec.structs import replace

from tests.support.matches import played
from tictacdice.engine.match import Match
from tictacdice.engine.record import MAX_TURNS, Turn
from tictacdice.engine.rules import PASS


def longest_match():
    """Real dice that, from some point in the first round, give nothing but passes."""
    for seed, turns in product(range(20), range(2, 9)):
        begun = played("dice", str(seed), turns=turns)
        rules, position, passes = begun.rules, begun.position, []
        for _ in range(2):
            useless = [roll for roll in product(range(1, 7), repeat=2) if PASS in rules.moves(position, roll)]
            if useless:
                passes.append(Turn(useless[0], "pass"))
                position = rules.play(position, useless[0], PASS).position
        if len(passes) == 2:
            all_turns = (*begun.record.turns, *passes * MAX_TURNS)[:MAX_TURNS]
            return Match.replay(replace(begun.record, seed=None, turns=all_turns))
    raise AssertionError("no position lets both sides pass")
