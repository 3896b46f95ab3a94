"""The form for a new match."""

from typing import cast

from PySide6.QtWidgets import QWidget

from tictacdice.engine.fair_dice import new_seed
from tictacdice.engine.opponents import DEFAULT_OPPONENT, offered_kinds
from tictacdice.engine.record import Marker
from tictacdice.engine.registry import GAMES, families, games_of
from tictacdice.model.analysis.worker import Worker
from tictacdice.model.launch_request import Starter
from tictacdice.model.messages.names import usual_names
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.last_setup import last_setup, remember, with_people
from tictacdice.model.play.setup import Setup, new_entry, new_match
from tictacdice.model.storage.open_matches import OpenMatches
from tictacdice.model.storage.player_table import LONGEST_NAME
from tictacdice.model.storage.preferences import Preferences
from tictacdice.model.storage.rows import FRIEND
from tictacdice.model.storage.settings import Settings
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.games.registry import titles_of
from tictacdice.ui.pages.friends.meeting import Meeting
from tictacdice.ui.pages.new_match.extras import Extras, starter_choice
from tictacdice.ui.pages.new_match.friend import FriendRows
from tictacdice.ui.pages.new_match.opponents import Opponents
from tictacdice.ui.pages.new_match.person import PersonField
from tictacdice.ui.play.destinations import Resume, To
from tictacdice.ui.play.leaving import ask_before_leaving
from tictacdice.ui.play.titles import NAME_BESIDE_A_FIGURE, opponent_note, opponent_title, short_name, side_names
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.button import Button
from tictacdice.ui.widgets.form import Form, TextField
from tictacdice.ui.widgets.label import Card, Label
from tictacdice.ui.widgets.layouts import column, row
from tictacdice.ui.widgets.scrolling import ScrollingPage
from tictacdice.ui.widgets.segments import Segments

_WIDEST = 680


