"""A hint's reason must be true of the position. Each is checked here by playing the rules out."""

import re

import pytest

from tests.support.matches import played
from tictacdice.engine.bits import mask_of
from tictacdice.engine.rules import PASS, Position, wins_round
from tictacdice.ui.games.registry import words_for

ROLLS = [(a, b) for a in range(1, 7) for b in range(1, 7)]


def reasons(game):
    for match in (played(game, str(seed)) for seed in range(6)):
        for turn in match.turns:
            for move in set(match.rules.moves(turn.before, turn.roll)) - {PASS}:
                step = match.rules.play(turn.before, turn.roll, move)
                yield match.rules, turn.before, move, step, words_for(match).reason(turn.before, turn.roll, move)


def test_dice(app):
    for rules, before, _, step, reason in reasons("dice"):
        numbers = [int(n) for n in re.findall(r"\d+", reason)]
        assert ("finishes" in reason) == bool(step.ended)
        if step.ended:
            continue
        again = Position(step.position.marks, before.mover)
        winning = [r for r in ROLLS if any(wins_round(rules, again, r, move) for move in rules.moves(again, r))]
        if "can still be played" in reason:
            assert numbers[0] == sum(rules.moves(again, roll) != (PASS,) for roll in ROLLS)
        elif "in 36" in reason:
            assert numbers[0] == len(winning)
        else:
            assert set(numbers) == set(map(sum, winning))


def named_line(rules, reason):
    ends = mask_of(rules.cell_names.index(name) for name in re.findall(r"\b[a-d][1-4]\b", reason))
    return next(line for line in rules.lines if line & ends == ends)


@pytest.mark.parametrize("game", ["tactician", "tactician-3x3"])
def test_tactician(app, game):
    for rules, before, move, step, reason in reasons(game):
        theirs, mine = step.position.mine, step.position.theirs
        line, count = named_line(rules, reason), int((re.findall(r"\d+", reason) or [0])[0])
        if step.ended:
            assert line in step.ended.lines if "finishes" in reason else step.ended.winner is None
        elif "blocks" in reason or "breaks up" in reason:
            assert line & move
            assert not line & before.mine
            assert (line & before.theirs).bit_count() >= 2
        elif "nothing in their way" in reason:
            assert (line & theirs, (line & mine).bit_count()) == (0, count)
        elif "begun and not blocked" in reason:
            assert count == sum(bool(each & mine) and not each & theirs for each in rules.lines)
        elif "not helping" in reason:
            assert all(each & theirs or not each & mine for each in rules.lines if each & move)
        else:
            blockers = mine if "other side" in reason else theirs
            assert count == sum(not each & blockers for each in rules.lines)
