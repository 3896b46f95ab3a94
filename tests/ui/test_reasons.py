"""Every sentence that compares two moves is read back, and all that it says is counted again from the rules."""

import re
from collections import Counter
from functools import cache
from itertools import count, islice
from random import Random

import pytest
from msgspec.structs import replace

from tests.support.matches import cells, played
from tests.support.true_sentences import TOTALS, left_in, moves_that_fit
from tictacdice.engine.bits import union
from tictacdice.engine.comparison import Measure, compare
from tictacdice.engine.evaluator import rank_moves, score
from tictacdice.engine.naming import Question
from tictacdice.engine.opponents import OPPONENTS
from tictacdice.engine.registry import GAMES
from tictacdice.engine.review import loss_of
from tictacdice.engine.rules import Position, wins_round
from tictacdice.ui.games.registry import words_for
from tictacdice.ui.words.ideas import words_of_lesson

SLIPS = 1000
MOVE = r"[a-d]?\d+(?: \+ [a-d]?\d+)*"
FORMS = {
    "at once": "Playing WORSE finishes no line.",
    "rolls": "After BETTER, HIGH of 36 rolls would win next turn. After WORSE, (?:only )?LOW(?: would)?.",
    "two turns": "Crossing out BETTER makes a line within two turns HIGH% of the time, but WORSE only LOW%.",
    "faces": "After WORSE, SIDE can win next on LOW of 6 rolls. After BETTER, on HIGH(?: of 6)?.",
    "own faces": "After BETTER, SIDE threatens to win on HIGH of 6 rolls. After WORSE, on LOW(?: of 6)?.",
    "cells": "After BETTER, HIGH cells? would finish a line for SIDE. After WORSE, LOW would.",
    "strong": "After BETTER, SIDE has HIGH open lines? with two markers or more. After WORSE, it has LOW.",
    "begun": "After BETTER, SIDE has HIGH lines? begun and not blocked. After WORSE, it has LOW.",
    "next roll": r"It matters most if (?P<who>\w+) rolls? (?P<roll>\d+) next: then BETTER is HIGH% better than WORSE.",
}
GAPS = {"BETTER": MOVE, "WORSE": MOVE, "HIGH": r"[\d.]+|none", "LOW": r"[\d.]+|none", "SIDE": "[XO]"}
PATTERNS = {
    kind: re.compile(re.sub("|".join(GAPS), lambda gap: f"(?P<{gap[0]}>{GAPS[gap[0]]})", form))
    for kind, form in FORMS.items()
}


def beginners_slips(game, least=0.05):
    """Shuffled gets a new grid every 40 matches. Dice keeps a round and a lead for long, since each is solved."""
    generator = Random(game)
    for batch in count():
        match = played(game, str(batch), turns=0)
        rules, words = match.rules, words_for(match)
        for number in range(40 if rules.deals_grid else 700):
            position = rules.start(batch % 2 if game == "dice" else number % 2)
            if game == "dice" and batch:
                position = replace(position, round=min(5, 1 + batch), totals=(30 * batch, 40 * batch))
            while True:
                roll = tuple(generator.randint(1, 6) for _ in range(rules.dice))
                move = OPPONENTS["beginner"].choose(rules, position, roll, generator)
                if loss_of(ranked := rank_moves(rules, position, roll), move) >= least:
                    yield words, Question.about(rules, position, roll, ranked, move)
                step = rules.play(position, roll, move)
                position = step.position
                if rules.outcome(position) or (step.ended and game == "dice"):
                    break


@cache
def line_chance(rules, marks, turns):
    if any(marks & line == line for line in rules.lines):
        return 1
    if not turns:
        return 0
    choices = {total: rules.moves(Position((marks, 0)), (total,)) for total in TOTALS}
    return sum(n * max(line_chance(rules, marks | m, turns - 1) for m in choices[t]) for t, n in TOTALS.items()) / 36


def winning_moves(rules, position, face):
    return [move for move in rules.moves(position, (face,)) if wins_round(rules, position, (face,), move)]


def counted(kind, rules, after, side):
    to_move, own, other = Position(after.marks, side), after.marks[side], after.marks[1 - side]
    if kind == "rolls":
        return 36 * line_chance(rules, own, 1)
    if kind == "two turns":
        return 100 * line_chance(rules, own, 2)
    if kind.endswith("faces"):
        return sum(bool(winning_moves(rules, to_move, face)) for face in range(1, 7))
    if kind == "cells":
        return len(winning_moves(rules, to_move, 1))
    return sum((line & own).bit_count() > (kind == "strong") and not line & other for line in rules.lines)


def score_given(rules, position, player, roller, total):
    """Plays on perfectly until `roller` has played that total, or the round is over."""
    expected = 0
    for each, ways in {total: 36}.items() if position.mover == roller else TOTALS.items():
        roll = rules.roll_of(each)
        step = rules.play(position, roll, rank_moves(rules, position, roll)[0].move)
        done = step.ended or position.mover == roller
        worth = (
            score(rules, step.position, player) if done else score_given(rules, step.position, player, roller, total)
        )
        expected += worth * ways / 36
    return expected


