"""Reference records of format 2, and records written out move by move."""

import json
from pathlib import Path

import pytest

from tictacdice.engine.errors import Problem
from tictacdice.engine.match import Match
from tictacdice.engine.record import read_record
from tictacdice.model.messages.explain import explain

DATA = Path(__file__).parents[1] / "data"
FORMAT_2 = json.loads((DATA / "format-2.json").read_text())
PEOPLE = [{"name": "Ann", "kind": "human"}, {"name": "Bo", "kind": "human"}]
DEMO_GRID = [[3, 10, 7], [12, 5, 1], [8, 2, 9], [6, 4, 11]]


def load(fields):
    return Match.replay(read_record(fields if isinstance(fields, bytes) else json.dumps(fields).encode()))


def real_dice(game, turns=(), **fields):
    """`turns` holds (roll, move) pairs."""
    turns = [{"roll": roll, "move": move} for roll, move in turns]
    return {"format": 2, "game": game, "seed": None, "players": PEOPLE, "first": 0, "turns": turns, **fields}


def crossing(*moves):
    """Dice turns, each with a roll that its numbers add up to."""
    totals = (sum(map(int, move.split())) for move in moves)
    return [([total // 2, total - total // 2], move) for total, move in zip(totals, moves, strict=True)]


def refusal(fields):
    with pytest.raises(Problem) as caught:
        load(fields)
    return explain(caught.value)
