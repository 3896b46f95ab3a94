"""The stops of the tour at which two moves are compared."""

from PySide6.QtWidgets import QApplication

from tests.support.matches import example, played
from tictacdice.engine.evaluator import rank_moves
from tictacdice.engine.review import grade_turns
from tictacdice.model.storage.rows import Entry
from tictacdice.ui.destinations import Analyse, Review


def analyse(game, *wanted):
    game.window.navigator.go(Analyse(*wanted))
    if QApplication.activeModalWidget():
        game.answer("Open")
    game.wait(lambda: not game.page.study.working)
    return game.page


def tour_analysis(game, names):
    session, navigator = game.session, game.window.navigator
    for name in ("dice", "tactician"):
        match = example(name, players=[{"name": each, "kind": "human"} for each in names])
        grades = list(grade_turns(match))
        worst = max((n for n, grade in enumerate(grades) if not grade.turn.ended), key=lambda n: grades[n].loss)
        session.preferences.update(coach=True)
        session.resume(Entry(match.first_turns(worst)))
        game.play_until(lambda: game.state.choosing)
        game.step(move=rank_moves(match.rules, game.match.position, game.state.roll)[-1].move)
        game.wait(lambda: game.state.coached)
        yield f"{name} with the coach"
        session.preferences.update(coach=False)
        navigator.go(Review(Entry(match), worst))
        game.wait(lambda: game.page.reviewer.done)
        game.keys("Space")
        game.wait(lambda: any(grid.scene.traced for grid in game.page.panel.board.grids))
        yield f"{name} review with the answer"
        page = analyse(game, match, match.turns[worst].before, match.turns[worst].roll)
        yield f"{name} analysis"
        page.moves.pad.keys[sum(match.turns[worst].roll)].click()
        game.wait(lambda page=page: page.study.by_roll)
        yield f"{name} analysis, before the roll"
        page.mode.buttons["set-up"].click()
        yield f"{name} set-up"
        navigator.play()
    page = analyse(game, played("dice-shuffled", turns=6))
    for mode in ("set-up", "play-on"):
        page.mode.buttons[mode].click()
        yield f"shuffled {mode}"
    navigator.play()
