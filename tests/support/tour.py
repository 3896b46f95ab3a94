"""Visits every page, and the states of play that need the most room."""

from tests.support.matches import example
from tictacdice.model.play.setup import Setup
from tictacdice.model.play.snapshot import Phase
from tictacdice.model.storage.rows import Entry

LONG_NAMES = ("Wolfgang Maximilian von Wunderwald " * 5, "<b>Zoë & 李</b>")


def tour(game, names=LONG_NAMES):
    """Yields a name at each stop."""
    session, navigator = game.session, game.window.navigator
    session.settings.update(chances_bar=True)
    for name in ("dice", "tactician"):
        session.start(Setup(name, "human", names, seed="demo"))
        yield f"{name} at the start"
        game.keys("Space", "H")
        game.wait(lambda: session.hints.advice.hint)
        yield f"{name} with a hint"
        match = example(name, players=[{"name": each, "kind": "human"} for each in names])
        if name == "dice":
            session.resume(Entry(match.first_turns(28)))
            game.keys("Space")
            yield "a pass"
            session.resume(Entry(match.first_turns(9)))
            yield "the end of a round"
        session.resume(Entry(match.first_turns(len(match.turns) - 1)))
        game.play_until(lambda: game.state.phase is Phase.MATCH_OVER)
        yield f"{name} at the end"
        game.keys("R")
        game.wait(lambda: game.page.reviewer.done)
        yield f"{name} review"
        navigator.fair_dice()
        yield f"{name} fair dice"
        navigator.play()
    for page in (navigator.history, navigator.new_match, navigator.help, navigator.keys, navigator.about):
        page()
        yield page.__name__
