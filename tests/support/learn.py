"""What the tests of Learn share."""

from datetime import date, datetime, time, timedelta

from tests.support.matches import played
from tictacdice.engine.bits import cells_of
from tictacdice.engine.review import grade_turns, slip_of
from tictacdice.model.learn import clock
from tictacdice.model.storage.progress import DailyAnswer
from tictacdice.model.storage.rows import Entry

DAY = date(2027, 1, 20)


class Clock:
    """Stands in for the player's clock."""

    def __init__(self, monkeypatch):
        self.set(f"{DAY}T12:00+01:00")
        monkeypatch.setattr(clock, "now", lambda: self.now)
        monkeypatch.setattr(
            clock, "start_of", lambda day: int(datetime.combine(day, time(), self.now.tzinfo).timestamp())
        )

    def set(self, text):
        self.now = datetime.fromisoformat(text)

    def advance(self, **span):
        self.now += timedelta(**span)


def answer_day(daily_log, day, results=(True,) * 5, zone="+01:00", on_time=True):
    for place, solved in enumerate(results):
        daily_log.keep(DailyAnswer(day, place, 1, solved, datetime.fromisoformat(f"{day}T12:00{zone}"), on_time))


def slips_in(match, side=0):
    return [grade for grade in grade_turns(match) if grade.turn.player == side and slip_of(grade.loss)]


def with_slips(count, game="tactician"):
    return next(match for seed in range(200) if len(slips_in(match := played(game, str(seed)))) == count)


def keep_graded(archive, match, **more):
    archive.save(entry := Entry(match, **more))
    archive.keep_grades(entry, list(grade_turns(match)))
    return entry


def open_learn(game):
    game.keys("Ctrl+3")
    game.settle()
    return game.page


def pick(game, move, by="keys"):
    board = game.page.board
    for cell in cells_of(move):
        name = board.words.rules.cell_names[cell]
        if by == "keys":
            game.keys(*(["1234567890-="[cell]] if name.isdigit() else name))
        else:
            game.click(board.grids[0].cells[cell])


def solve(game, right=True, by="keys"):
    """Plays the best move or the worst, and waits for the reason."""
    page = game.page
    game.wait(lambda: page.puzzles.ranked)
    move = page.puzzles.ranked[0 if right else -1].move
    pick(game, move, by)
    game.keys("Space") if by == "keys" else game.click(page.button)
    game.wait(lambda: page.puzzles.answered and page.detail.text())
    return move
