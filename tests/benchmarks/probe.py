"""Runs the real app, plays one scenario in it, and prints what it measured."""

import json
import os
import re
import sys
from functools import partial
from itertools import count, cycle
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

import psutil
from PySide6.QtCore import QAbstractAnimation, QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication

from tictacdice.cli.main import main
from tictacdice.engine.bits import cells_of
from tictacdice.engine.registry import GAMES
from tictacdice.model.launch_request import LaunchRequest
from tictacdice.model.play.snapshot import MatchOver
from tictacdice.ui.destinations import Help, Review, SwitchPlayer, To
from tictacdice.ui.shell.window import Window
from tictacdice.ui.style.language import LANGUAGES


def pause(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


class Pulse(QObject):
    """A fast timer. A gap between its beats is time in which no event could be handled."""

    def __init__(self):
        super().__init__()
        self.longest, self._last = 0, perf_counter()
        self.startTimer(2, Qt.TimerType.PreciseTimer)

    def timerEvent(self, event):
        now = perf_counter()
        self.longest, self._last = max(self.longest, 1000 * (now - self._last)), now


def play(window, wait, hints=False):
    model = window.session.model
    while not isinstance(model.state.phase, MatchOver) or model.state.busy:
        if model.state.choosing:
            if hints:
                window.session.hints.hint()
                pause(wait)
            for cell in cells_of(model.state.moves[0]):
                model.pick(cell)
            model.confirm()
        elif not model.state.busy and not model.state.watching:
            model.go_on()
        pause(wait)


def idle(window):
    class Counter(QObject):
        events = 0

        def eventFilter(self, watched, event):
            self.events += event.type() in (QEvent.Type.Timer, QEvent.Type.Paint)
            return False

    window.follow(LaunchRequest(opponent="perfect", seed="demo"))
    window.session.model.go_on()
    pause(1500)
    counter = Counter()
    QApplication.instance().installEventFilter(counter)
    pause(2000)
    # One timer is the pause's own.
    return counter.events - 1


def animated(window, game):
    import numpy  # noqa: F401 - its one import is known to stall the window

    frames, stall, numbers = [], 0, count()
    while len(frames) < 2000:
        # Other dice each time: a match that repeats would find all its pictures kept.
        window.follow(LaunchRequest(game=game, opponent="perfect", seed=f"demo {next(numbers)}", speed="fast"))
        pause(300)
        pulse = Pulse()
        play(window, 30, hints=True)
        pause(1500)
        frames, stall = [taken for taken, moving in window.frames if moving], max(stall, pulse.longest)
    return {"median": median(frames), "slow": quantiles(frames, n=100)[-1], "slowest": max(frames), "stall": stall}


def pages(window):
    window.follow(LaunchRequest(opponent="perfect", seed="demo", speed="instant"))
    play(window, 5)
    navigator, waits = window.navigator, {}
    pause(1500)
    plain = (To.FAIR_DICE, To.HISTORY, To.NEW_MATCH, To.ABOUT, To.LEARN, To.FRIENDS, To.PLAYERS, To.SHELF, To.PRINT)
    wanted = {"review": Review(window.session.model.entry), "help": Help("dice"), "keys": Help("keys")}

    def wait_for(action):
        pulse = Pulse()
        QTimer.singleShot(0, action)
        pause(700)
        return pulse.longest

    for name, destination in {**wanted, **{to.value: to for to in plain}}.items():
        waits[name] = wait_for(partial(navigator.go, destination))
    navigator.go(To.NEW_MATCH)
    form = window.host.page
    form.against.buttons["cup"].click()
    for name in "ABCDE":
        next(tile for tile in form.people.faces.tiles if tile.label == "Guest").click()
        next(row for row in form.people.guest_rows if not row.name.text()).name.insert(name)
    pause(700)
    return {**waits, "cup": wait_for(form.start.click)}


def result_figures(window, game):
    """From the last move of a match, played with no pauses, until its figures are known."""
    waits, live = [], window.session.live_grades
    for number in range(9):
        window.follow(LaunchRequest(game=game, opponent="alden", seed=f"card {number}", speed="instant"))
        play(window, 60)
        began = perf_counter() - 0.06
        while not live.done:
            pause(1)
        waits.append(1000 * (perf_counter() - began))
    return max(waits)


def with_friend(window, role, code, relay):
    """When each move was made here, and when each turn was first painted. Linux has one clock for all processes."""
    model, made, shown = window.session.model, {}, {}
    window.setGeometry(0 if role == "invite" else 960, 0, 960, 640)
    window.follow(LaunchRequest(**{role: code}, game="dice", relay=relay, speed="instant"))

    def note_paint():
        if model.state.friend and len(model.state.match.turns) not in shown:
            window.repaint()
            shown[len(model.state.match.turns)] = perf_counter()

    model.changed.connect(note_paint)
    while not (model.state.friend and isinstance(model.state.phase, MatchOver)):
        state = model.state
        if state.friend and state.choosing:
            pause(300)
            for cell in cells_of(state.moves[0]):
                model.pick(cell)
            made[len(state.match.turns) + 1] = perf_counter()
            model.confirm()
        elif state.friend and not state.watching:
            model.go_on()
        pause(20)
    pause(500)
    return {"made": made, "shown": shown}


def before_the_first_roll(window):
    pause(1500)
    return peak_mib()


def peak_mib():
    """Not `ru_maxrss`, which starts from the parent's peak."""
    return int(re.search(r"VmHWM:\s+(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


def marathon(window, opponent):
    sizes = []
    for number in range(120):
        window.follow(
            LaunchRequest(game=("dice", "dice-shuffled", "tactician")[number % 3], opponent=opponent, speed="instant")
        )
        play(window, 0)
        sizes.append(psutil.Process().memory_info().rss / 2**20)
    # Solutions come and go, so compare the peaks of two stretches.
    return {
        "peak": peak_mib(),
        "growth": max(sizes[80:]) / max(sizes[:40]),
    }


def changes(window):
    """Growth over 63 changes of language and theme, once three rounds have filled the caches."""
    sizes, themes = [], cycle(("dark", "contrast", "light"))
    for language in [*LANGUAGES] * 10:
        window.session.settings.update(language=language, theme=next(themes))
        for destination in (To.PLAY, To.HISTORY, To.NEW_MATCH, To.LEARN, Help("dice"), To.PLAY):
            window.navigator.go(destination)
            pause(15)
        # Without mapped files, since Qt maps a large font anew for each size in use.
        memory = psutil.Process().memory_info()
        sizes.append((memory.rss - memory.shared) / 2**20)
    return max(sizes[-9:]) / max(sizes[18:27])


def switching(window):
    """The slowest of a class of 40, from the click on a player until their match is painted."""
    players, waits = window.session.players, []
    for number in range(39):
        players.add(f"Pupil {number}")
    for player in players.all[::-1]:
        window.navigator.go(To.PLAYERS)
        pause(100)
        host, began = window.host, perf_counter()
        window.navigator.go(SwitchPlayer(player.id))
        while window.host is host:
            pause(0)
        window.repaint()
        waits.append(1000 * (perf_counter() - began))
    return max(waits)


def printing(window, kind):
    """Forty different copies, from the choice of a file until the page says that they are saved."""
    window.navigator.go(To.PRINT)
    page, file = window.host.page, Path(os.environ["TICTACDICE_HOME"], f"{kind}.pdf")
    page.form.kind.buttons[kind].click()
    page.form.grade.buttons["2"].click()
    page.form.copies.setValue(40)
    page.form.different.setChecked(True)
    pause(2000)
    pulse, began = Pulse(), perf_counter()
    page._save(file)
    while not page.view.isVisible():
        pause(20)
    return {"seconds": perf_counter() - began, "stall": pulse.longest}


def history(window, page):
    began = perf_counter()
    window.navigator.go(To(page))
    window.repaint()
    return 1000 * (perf_counter() - began)


def learn(window):
    def milliseconds(action, done=lambda: True):
        began = perf_counter()
        action()
        while not done():
            pause(1)
        QApplication.processEvents()
        window.repaint()
        return 1000 * (perf_counter() - began)

    figures = {"front": milliseconds(partial(window.navigator.go, To.LEARN)), "open": 0, "judge": 0}
    front = window.host.page
    pause(500)
    pulse = Pulse()
    pause(4000)
    figures["stall"] = pulse.longest
    for card, games in ((front.five, [""] * 4), (front.mistakes, [""] * 9), (front.puzzles, [*GAMES] * 3)):
        opening = card.button.click
        for game in (*games, ""):
            taken = milliseconds(opening, lambda: window.host.page.puzzles.ranked)
            page = window.host.page
            for cell in cells_of(page.puzzles.ranked[-1].move):
                page.board.grids[0].cells[cell].click()
            figures["open"] = max(figures["open"], taken)
            figures["judge"] = max(figures["judge"], milliseconds(page.button.click, page.detail.text))
            pause(300)
            opening = page.games.buttons[game].click if game else page.button.click
        window.navigator.back()
        pause(300)
    figures["lesson"] = 0
    for game in GAMES:
        front.lessons.games.buttons[game].click()
        for tile in front.lessons.tiles.values():
            figures["lesson"] = max(figures["lesson"], milliseconds(tile.click))
            window.navigator.back()
            pause(100)
    return figures


def timed_event(window, event):
    """A window paints all that has changed, and puts it on screen, within one UpdateRequest."""
    kind, began = event.type(), perf_counter()
    handled = super(Window, window).event(event)
    if kind == QEvent.Type.UpdateRequest and hasattr(window, "frames"):
        taken = 1000 * (perf_counter() - began)
        window.frames.append(
            (
                taken,
                any(a.state() == a.State.Running for a in window.findChildren(QAbstractAnimation)),
            )
        )
    return handled


finish = Window._after_first_paint


def run_scenario(window):
    finish(window)
    Window._after_first_paint = finish
    # A newcomer's view has less to paint.
    window.session.preferences.update(simple=False, uses_keys=True)
    window.setGeometry(0, 0, 1920, 1080)
    pause(300)
    window.frames = []
    try:
        print(json.dumps(globals()[sys.argv[1]](window, *sys.argv[2:])), flush=True)
    except Exception:
        sys.__excepthook__(*sys.exc_info())
    os._exit(0)


if __name__ == "__main__":
    if sys.argv[1] == "animated":
        Window.event = timed_event
    Window._after_first_paint = run_scenario
    main([])
