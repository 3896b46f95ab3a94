"""The front page of Learn."""

from datetime import date, timedelta

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication, QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from tictacdice.engine.daily import five_of
from tictacdice.engine.errors import Problem
from tictacdice.engine.puzzles import Find
from tictacdice.model.analysis.worker import Worker
from tictacdice.model.learn import clock
from tictacdice.model.learn.grading import AFTER_PAINTING_MS
from tictacdice.model.learn.hub import Learn
from tictacdice.model.learn.puzzle_sessions import DailySession, EndlessSession, MistakeSession
from tictacdice.model.messages.explain import explain
from tictacdice.model.messages.notices import Notices, Topic
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.match_model import MatchModel
from tictacdice.model.storage.progress import read_puzzle
from tictacdice.model.timers import single_shot
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.pages.learn.five_card import FiveCard
from tictacdice.ui.pages.learn.play_card import PlayCard
from tictacdice.ui.pages.learn.practice_card import PracticeCard, SmallBoard, SmallWorths
from tictacdice.ui.pages.learn.words import outlook_text
from tictacdice.ui.play.destinations import Analyse, Solve
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.layouts import column, row
from tictacdice.ui.widgets.scrolling import ScrollingPage


class LearnPage(ScrollingPage):
    def __init__(self, learn: Learn, model: MatchModel, worker: Worker, notices: Notices, parent: QWidget) -> None:
        super().__init__(parent, tr("Learn", "a tab: puzzles and practice"))
        self._model, self._worker, self._notices = model, worker, notices
        self._learn, self._practice = learn, learn.practice
        body = self.content
        self.five, self.play = FiveCard(body, self._learn), PlayCard(body, self._practice)
        self._mistake, self._puzzle = SmallBoard("dice"), SmallBoard("tactician")
        self.mistakes = PracticeCard(body, tr("Your mistakes"), tr("Practise"), self._mistake)
        self.puzzles = PracticeCard(body, tr("Puzzles"), tr("Play one"), self._puzzle)
        self.analysis = PracticeCard(body, tr("Analysis board"), tr("Open", "a button: open this page"), SmallWorths())
        self.analysis.say(tr("Set up any position and see what every move is worth."))
        self.analyse = self.analysis.button
        self._cards = self.mistakes, self.puzzles, self.analysis
        top = row((self.five, 5), (self.play, 3), gap=16, folds=True)
        top.folds_when_low = True
        self.fill(column((top, 3), (row(*((card, 1) for card in self._cards), gap=16, folds=True), 2), gap=16))

        # One beat, at midnight or when a mistake is due, and only while this page shows.
        self.alarm = single_shot(self, self._catch_up)
        self.alarm.setTimerType(Qt.TimerType.PreciseTimer)
        # No timer counts while the computer sleeps, or knows that its clock was set.
        if isinstance(app := QGuiApplication.instance(), QGuiApplication):
            app.applicationStateChanged.connect(self._catch_up)
        self.default_action = self.five.button.click
        self.five.opened.connect(self._open_five)
        self.mistakes.button.clicked.connect(self._open_mistakes)
        self.puzzles.button.clicked.connect(self._open_puzzles)
        self.analyse.clicked.connect(self._analyse)
        self._practice.changed.connect(self._present)
        self._practice.puzzle_source.found.connect(self._present_puzzles)

    def showEvent(self, event: QShowEvent) -> None:
        self._learn.look_at_clock()
        self.play.default_game = self._game_in_play
        self._practice.watch(True)
        QTimer.singleShot(AFTER_PAINTING_MS, self, self._prepare_puzzle)

    def hideEvent(self, event: QHideEvent) -> None:
        self.alarm.stop()
        self._practice.watch(False)

    def restyle(self) -> None:
        super().restyle()
        for card in self._cards:
            card.picture.setVisible(not look.low and look.text_scale < 1.2 * look.scale)

    def introduction(self) -> str:
        return self.five.text()

    def read_out(self) -> str:
        return "\n".join(card.text() for card in (self.five, self.play, *self._cards))

    @property
    def _game_in_play(self) -> str:
        return self._model.state.match.record.game

    @property
    def _puzzle_game(self) -> str:
        return self._practice.puzzle_source.game_or(self._game_in_play)

    def _prepare_puzzle(self) -> None:
        if self.isVisible():
            self._practice.puzzle_source.seek(self._puzzle_game)

    def _catch_up(self) -> None:
        self._learn.look_at_clock()
        self._practice.reload()

    def _present(self) -> None:
        mistakes, now = self._practice.mistakes, clock.now()
        self.play.present()
        self.mistakes.say(outlook_text(mistakes.outlook), available=bool(mistakes.due))
        self._mistake.present(read_puzzle(mistakes.due[0].puzzle) if mistakes.due else None)
        self._present_puzzles()
        midnight = (clock.start_of_day(now) + timedelta(days=1)).timestamp()
        self.alarm.start(round(1000 * max(1, min(midnight, mistakes.outlook.next_due or midnight) - now.timestamp())))

    def _present_puzzles(self) -> None:
        puzzle_source = self._practice.puzzle_source
        solved = tr("%n solved.", "puzzles", puzzle_source.solved) if puzzle_source.solved else ""
        self.puzzles.say(f"{tr('As many as you like, from any game, at your level.')} {solved}".strip())
        find = puzzle_source.next_up.get(self._puzzle_game)
        self._puzzle.present(find.puzzle if isinstance(find, Find) else None)

    def _open_five(self, day: date, place: int) -> None:
        try:
            five = five_of(day.toordinal())
        except Problem as problem:
            self._notices.post(Topic.SOLVER, explain(problem))
            return
        puzzles = DailySession(self._worker, self._learn.daily_log, day, five)
        puzzles.turn_to(place)
        self.go.emit(Solve(puzzles))

    def _open_mistakes(self) -> None:
        if not self._practice.mistakes.due:
            announce(self, self.mistakes.sentence.text())
            return
        puzzles = MistakeSession(self._worker, self._practice.mistakes)
        puzzles.advance()
        self.go.emit(Solve(puzzles))

    def _open_puzzles(self) -> None:
        puzzles = EndlessSession(self._worker, self._practice.puzzle_source, self._puzzle_game)
        puzzles.advance()
        self.go.emit(Solve(puzzles))

    def _analyse(self) -> None:
        self.go.emit(Analyse())