def check_figure(words, question, difference):
    """Returns the kind of the sentence."""
    rules, position, roll, move, better = (
        words.rules,
        question.position,
        question.roll,
        difference.move,
        question.better,
    )
    mover, reason = position.mover, words.reason(difference)
    kind, said = next((kind, found) for kind, form in PATTERNS.items() if (found := form.fullmatch(reason.figure)))
    said = {"BETTER": words.move_label(better), "LOW": "none", **said.groupdict()}
    assert [cells(rules.name, said[part]) for part in ("BETTER", "WORSE")] == [better, move]
    steps = [rules.play(position, roll, each) for each in (better, move)]
    if kind == "at once":
        assert (steps[0].ended.winner, steps[1].ended) == (mover, None)
        assert reason.traced == tuple((line, mover) for line in steps[0].ended.lines)
        return kind
    assert not re.search(r"\b0 (of|would)", reason.figure)
    figures = [float(said[part].replace("none", "0")) for part in ("HIGH", "LOW")]
    side = "XO".index(said["SIDE"]) if "SIDE" in said else mover
    if kind == "next roll":
        roller = int(said["who"] != "you")
        true = [100 * score_given(rules, step.position, mover, roller, int(said["roll"])) for step in steps]
        assert figures[0] == pytest.approx(true[0] - true[1], abs=0.1)
        assert true[0] > true[1]
        return kind
    assert figures == pytest.approx([counted(kind, rules, step.position, side) for step in steps], abs=0.5001)
    assert figures[0] > figures[1] if side == mover else figures[0] < figures[1]
    assert kind != ("faces" if side == mover else "own faces")
    if reason.idea is None:
        lit, richer = [line for line, owner in reason.traced if owner == side], steps[side != mover].position
        assert lit
        assert not (rules.shared_board and union(lit) & richer.marks[1 - side])
    return kind


def check_idea(words, question, difference):
    """Whoever did what the sentence says would have beaten the other move, and made no slip."""
    lead, scores = words.reason(difference).lead, question.scores
    turn = words.rules, question.position, question.roll
    if exception := re.match("“(.+)” often helps, but here something else matters more. ?", lead):
        lesson = next(idea for idea in GAMES[words.rules.name].course if words_of_lesson(idea).name == exception[1])
        said = words.idea_in(question.position, question.played, lesson)
        fitting = moves_that_fit(said, words.move_label(question.played), *turn)
        assert (question.played in fitting, question.better in fitting) == (True, False)
        lead = lead[exception.end() :]
    if lead:
        fitting = moves_that_fit(lead, words.move_label(question.better), *turn)
        assert question.better in fitting
        assert difference.move == (question.played or next(move for move in scores if move not in fitting))
        assert all(max(scores.values()) - 0.05 < scores[move] > scores[difference.move] for move in fitting)


def check_captions(rules, question, difference):
    """They speak of one's own lines after the better move, and of the other side's after the worse."""
    position = question.position
    for shown in difference.highlights:
        assert shown.line in rules.lines
        move = question.better if shown.side == position.mover else difference.move
        after = Position(rules.play(position, question.roll, move).position.marks, shown.side)
        assert shown.needs in (0, left_in(shown.line, after.mine))
        if shown.wins_on:
            rolls = map(rules.roll_of, TOTALS if rules.dice == 2 else range(1, 7))
            lacking = shown.line & ~after.mine
            finishing = (roll for roll in rolls if any(each & lacking == lacking for each in rules.moves(after, roll)))
            assert shown.wins_on == tuple(map(sum, finishing))


@pytest.mark.parametrize("game", GAMES)
def test_all_that_is_said_of_a_slip_or_a_hint_is_true_and_most_slips_have_an_idea(launch, game):
    launch()
    kinds, named = Counter(), 0
    for number, (words, slip) in enumerate(islice(beginners_slips(game), SLIPS)):
        for question in (slip, replace(slip, played=None))[: 1 + (number % 4 == 0)]:
            difference = compare(question)
            check_idea(words, question, difference)
            check_captions(words.rules, question, difference)
            kinds[check_figure(words, question, difference)] += 1
            named += bool(question.played and difference.idea)
    assert named >= SLIPS * 4 / 5
    assert kinds["next roll"] <= SLIPS / 10


@pytest.mark.parametrize("game", ["dice", "dice-shuffled"])
def test_the_last_resort_in_dice_names_the_movers_roll_on_which_the_moves_differ_most(launch, game):
    """Hardly any slip needs it, but a hint's next best does."""
    launch()
    differences = ((words, slip, compare(slip)) for words, slip in beginners_slips(game, 0.002))
    hard = (each for each in differences if each[2].measure is Measure.NEXT_ROLL)
    for words, slip, difference in islice(hard, 3):
        assert check_figure(words, slip, difference) == "next roll"
        position, roll, moves = slip.position, slip.roll, (slip.played, slip.better)
        after, mover = [words.rules.play(position, roll, move).position for move in moves], position.mover
        scores = [[score_given(words.rules, each, mover, mover, total) for each in after] for total in TOTALS]
        widest = max(high - low for low, high in scores)
        assert difference.of_better - difference.of_move == pytest.approx(widest, abs=1e-5)
