from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from tests.support.matches import cells, played
from tictacdice.engine.evaluator import rank_moves
from tictacdice.engine.match import Match
from tictacdice.engine.opponents import OPPONENTS
from tictacdice.engine.record import read_record, write_record
from tictacdice.engine.registry import GAMES
from tictacdice.engine.rules import Position, wins_round
from tictacdice.engine.simulation import simulate
from tictacdice.engine.solvers import solved_rounds


def choices(kind, game, mine, theirs, roll):
    position = Position((cells(game, mine), cells(game, theirs)))
    return {OPPONENTS[kind].choose(GAMES[game].rules, position, roll, Random(seed)) for seed in range(30)}


@pytest.mark.parametrize("kind", ["beginner", "cat", "fox", "alden", "owl"])
@pytest.mark.parametrize("game", GAMES)
def test_a_win_is_taken(kind, game):
    for match in (played(game, str(seed)) for seed in range(30)):
        rules, turn = match.rules, match.turns[-1]
        if turn.ended.winner is not None:
            assert wins_round(
                rules, turn.before, turn.roll, OPPONENTS[kind].choose(rules, turn.before, turn.roll, Random(0))
            )


@pytest.mark.parametrize(
    ("mine", "theirs", "face", "expected"),
    [
        ("a1 b1", "a4 b4 c4", 1, "d4"),
        ("a1", "a4 b4 c4 c2 c3", 6, "c4"),
        ("d4 b1", "a4 b4 c4", 2, "b1"),
        ("a1 b1", "a4 b4 c4", 4, "c1 d1"),
        ("a1 b1 c1", "", 4, "d1"),
    ],
)
def test_alden_in_tactician(mine, theirs, face, expected):
    assert choices("alden", "tactician", mine, theirs, (face,)) == {cells("tactician", expected)}


def test_alden_builds_on_a_line_in_dice_and_varies_between_equals():
    assert choices("alden", "dice", "7", "", (1, 2)) == {cells("dice", "3")}
    assert len(choices("alden", "tactician", "", "", (1,))) > 1


@pytest.mark.parametrize("game", ["dice", "tactician"])
@pytest.mark.parametrize(
    ("pairing", "least"), [(("beginner", "random"), 0.65), (("alden", "beginner"), 0.6), (("alden", "random"), 0.85)]
)
def test_the_levels_are_apart(game, pairing, least):
    assert simulate(GAMES[game].rules, pairing, 2000, "levels").score >= least


@pytest.mark.parametrize(
    ("game", "pairing", "wins", "turns"),
    [
        ("dice", ("beginner", "alden"), (77, 123), 4263),
        ("dice-shuffled", ("beginner", "alden"), (54, 146), 6058),
        ("tactician", ("beginner", "alden"), (45, 151), 2614),
        ("tactician", ("perfect", "alden"), (99, 67), 3367),
    ],
)
def test_the_first_three_opponents_play_as_they_were_released(game, pairing, wins, turns):
    summary = simulate(GAMES[game].rules, pairing, 200, "kept")
    assert (summary.wins, round(200 * summary.mean_turns)) == (wins, turns)


@pytest.mark.parametrize("kind", ["chick", "pup"])
def test_the_lowest_rungs_sometimes_overlook_a_win(kind):
    assert choices(kind, "tactician-3x3", "a1 b1", "a2 b2", (1,)) > {cells("tactician-3x3", "c1")}


@pytest.mark.parametrize("kind", ["cat", "fox", "owl"])
@pytest.mark.parametrize(
    ("game", "mine", "theirs", "roll"), [("dice", "", "", (4, 4)), ("tactician-3x3", "", "b2", (1,))]
)
def test_a_costly_error_is_rarer_than_a_cheap_one(kind, game, mine, theirs, roll):
    rules, position, generator = GAMES[game].rules, Position((cells(game, mine), cells(game, theirs))), Random(0)
    picks = Counter(OPPONENTS[kind].choose(rules, position, roll, generator) for _ in range(3000))
    ranked = rank_moves(rules, position, roll)
    assert picks[ranked[1].move] > picks[ranked[-1].move]
    assert picks[ranked[0].move] < 3000


@pytest.mark.parametrize("kind", ["chick", "pup", "cat", "fox", "owl"])
def test_nobody_eases_off_or_tries_harder_by_the_score(kind):
    def picks(position):
        return [OPPONENTS[kind].choose(GAMES["dice"].rules, position, (4, 5), Random(seed)) for seed in range(50)]

    level = Position()
    assert picks(level) == picks(replace(level, round=5, totals=(0, 200))) == picks(replace(level, totals=(210, 0)))


@pytest.mark.parametrize(
    ("game", "kind", "version"),
    [("dice", "alden", 1), ("dice-shuffled", "perfect", 2), ("dice-shuffled", "cat", 3), ("tactician", "chick", 3)],
)
def test_a_record_has_the_first_format_that_knows_its_opponent(game, kind, version):
    match = played(game, opponent=kind)
    assert match.record.format == version
    assert Match.replay(read_record(write_record(match.record))) == match


def test_perfect_beats_alden():
    summary = simulate(GAMES["tactician"].rules, ("perfect", "alden"), 1500, "levels")
    assert summary.score - summary.margin > 0.5


def test_random_play_matches_the_reference_figures():
    summary = simulate(GAMES["tactician"].rules, ("random", "random"), 4000, "figures")
    assert summary.draws / summary.games == pytest.approx(0.197, abs=0.02)
    assert summary.mean_turns == pytest.approx(23.6, abs=0.5)


def test_a_simulation_solves_each_round_once_per_lead(monkeypatch):
    solved, solve = [], solved_rounds.RoundSolution

    def counted(lines, prizes):
        solved.append(prizes[0].tobytes() + prizes[1].tobytes())
        return solve(lines, prizes)

    monkeypatch.setattr(solved_rounds, "RoundSolution", counted)
    assert simulate(GAMES["dice"].rules, ("perfect", "alden"), 6, "once").games == 6
    assert 4 < len(solved) == len(set(solved))
