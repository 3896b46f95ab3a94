"""Between the matches of a cup: who is next, the table, and in the end the champion."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import QWidget

from tictacdice.engine.cup import Cup, Fixture
from tictacdice.engine.errors import Problem
from tictacdice.model.analysis.worker import Priority, Worker
from tictacdice.model.messages.explain import explain
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.cups import Cups, is_between_computers, match_for, played_by_computers
from tictacdice.model.play.pacer import Beat, Pacer
from tictacdice.model.storage.preferences import Preferences
from tictacdice.model.storage.settings import Settings
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.destinations import PlayAs, To
from tictacdice.ui.games.registry import titles_of, words_for
from tictacdice.ui.pages.cup.table import CupTable
from tictacdice.ui.pages.cup.trophy import Trophy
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
from tictacdice.ui.widgets.text import CENTRE
from tictacdice.ui.words.titles import joined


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
        self.trophy = Trophy(body)
        self.trophy.setText(tr("The cup", "the trophy"))
        self.headline = Label(body, 36, bold=True, wrap=True, align=CENTRE)
        self.detail = Label(body, 17, dim=True, wrap=True, align=CENTRE)
        self.table = CupTable(body)
        self.fill(column(self.trophy, self.headline, self.detail, (self.table, 1), gap=8))
        self.end = Button(self, tr("End the cup"), size=16)
        self.drop_out = Button(self, tr("Drop out…", "a button: one of the players leaves the cup"), size=16)
        self.share = Button(self, tr("Share the cup"), size=16)
        self.go_on = Button(self, size=17)
        buttons = row((self.end, 2), (self.drop_out, 2), (self.share, 2), (self.go_on, 3), gap=10)
        self.pin_below(buttons)
        self.celebration = Celebration(self)

        self.go_on.clicked.connect(self._go_on)
        self.share.clicked.connect(self._share)
        self.drop_out.clicked.connect(self._ask_who_drops_out)
        self.end.clicked.connect(self._ask_before_ending)

    def open(self, cup: Cup) -> None:
        self._cup, self.game = cup, cup.game
        self._worker.cancel(self)
        waiting, champions = cup.stage.waiting, cup.champions
        by_computers = bool(waiting) and is_between_computers(cup, waiting[0])
        self.headline.setText(headline(cup))
        self.headline.player = 0 if champions else None
        self.detail.say(self._detail())
        self.table.present(cup, faces_in(cup, self._cups.players))
        self.trophy.setVisible(bool(champions))
        self.share.setVisible(not (waiting or champions))
        self.drop_out.setVisible(bool(waiting))
        self.end.setVisible(not champions)
        play = tr("Play", "a button: begin the next match")
        self.go_on.set_label(
            play if waiting else tr("Done") if champions else tr("Play off", "a button: play for the cup")
        )
        # One Space too many, after the last match, must not decide or clear away the cup.
        self.default_action = self._go_on if waiting else None
        self.go_on.set_state(available=not by_computers, primary=True)
        if by_computers:
            work = partial(played_by_computers, cup, waiting[0])
            self._worker.submit(Priority.MOVE, work, partial(self._take_result, waiting[0]), self)
        self._cheer()

    def read_out(self) -> str:
        return f"{self.headline.text().rstrip('!')}. {self.detail.text()} {self.table.text()}"

    def restyle(self) -> None:
        self.trophy.least = (40, 40) if look.low else (100, 100)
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
        if later:
            sentences.append(tr("After that: {match}.", "Ann against Bo").format(match=fixture_text(cup, later[0])))
        if len(stage.waiting) == len(stage.results):
            sentences.append(tr("A win is 2 points, and a draw is 1."))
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
        host, entry = self._preferences.player, self._cups.entry_for(self._cup, fixture)
        player = self._cups.owner_of(self._cup, fixture) or host
        if not entry.begun:
            self._cups.save(replace(self._cup, host=host.id))
        self.go.emit(PlayAs(player.id, entry))

    def _share(self) -> None:
        self._change(self._cup.sharing())

    def _ask_who_drops_out(self) -> None:
        names = {str(place): name_in(self._cup, place).replace("&", "&&") for place in self._cup.stage.entrants}
        pop_up_choices(self.drop_out, names, self._ask_before_dropping)

    def _ask_before_dropping(self, choice: QAction) -> None:
        place = int(choice.data())
        question = tr("Does {name} drop out?").format(name=name_in(self._cup, place))
        detail = tr("Their matches will no longer count in this cup, for them or for anyone else.")
        ask(self, question, detail, {tr("Drop out"): partial(self._change, self._cup.without(place))})

    def _ask_before_ending(self) -> None:
        detail = tr("Nobody will win it. To take it up later instead, just leave this page: it waits under New match.")
        ask(self, tr("End this cup now?"), detail, {tr("End the cup"): self._end})

    def _end(self) -> None:
        if self._cups.end(self._cup):
            self._worker.cancel(self)
            self.go.emit(To.PLAY)
