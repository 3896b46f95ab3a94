"""A game that is only registered plays in the window, in History and on the command line."""

import json

import pytest

from tests.support.matches import stored
from tictacdice.engine.bits import cells_of
from tictacdice.engine.record import write_record
from tictacdice.engine.registry import GAMES, Game
from tictacdice.engine.rules import PASS, Outcome, Position, RoundEnd, Rules, Step, by_player
from tictacdice.ui.boards.marker_grid import make_marker_grid
from tictacdice.ui.boards.views import Titles
from tictacdice.ui.games.registry import VIEWS, Registration
from tictacdice.ui.play.board_page import BoardPage
from tictacdice.ui.play.page import PlayViews


class Pairs(Rules):
    """On four cells: any roll but a 1 places a marker, and a full row wins."""

    name = family = "pairs"
    cell_names = ("a1", "b1", "a2", "b2")
    layout = ((0, 1), (2, 3))
    lines = (0b0011, 0b1100)

    def moves(self, position, roll):
        empty = 0b1111 & ~(position.mine | position.theirs)
        return (PASS,) if roll == (1,) else tuple(1 << cell for cell in cells_of(empty))

    def play(self, position, roll, move):
        after = Position(by_player(position.mover, position.mine | move, position.theirs), 1 - position.mover)
        outcome = self.outcome(after)
        return Step(after, outcome and RoundEnd(after.marks, outcome.winner, self.full_lines(after.theirs)))

    def outcome(self, position):
        winner = next((side for side in (0, 1) if self.full_lines(position.marks[side])), None)
        return Outcome(winner) if winner is not None or position.mine | position.theirs == 0b1111 else None


class PairsSolver:
    def __init__(self, rules):
        self.rules = rules

    def score(self, position):
        own, other = (self._best(each) for each in (position, self.rules.play(position, (1,), PASS).position))
        return (5 * own / 6 + (1 - 5 * other / 6 - 1 / 6) / 6) / (1 - 1 / 36)

    def move_scores(self, position, roll, moves):
        steps = (self.rules.play(position, roll, move).position for move in moves)
        return [end.score(position.mover) if (end := self.rules.outcome(s)) else 1 - self.score(s) for s in steps]

    def round_scores(self, position, roll, moves):
        return self.move_scores(position, roll, moves)

    def _best(self, position):
        return max(self.move_scores(position, (2,), self.rules.moves(position, (2,))))


@pytest.fixture(params=[PairsSolver, None], ids=["solved", "unsolved"])
def solved(request, monkeypatch):
    views = PlayViews(make_page=BoardPage, make_grids=make_marker_grid)
    monkeypatch.setitem(GAMES, "pairs", Game(Pairs(), request.param))
    monkeypatch.setitem(VIEWS, "pairs", Registration(lambda: Titles("Pairs", "Pairs"), lambda: views))
    return request.param is not None


def test_in_the_window_and_history(solved, launch, paths):
    game = launch()
    game.keys("Ctrl+N")
    game.click(game.page.games.buttons["pairs"], game.page.start)
    assert game.header.tabs.value == game.match.record.game == "pairs"
    said = game.show_result().read_out()
    assert len(game.session.live_grades.grades) == (len(game.match.turns) if solved else 0)
    assert ("Well played" in said or "That was the dice" in said) == solved
    assert stored(paths) == [game.match]
    game.keys("F1", "Ctrl+L")
    game.click(game.page.game_filter.buttons["pairs"])
    assert "Pairs · You v Alden" in game.page.matches.model().index(0).data()
    game.keys("Return")
    game.wait(lambda: game.page.reviewer.done if solved else "has not been solved" in game.page.verdict.text())


def test_on_the_command_line(solved, cli, tmp_path):
    from tests.support.matches import played

    assert json.loads(cli("simulate", "pairs", "alden", "random", "--games", 20, "--json")[1])["games"] == 20
    (tmp_path / "pairs.ttdice").write_bytes(write_record(played("pairs").record))
    review, analysis = cli("review", tmp_path / "pairs.ttdice"), cli("analyze", "pairs", "--mine", "a1", "--roll", 2)
    assert (review[0], analysis[0]) == ((0, 0) if solved else (1, 1))
    assert "b1    100.00%" in analysis[1] if solved else "has not been solved" in analysis[2]
