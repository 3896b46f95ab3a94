"""What a puzzle is, and the shipped five a day."""

import hashlib
import json
from collections import Counter
from datetime import date
from random import Random

import msgspec
import numpy as np
import pytest

from tictacdice.engine.daily import DAYS, FIRST_DAY, five_of
from tictacdice.engine.ideas import Idea
from tictacdice.engine.opponents import aldens_choices
from tictacdice.engine.puzzle_search import find_puzzle, puzzle_ideas
from tictacdice.engine.puzzles import Puzzle, examine
from tictacdice.engine.rating import EASY, HARD, MEDIUM
from tictacdice.engine.registry import GAMES
from tictacdice.engine.rules import Position
from tictacdice.engine.solvers.symmetry import class_keys


@pytest.fixture(scope="module")
def days():
    return [five_of(FIRST_DAY + day) for day in range(DAYS)]


def assert_is_puzzle(puzzle):
    """Returns the answers and the gap."""
    rules, ranked = puzzle.rules, puzzle.ranked()
    rules.check(puzzle.position)
    losses = {each.move: ranked[0].score - each.score for each in ranked}
    answers = {move for move, loss in losses.items() if loss <= 0.002}
    gap = min(loss for move, loss in losses.items() if move not in answers)
    assert (len(losses) >= 3, len(answers) <= 2, gap >= 0.02) == (True, True, True)
    assert not any(rules.play(puzzle.position, puzzle.roll, move).ended for move in losses)
    return answers, gap


def test_a_dates_puzzles_never_change(days):
    """Players share their results by date. If this fails, restore the file and leave the digest alone."""
    facts = [
        (
            each.puzzle.game,
            each.puzzle.grid,
            msgspec.structs.astuple(each.puzzle.position),
            each.puzzle.roll,
            each.answers,
        )
        for day in days
        for each in day
    ]
    assert (
        hashlib.sha256(json.dumps(facts).encode()).hexdigest()
        == "f500af5c521e7c47d9c088ef6034e2b88c7f1cd244f6e7ce4547211d72db9b62"
    )


def test_the_list_covers_2026_to_2030_and_repeats(days):
    on = [five_of(date(*day).toordinal()) for day in ((2026, 1, 1), (2030, 12, 31), (2031, 1, 1), (2025, 12, 31))]
    assert on == [days[0], days[-1], days[0], days[-1]]
    mixes = {frozenset(Counter(each.puzzle.game for each in day).items()) for day in days}
    assert mixes == {frozenset({"dice": 1, "dice-shuffled": 2, "tactician": 2}.items())}


def test_nothing_comes_back_too_soon_even_when_the_list_starts_again(days):
    last = {}
    for number, day in enumerate(days + days[:366]):
        for puzzle in (each.puzzle for each in day):
            marks = puzzle.position.marks
            if puzzle.game == "tactician":
                keys = {int(class_keys(4, *np.array([marks]).T)[0]): 366}
            elif puzzle.grid:
                # Rows and columns in any order make the same game.
                keys = {(frozenset(puzzle.rules.lines), marks): 366}
            else:
                keys = {("position", marks): 366, ("roll", marks[0], sum(puzzle.roll)): 60}
            for key, spacing in keys.items():
                assert number - last.get(key, -1000) > spacing, (number, puzzle)
                last[key] = number


def test_days_run_from_a_wide_gap_to_where_alden_errs(days):
    for day in Random("days").sample(days, 8):
        answers, gaps = zip(*(assert_is_puzzle(each.puzzle) for each in day), strict=True)
        assert list(answers) == [set(each.answers) for each in day]
        assert list(gaps) == sorted(gaps, reverse=True)
        assert gaps[1] >= 0.09
    for day in days[::7]:
        choices = [set(aldens_choices(e.puzzle.rules, e.puzzle.position, e.puzzle.roll)) for e in day]
        assert all(choices[place] <= set(day[place].answers) for place in (0, 1))
        assert not any(choices[place] & set(day[place].answers) for place in (3, 4))


@pytest.mark.parametrize("game", GAMES)
def test_a_search_gives_a_fresh_puzzle_near_the_difficulty(game):
    easy, hard = (find_puzzle(game, "seed", difficulty) for difficulty in (EASY, HARD))
    again = find_puzzle(game, "seed", EASY, seen={easy.puzzle})
    for found in (easy, hard, again):
        assert_is_puzzle(found.puzzle)
    assert easy.difficulty < MEDIUM < hard.difficulty
    assert again.puzzle != easy.puzzle
    assert find_puzzle(game, "seed", EASY) == easy


@pytest.mark.parametrize(("game", "idea"), [(game, idea) for game in GAMES for idea in puzzle_ideas(game)])
def test_puzzles_can_be_asked_for_by_idea(game, idea):
    first = find_puzzle(game, "seed", MEDIUM, idea)
    two = [first, find_puzzle(game, "seed", MEDIUM, idea, {first.puzzle})]
    assert two[0].puzzle != two[1].puzzle
    for found in two:
        puzzle, (answers, _) = found.puzzle, assert_is_puzzle(found.puzzle)
        having = GAMES[game].ideas[idea].moves(puzzle.rules, puzzle.position, puzzle.roll)
        assert (found.idea, answers <= having, found.ranked[len(answers)].move in having) == (idea, True, False)


def test_finishing_has_no_puzzles():
    with pytest.raises(ValueError, match="no puzzles"):
        find_puzzle("dice", "seed", EASY, Idea.FINISH)


def test_a_position_with_a_win_or_with_many_best_moves_is_no_puzzle():
    assert examine(Puzzle("dice", None, Position(), (5, 5))) is None
    assert examine(Puzzle("tactician", None, Position(), (1,))) is None


def test_either_side_is_seated_as_player_0():
    position = Position((0b110, 0b1001), mover=1, starter=0, round=3, totals=(40, 65))
    assert Puzzle.of("dice", None, position, (4, 4)).ranked() == Puzzle("dice", None, position, (4, 4)).ranked()
