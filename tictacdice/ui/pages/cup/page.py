"""Between the matches of a cup: who is next, the table, and in the end the champion."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import QWidget

from tictacdice.engine.cup import MOST_ENTRANTS, Cup, Fixture
from tictacdice.engine.errors import Problem
from tictacdice.model.analysis.worker import Priority, Worker
from tictacdice.model.messages.explain import explain
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.cups import Cups, is_between_computers, match_for, played_by_computers
from tictacdice.model.play.pacer import Beat, Pacer
from tictacdice.model.storage.preferences import Preferences
from tictacdice.model.storage.settings import Settings
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.destinations import ChangeEntrant, PlayAs, To
from tictacdice.ui.games.registry import titles_of, words_for
from tictacdice.ui.pages.cup.champions import Champions
from tictacdice.ui.pages.cup.table import CupTable
from tictacdice.ui.pages.cup.words import faces_in, fixture_text, headline, name_in
from tictacdice.ui.pages.new_match.even import head_start_text
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.button import Button
from tictacdice.ui.widgets.celebration import Celebration
from tictacdice.ui.widgets.choice_menu import pop_up_choices
from tictacdice.ui.widgets.dialogs import ask
from tictacdice.ui.widgets.label import Label
from tictacdice.ui.widgets.layouts import column, row
from tictacdice.ui.widgets.scrolling import ScrollingPage
from tictacdice.ui.widgets.segments import Segments
from tictacdice.ui.widgets.text import CENTRE
from tictacdice.ui.words.titles import joined

_FIRST, _LAST = "first", "last"
_PLAY, _DRAW = "play", "draw"


class CupPage(ScrollingPage):
    is_read_on_arrival = True
    _cup: Cup

    def __init__(
        self, cups: Cups, preferences: Preferences, settings: Settings, pacer: Pacer, worker: Worker, parent: QWidget
    ) -> None:
        super().__init__(parent, tr("A cup", "a small tournament"))
        self._cups, self._preferences, self._settings = cups, preferences, settings
        self._pacer, self._worker, self._cheered = pacer, worker, ""
        body = self.content
        self.trophy = Champions(body)
        self.trophy.setText(tr("The cup", "the trophy"))
        self.headline = Label(body, 36, bold=True, wrap=True, align=CENTRE)
        self.after_that = Label(body, 28, wrap=True, align=CENTRE)
        self.detail = Label(body, 17, dim=True, wrap=True, align=CENTRE)
        self.stages = Segments(body, tr("Table"), [(_FIRST, tr("The cup", "the trophy")), (_LAST, tr("Play-off"))])
        self.table = CupTable(body)
        self._picked: Fixture | None = None
        above = self.trophy, self.headline, self.after_that, self.detail, self.stages
        self.fill(column(*above, (self.table, 100), None, gap=8))
        self.end = Button(self, tr("End the cup"), size=16)
        self.add = Button(self, tr("Add someone", "a button: to a cup that has begun"), size=16)
        self.share = Button(self, tr("Share the cup"), size=16)
        self.go_on = Button(self, size=17)
        buttons = row((self.end, 2), (self.add, 2), (self.share, 2), (self.go_on, 3), gap=10)
        self.pin_below(buttons)
        self.celebration = Celebration(self)

        self.go_on.clicked.connect(self._go_on)
        self.share.clicked.connect(self._share)
        self.add.clicked.connect(self._add)
        self.stages.chosen.connect(self._present_table)
        self.table.entrant_picked.connect(self._change_entrant)
        self.table.fixture_picked.connect(self._offer_results)
        self.end.clicked.connect(self._ask_before_ending)

    def open(self, cup: Cup) -> None:
        self._cup, self.game = cup, cup.game
        self._worker.cancel(self)
        waiting, champions = cup.stage.waiting, cup.champions
        by_computers = bool(waiting) and is_between_computers(cup, waiting[0])
        self.headline.setText(headline(cup))
        self.headline.player = 0 if champions else None
        self.detail.say(self._detail())
        after = tr("After that: {match}.", "Ann against Bo")
        self.after_that.say(after.format(match=fixture_text(cup, waiting[1])) if waiting[1:] else "")
        self.stages.setVisible(len(cup.stages) > 1)
        self.stages.choose(_LAST)
        self._present_table()
        self.trophy.faces = [face for place, face in enumerate(faces_in(cup, self._cups.players)) if place in champions]
        self.trophy.setVisible(bool(champions))
        self.share.setVisible(not (waiting or champions))
        self.add.setVisible(bool(waiting) and not cup.stage.number and len(cup.entrants) < MOST_ENTRANTS)
        self.end.setVisible(not champions)
        play = tr("Play", "a button or a tab: begin a match")
        self.go_on.set_label(
            play if waiting else tr("Done") if champions else tr("Play off", "a button: play for the cup")
        )
        # One Space too many, after the last match, must not decide or clear away the cup.
        self.default_action = self._go_on if waiting else None
        self.go_on.set_state(available=not by_computers, primary=True)
        if by_computers:
            self._play(waiting[0])
        self._cheer()

    def read_out(self) -> str:
        rest = (part.text() for part in (self.after_that, self.detail, self.table))
        return " ".join(filter(None, [f"{self.headline.text().rstrip('!')}.", *rest]))

    def restyle(self) -> None:
        self.trophy.least = (0, 56) if look.low else (0, 130)
        super().restyle()

    def showEvent(self, event: QShowEvent) -> None:
        self._cheer()

    def _detail(self) -> str:
        cup, stage = self._cup, self._cup.stage
        if not stage.waiting:
            return "" if cup.champions else tr("They can play for the cup, or share it.")
        fixture, *later = stage.waiting
        sentences = []
        if not is_between_computers(cup, fixture) and (start := (match := match_for(cup, fixture)).record.start):
            side = int(start in match.rules.head_starts(1))
            sentences.append(head_start_text(start, side, words_for(match), by_name=True))
        if len(stage.waiting) == len(stage.results):
            sentences.append(tr("A win is 2 points, and a draw is 1. Pick a square or a name to change it."))
        count = tr("Match {number} of {matches}.").format(
            number=len(stage.results) - len(later), matches=len(stage.results)
        )
        return joined(titles_of(cup.game).full, " ".join([count, *sentences]))

    def _cheer(self) -> None:
        if self.isVisible() and self._cup.champions and self._cheered != self._cup.uid:
            self._cheered = self._cup.uid
            if not self._settings.values.reduced_motion:
                self.celebration.start(self._pacer.duration(Beat.CELEBRATION))

    def _change(self, cup: Cup) -> None:
        self._cups.save(cup)
        self.open(self._cups.current() or cup)
        announce(self, self.read_out() if self.isVisible() else "")

    def _take_result(self, fixture: Fixture, winner: int | Problem | None) -> None:
        if isinstance(winner, Problem):
            self.detail.say(explain(winner))
        else:
            self._change(self._cup.with_result(fixture, winner))

    def _go_on(self) -> None:
        if self._cup.champions:
            self._end()
        elif not self._cup.stage.waiting:
            self._change(self._cup.playing_off())
        elif self.go_on.available:
            self._play(self._cup.stage.waiting[0])

    def _play(self, fixture: Fixture) -> None:
        if is_between_computers(self._cup, fixture):
            work = partial(played_by_computers, self._cup, fixture)
            self._worker.submit(Priority.MOVE, work, partial(self._take_result, fixture), self)
            return
        host, entry = self._preferences.player, self._cups.entry_for(self._cup, fixture)
        player = self._cups.owner_of(self._cup, fixture) or host
        if not entry.begun:
            self._cups.save(replace(self._cup, host=host.id))
        self.go.emit(PlayAs(player.id, entry))

    def _share(self) -> None:
        self._change(self._cup.sharing())

    def _present_table(self) -> None:
        if self.table.isAncestorOf(self.focusWidget()):
            self.take_focus()
        stage = self._cup.stages[0 if self.stages.value == _FIRST else -1]
        self.table.present(self._cup, stage, faces_in(self._cup, self._cups.players))

    def _add(self) -> None:
        self._change_entrant(len(self._cup.entrants))

    def _change_entrant(self, place: int) -> None:
        self.go.emit(ChangeEntrant(place))

    def _offer_results(self, fixture: Fixture) -> None:
        self._picked = fixture
        choices = {} if fixture.key in self._cup.results else {_PLAY: tr("Play now")}
        for side in fixture.sides:
            choices[str(side)] = tr("{name} won").format(name=name_in(self._cup, side)).replace("&", "&&")
        pop_up_choices(self.table.square_of(fixture), choices | {_DRAW: tr("A draw")}, self._take_choice)

    def _take_choice(self, choice: QAction) -> None:
        if fixture := self._picked:
            if choice.data() == _PLAY:
                self._play(fixture)
            else:
                self._change(self._cup.with_result(fixture, None if choice.data() == _DRAW else int(choice.data())))

    def _ask_before_ending(self) -> None:
        detail = tr("Nobody will win it. To resume it later instead, just leave this page: it waits under New match.")
        ask(self, tr("End this cup now?"), detail, {tr("End the cup"): self._end})

    def _end(self) -> None:
        if self._cups.end(self._cup):
            self._worker.cancel(self)
            self.go.emit(To.PLAY)
