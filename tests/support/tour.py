"""Visits every page, and the states of play that need the most room."""

from datetime import datetime

from tests.support.matches import example, played
from tests.support.printers import find_a_printer
from tests.support.tour_analysis import tour_analysis
from tests.support.tour_cup import tour_cup
from tests.support.tour_friends import tour_friends
from tests.support.tour_learn import tour_learn
from tests.support.tour_restore import tour_restore
from tictacdice.model.play.setup import Setup, new_match
from tictacdice.model.storage.choices import HeadStart
from tictacdice.model.storage.player_table import LONGEST_NAME
from tictacdice.model.storage.progress import AddingAnswer
from tictacdice.model.storage.rows import Entry
from tictacdice.ui.destinations import TAUGHT_GAMES, EditPlayer, Help, To, Tutorial

LONG_NAMES = ("Wolfgang Maximilian von Wunderwald " * 5, "<b>Zoë & 李</b>")


def tour(game, names=LONG_NAMES):
    """Yields a name at each stop."""
    session, navigator = game.session, game.window.navigator
    for name in ("dice", "dice-shuffled", "tactician"):
        session.resume(Entry(new_match(Setup(name, seed="demo", head_start=HeadStart(0, 1)))))
        yield f"{name} against Alden"
        match = played(name, "tour", opponent="beginner")
        session.resume(Entry(match.first_turns(len(match.turns) - 2)))
        game.show_result()
        yield f"{name} result"
    for name in ("dice", "tactician"):
        session.resume(Entry(new_match(Setup(name, "human", names, real_dice=True))))
        yield f"{name} with real dice"
    session.preferences.update(adds_up=True)
    session.resume(Entry(new_match(Setup(seed="twelve-20"))))
    game.keys("Space", "5")
    yield "a wrong total"
    game.keys("=", "1", "Space")
    yield "finding the rest"
    session.preferences.update(chances_bar=True, adds_up=False)
    for name in ("dice", "tactician"):
        session.resume(Entry(new_match(Setup(name, "human", names, seed="demo"))))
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
            session.resume(Entry(match.first_turns(42)))
            yield "a decided match"
        session.resume(Entry(match.first_turns(len(match.turns) - 1)))
        game.finish()
        yield f"{name} at the end"
        game.show_result()
        yield f"{name} result of two people"
        game.keys("R")
        game.wait(lambda: game.page.reviewer.done)
        yield f"{name} review"
        navigator.go(To.FAIR_DICE)
        game.page.unfolded.setChecked(True)
        yield f"{name} fair dice"
        navigator.play()
    for name in TAUGHT_GAMES:
        navigator.go(Tutorial(name))
        while not game.page.finished:
            if not game.page.moment.to_roll:
                yield f"{name} tutorial: {game.page.teacher.text()}"
            moment = game.page.moment
            while game.page.moment is moment and not game.page.finished:
                game.keys("Space")
    yield "the end of a tutorial"
    navigator.play()
    yield from tour_analysis(game, names)
    yield from tour_learn(game)
    pages = {"history": To.HISTORY, "help": Help(game.window.host.game_in_view), "keys": Help("keys")}
    for name, destination in {**pages, "about": To.ABOUT, "new_match": To.NEW_MATCH}.items():
        navigator.go(destination)
        yield name
    form = game.page
    for button in (form.games.buttons["dice"], form.against.buttons["human"], form.extras.lead.buttons["1"]):
        button.click()
    game.wait(lambda: "%" in form.extras.size.buttons["0"].note)
    form.extras.unfolded.isChecked() or form.extras.unfolded.click()
    yield "more ways to play"
    form.against.buttons["computer"].click()
    form.extras.make_it_even.click()
    form.extras.even.questions[0].tiles.tiles[0].click()
    yield "make it even"
    navigator.go(To.PRINT)
    find_a_printer(game.page)
    game.page.form.unfolded.isChecked() or game.page.form.unfolded.click()
    for kind in ("kit", "puzzles"):
        game.page.form.kind.buttons[kind].click()
        game.wait(lambda: game.page.preview.pages)
        yield f"printing: {kind}"
    yield from tour_cup(game, names)
    session.players.add(names[0][:LONGEST_NAME])
    navigator.go(To.SHELF)
    yield "the shelf"
    navigator.go(To.PLAYERS)
    yield "who is playing"
    navigator.go(EditPlayer(session.players.all[-1]))
    yield "changing a player"
    session.archive.keep_answers(AddingAnswer("tour", 0, datetime.now().astimezone(), 7, True))
    navigator.go(To.CLASS)
    yield "the class"
    navigator.go(To.ADD_NAMES)
    game.page.text.setPlainText(f"Smith, Ann\nSmith, Ann\n{names[0]}")
    yield "adding names"
    yield from tour_restore(game)
    yield from tour_friends(game, names[0][:40].strip())


def tour_at_sizes(game, sizes, names=LONG_NAMES):
    """Yields each stop with each size, since getting there takes longer than resizing."""
    for stop in tour(game, names):
        sizes = sizes[::-1]
        for size in sizes:
            game.window.resize(*size)
            if game.window.size().toTuple() != size:
                # The least height has only now followed the width.
                game.window.resize(*size)
            yield stop, size
