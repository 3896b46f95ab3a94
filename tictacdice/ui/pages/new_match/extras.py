"""The choices that stay folded away until they are wanted. One that is in use stays in view by itself."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tictacdice.engine.errors import Problem
from tictacdice.engine.levels import marks_of
from tictacdice.engine.record import MAX_SEED
from tictacdice.engine.registry import GAMES
from tictacdice.model.analysis.worker import Priority, Worker
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.last_setup import usual_starter
from tictacdice.model.play.odds import head_start_chances
from tictacdice.model.play.setup import Setup, new_entry, new_match
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.choices import HeadStart
from tictacdice.model.storage.preferences import Preferences
from tictacdice.model.storage.rows import Entry
from tictacdice.ui.games.registry import words_for
from tictacdice.ui.pages.new_match.even import EvenRows
from tictacdice.ui.widgets.button import Disclosure, Toggle
from tictacdice.ui.widgets.form import Form, TextField
from tictacdice.ui.widgets.label import Label
from tictacdice.ui.widgets.layouts import row
from tictacdice.ui.widgets.segments import Segments
from tictacdice.ui.words.titles import NAME_BESIDE_A_FIGURE, percent, short_name, side_names

_SIZES = ("0", "1", "2")


class Extras(QObject):
    changed = Signal()

    def __init__(self, preferences: Preferences, archive: Archive, worker: Worker, form: Form, parent: QWidget) -> None:
        super().__init__(parent)
        self._preferences, self._worker = preferences, worker
        self._form = form
        self._foot = QWidget(parent)
        self.unfolded = Disclosure(self._foot, tr("More ways to play"))
        self.make_it_even = Toggle(self._foot, tr("Make it even", "with a head start for the weaker side"))
        self._foot.setLayout(row((self.unfolded, 1), self.make_it_even, (None, 0), gap=4))
        form.add(self._foot, labelled=False)
        self.even = EvenRows(preferences.players, archive, parent)
        form.add(self.even, labelled=False)
        self._in_use: set[QWidget] = set()
        self.marker = Segments(parent, tr("Your marker"), [("X", "X"), ("O", "O")])
        starters = [("first", ""), ("second", ""), ("chance", tr("Chance", "decides who starts"))]
        self.starter = Segments(parent, tr("Who starts"), starters)
        self.lead = Segments(parent, tr("Head start"), [("", tr("Nobody")), ("0", ""), ("1", "")])
        self.size = Segments(parent, tr("How much"), [(size, "") for size in _SIZES])
        self.size_note = Label(parent, 13, dim=True, wrap=True)
        self.real_dice = Toggle(parent, tr("Real dice: we roll, and type in what they show"))
        self.adds_up = [Toggle(parent), Toggle(parent)]
        self.seed = TextField(parent, tr("Seed", "a text that fixes the dice"), MAX_SEED)
        self.seed.setPlaceholderText(tr("Optional: same seed, same dice"))
        for control in (self.marker, self.starter, self.lead, self.size, self.size_note):
            form.add(control, labelled=control is not self.size_note)
        for toggle in (self.real_dice, *self.adds_up):
            form.add(toggle, labelled=False)
        form.add(self.seed)
        for segments in (self.starter, self.lead, self.size):
            segments.chosen.connect(self.changed)
        for toggle in (self.unfolded, self.make_it_even, self.real_dice):
            toggle.clicked.connect(self.changed)
        self.even.changed.connect(self.changed)
        self.seed.textEdited.connect(self.changed)

    @property
    def head_start(self) -> HeadStart | None:
        return HeadStart(int(self.lead.value), int(self.size.value)) if self.lead.value else None

    def open(self, setup: Setup) -> None:
        self.real_dice.setChecked(setup.real_dice)
        self.seed.clear()
        self.unfolded.setChecked(False)
        self._in_use = set()
        self.recall_family(setup)

    def recall_family(self, setup: Setup) -> None:
        lead = None if setup.levels else setup.head_start
        self.make_it_even.setChecked(setup.levels is not None)
        self.marker.choose(setup.marker)
        self.starter.choose(setup.starter)
        self.lead.choose(str(lead.player) if lead else "")
        self.size.choose(str(lead.size if lead else 0))

    def recall_people(self, setup: Setup) -> None:
        entry = new_entry(setup)
        for side, toggle in enumerate(self.adds_up):
            toggle.setChecked(entry.match.seating.local[side] and self._preferences.adds_up(entry, side))

    def fit_sizes(self, game: str) -> None:
        count = len(GAMES[game].rules.head_starts(0))
        self.size.offer(_SIZES[:count] or _SIZES)
        if not count:
            self.lead.choose("")

    def evens_out(self, game: str) -> bool:
        return self.make_it_even.isChecked() and bool(marks_of(game))

    def adapt(self, setup: Setup, drawn_seed: str, *, offered: bool, for_a_new_cup: bool) -> None:
        rules, two_people = GAMES[setup.game].rules, setup.two_people
        by_hand = None if self.evens_out(setup.game) else setup.head_start
        wanted = {
            self.marker: rules.shared_board,
            self.starter: True,
            self.lead: bool(rules.head_starts(0)) and not self.evens_out(setup.game),
            self.size: by_hand is not None,
            self.size_note: by_hand is not None,
            self.real_dice: True,
            self.adds_up[0]: rules.dice > 1,
            self.adds_up[1]: rules.dice > 1 and two_people,
            self.seed: True,
        }
        # Hiding it would move the rows above it from under the pointer.
        self.seed.setEnabled(not setup.real_dice)
        self._form.show_row(self._foot, offered or for_a_new_cup)
        self.unfolded.setVisible(offered)
        self.make_it_even.setVisible(bool(marks_of(setup.game)))
        self._form.show_row(self.even, (offered or for_a_new_cup) and self.evens_out(setup.game))
        # One that is turned off stays until the form is next opened, so that it does not go from under the pointer.
        self._in_use |= self._changed_from_usual(setup)
        for control, shown in wanted.items():
            self._form.show_row(control, offered and shown and (self.unfolded.isChecked() or control in self._in_use))
        for side, name in enumerate(side_names(setup)):
            brief = short_name(name, NAME_BESIDE_A_FIGURE, among=side_names(setup))
            self.lead.buttons[str(side)].set_label(brief)
            self.starter.buttons[("first", "second")[side]].set_label(brief)
            label = tr("{name}: I add up myself") if two_people else tr("I add up myself")
            self.adds_up[side].set_label(label.format(name=short_name(name, among=side_names(setup))))
        if by_hand:
            self._label_sizes(setup, by_hand.player, drawn_seed)

    def apply_help(self, entry: Entry) -> None:
        for side, toggle in enumerate(self.adds_up):
            if entry.match.seating.local[side]:
                self._preferences.set_adds_up(entry, side, toggle.isChecked())

    def _changed_from_usual(self, setup: Setup) -> set[QWidget]:
        changed: dict[QWidget, bool] = {
            self.marker: setup.marker != "X",
            self.starter: setup.starter != usual_starter(setup.game),
            self.seed: bool(setup.seed),
            **dict.fromkeys((self.lead, self.size, self.size_note), self.head_start is not None),
        }
        ticked = {toggle for toggle in (self.real_dice, *self.adds_up) if toggle.isChecked()}
        return {control for control, is_changed in changed.items() if is_changed} | ticked

    def _label_sizes(self, setup: Setup, player: int, drawn_seed: str) -> None:
        match = new_match(setup, drawn_seed)
        words, figures = words_for(match), self._preferences.shows_figures
        for button, start in zip(self.size.buttons.values(), match.rules.head_starts(player), strict=False):
            label, meaning = words.head_start(start)
            button.set_label(label)
            button.set_note("…" if figures else "")
            forms = (
                tr("Under each choice are your chances, if both sides play perfectly."),
                tr("Under each choice are {name}’s chances, if both sides play perfectly."),
            )
            self.size_note.setText(f"{meaning} {words.about(player, *forms)}" if figures else meaning)
        self._worker.cancel(self)
        if not figures:
            return
        # A chosen seed has already picked the starter.
        starters = (0, 1) if setup.starter == "chance" and setup.seed is None else (match.record.first,)
        work = partial(head_start_chances, match, player, starters)
        self._worker.submit(Priority.ADVICE, work, self._show_chances, self)

    def _show_chances(self, chances: list[float] | Problem) -> None:
        notes = [""] * len(_SIZES) if isinstance(chances, Problem) else [percent(each, 1) for each in chances]
        for button, note in zip(self.size.buttons.values(), notes, strict=False):
            button.set_note(note)