class NewMatchPage(ScrollingPage):
    def __init__(
        self,
        matches: OpenMatches,
        meeting: Meeting,
        settings: Settings,
        preferences: Preferences,
        worker: Worker,
        parent: QWidget,
    ) -> None:
        super().__init__(parent, tr("New match"))
        self._matches, self._meeting, self._settings = matches, meeting, settings
        self._preferences, self._drawn_seed = preferences, ""
        card, form = Card(self.content), Form()
        self._form = form
        self._heading = Label(card, 24, tr("New match"), bold=True)
        self.family = Segments(card, tr("Game"), [(family, titles_of(family).full) for family in families()])
        self.variant = Segments(card, tr("Board"), [(game, titles_of(game).in_family) for game in GAMES])
        kinds = [(kind, opponent_title(kind)) for kind in offered_kinds()]
        self.opponent = Opponents(card, tr("Opponent"), [*kinds, (FRIEND, tr("A friend elsewhere"))])
        self.name = TextField(card, tr("Your name"), LONGEST_NAME)
        self.names = [
            PersonField(preferences.players, label, guest, card)
            for label, guest in zip((tr("First player"), tr("Second player")), usual_names("human"), strict=True)
        ]
        self.marker = Segments(card, tr("Your marker"), [("X", "X"), ("O", "O")])
        self.starter = starter_choice(card)
        for control in (self.family, self.variant, self.opponent, self.name, *self.names, self.marker, self.starter):
            form.add(control)
        self.friend = FriendRows(form, card)
        self.extras = Extras(preferences, worker, form, card)
        self.note = Label(self, 13, dim=True, wrap=True)
        self.start = Button(self, tr("Start"), size=17)
        self.start.set_state(primary=True)
        self.cancel = Button(self, tr("Cancel"), size=17)
        card.setLayout(column(self._heading, form, gap=10, margin=18))
        self.fill_centred(card, _WIDEST)
        self.pin_below(column(self.note, row((self.start, 1), (self.cancel, 1)), gap=8))

        self.family.chosen.connect(self._recall_family)
        self.opponent.chosen.connect(self._recall_people)
        for segments in (self.variant, self.starter):
            segments.chosen.connect(self._adapt)
        for field in self.names:
            field.editTextChanged.connect(self._adapt)
            field.currentIndexChanged.connect(self._recall_people)
        self.extras.changed.connect(self._adapt)
        self.friend.changed.connect(self._adapt)
        self.default_action = self._confirm
        self.start.clicked.connect(self._confirm)
        self.cancel.clicked.connect(self._cancel)

    def open(self, family: str, *, with_friend: bool = False) -> None:
        values = self._settings.values
        setup, self._drawn_seed = last_setup(family, self._preferences), new_seed()
        self.family.choose(family)
        self.opponent.choose(FRIEND if with_friend else setup.opponent)
        self.friend.open(values.relay)
        self.extras.open(setup)
        self.area.verticalScrollBar().setValue(0)
        self._recall_family()
        self.name.clear()
        for field, name in zip(self.names, with_people(Setup(opponent="human"), self._preferences).names, strict=True):
            field.present(name)
        self._recall_people()

    def restyle(self) -> None:
        self._heading.setVisible(not look.compact)
        super().restyle()

    @property
    def _with_friend(self) -> bool:
        return self.opponent.value == FRIEND

    def _setup(self) -> Setup:
        extras, game = self.extras, self.variant.value
        two_people, real_dice = self.opponent.value == "human", extras.real_dice.isChecked()
        first, second = (field.player.id if field.player else None for field in self.names)
        return Setup(
            game=game,
            opponent=DEFAULT_OPPONENT if self._with_friend else self.opponent.value,
            names=(self.names[0].name, self.names[1].name) if two_people else (self._preferences.player.name, ""),
            seats=(first, second) if two_people else (None, None),
            marker=cast(Marker, self.marker.value),
            starter=cast(Starter, (self.starter if GAMES[game].rules.shared_board else extras.starter).value),
            seed=None if real_dice else extras.seed.typed or None,
            real_dice=real_dice,
            head_start=extras.head_start,
        )

    def _recall_family(self) -> None:
        setup = last_setup(self.family.value, self._preferences)
        self.variant.choose(setup.game)
        self.variant.offer(games_of(self.family.value))
        self.marker.choose(setup.marker)
        self.starter.choose(setup.starter)
        self.extras.recall_family(setup)
        self._adapt()

    def _recall_people(self) -> None:
        self.extras.recall_people(self._setup())
        self._adapt()

    def _adapt(self) -> None:
        self.extras.fit_sizes(self.variant.value)
        setup = self._setup()
        shared_board, two_people = GAMES[setup.game].rules.shared_board, setup.opponent == "human"
        wanted = {
            self.variant: len(games_of(self.family.value)) > 1,
            self.name: self._with_friend and not self._preferences.player.name,
            self.names[0]: two_people,
            self.names[1]: two_people,
            self.marker: shared_board and not self._with_friend,
            self.starter: shared_board and not self._with_friend,
        }
        for control, shown in wanted.items():
            self._form.setRowVisible(control, shown)
        for value, name in zip(("first", "second"), side_names(setup), strict=True):
            self.starter.buttons[value].set_label(short_name(name, NAME_BESIDE_A_FIGURE))
        self.extras.adapt(setup, self._drawn_seed, offered=not self._with_friend)
        self.friend.adapt(offered=self._with_friend)
        if self._with_friend:
            self.name.setPlaceholderText(tr("Friend"))
            self._present_meeting(self.friend.fault())
            return
        self.start.set_label(tr("Start"))
        self.start.set_state(available=not self._is_one_person_twice(), primary=True)
        self.note.player = None if self.start.available else 1
        if not self.start.available:
            self.note.setText(tr("Pick two different people."))
            return
        helped = new_match(setup, self._drawn_seed).record.assisted
        self.note.setText(
            tr("With these choices the match counts as played with help.") if helped else opponent_note(setup.opponent)
        )

    def _is_one_person_twice(self) -> bool:
        first, second = self._setup().seats
        return first is not None and first == second

    def _present_meeting(self, fault: str) -> None:
        joining = self.friend.joining
        self.start.set_label(tr("Join") if joining else tr("Invite"))
        self.start.set_state(available=not self.friend.fault(finished=True), primary=True)
        if fault != self.note.text():
            announce(self, fault)
        self.note.player = 1 if fault else None
        self.note.setText(
            fault or (tr("Your friend’s invitation names the game.") if joining else opponent_note(FRIEND))
        )

    def _meet(self) -> None:
        if fault := self.friend.fault(finished=True):
            self._present_meeting(fault)
            return
        players, name = self._preferences.players, self.name.typed
        if name and not self._preferences.player.name and not players.named(name):
            players.rename(self._preferences.player, name, self._preferences.player.picture)
        if self.friend.joining:
            self._meeting.join(self.friend.code())
        else:
            self._settings.update(relay=self.friend.relay.typed)
            self._meeting.invite(self.variant.value, self.friend.code())

    def _cancel(self) -> None:
        self.go.emit(To.BACK)

    def _confirm(self) -> None:
        if self._with_friend:
            self._meet()
        elif self.start.available:
            ask_before_leaving(self, self._matches, self.family.value, self._begin)

    def _begin(self) -> None:
        setup = self._setup()
        entry = new_entry(setup, self._drawn_seed)
        remember(setup, self._preferences)
        self.extras.apply_help(entry)
        self.go.emit(Resume(entry))
