"""The form for a new match."""

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from PySide6.QtWidgets import QWidget

from tictacdice.engine.cup import Cup
from tictacdice.engine.fair_dice import new_seed
from tictacdice.engine.opponents import DEFAULT_OPPONENT, PERSON
from tictacdice.engine.record import Marker
from tictacdice.engine.registry import GAMES
from tictacdice.model.analysis.worker import Worker
from tictacdice.model.launch_request import Starter
from tictacdice.model.messages.names import usual_names
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.cups import Cups
from tictacdice.model.play.last_setup import last_setup, remember, with_people
from tictacdice.model.play.setup import Setup, evened, new_entry, new_match
from tictacdice.model.play.standing import Standing
from tictacdice.model.storage.database import Database
from tictacdice.model.storage.open_matches import OpenMatches
from tictacdice.model.storage.player_table import LONGEST_NAME
from tictacdice.model.storage.preferences import Preferences
from tictacdice.model.storage.rows import FRIEND
from tictacdice.model.storage.settings import Settings
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.destinations import Resume, To
from tictacdice.ui.games.registry import titles_of
from tictacdice.ui.pages.new_match.entrants import EntrantRows
from tictacdice.ui.pages.new_match.even import USUAL_LEVEL
from tictacdice.ui.pages.new_match.extras import Extras
from tictacdice.ui.pages.new_match.friend import FriendRows
from tictacdice.ui.pages.new_match.ladder import Ladder, RungNote
from tictacdice.ui.pages.new_match.person import PersonField
from tictacdice.ui.play.leaving import ask_before_leaving
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.button import Button
from tictacdice.ui.widgets.form import Form, TextField
from tictacdice.ui.widgets.label import Card, Label
from tictacdice.ui.widgets.layouts import column, row
from tictacdice.ui.widgets.scrolling import ScrollingPage
from tictacdice.ui.widgets.segments import Segments
from tictacdice.ui.words.titles import listed, opponent_note, opponent_title, player_name, short_name

if TYPE_CHECKING:
    from tictacdice.ui.pages.friends.meeting import Meeting

_WIDEST = 880
_COMPUTER, _CUP = "computer", "cup"


class NewMatchPage(ScrollingPage):
    def __init__(
        self,
        matches: OpenMatches,
        meeting: Callable[[], "Meeting"],
        settings: Settings,
        preferences: Preferences,
        database: Database,
        cups: Cups,
        worker: Worker,
        parent: QWidget,
    ) -> None:
        super().__init__(parent, tr("New match"))
        self._matches, self._meeting, self._settings = matches, meeting, settings
        self._preferences, self._database = preferences, database
        self._drawn_seed, self._family = "", next(iter(GAMES))
        self._cups = cups
        self._under_way: Cup | None = None
        card, form = Card(self.content), Form()
        self._form = form
        self._heading = Label(card, 24, tr("New match"), bold=True)
        ways = [
            (_COMPUTER, tr("The computer")),
            (PERSON, tr("Someone here", "an opponent: another person at this computer")),
            (_CUP, tr("A cup", "a small tournament")),
            (FRIEND, tr("A friend elsewhere", "one who is at another computer")),
        ]
        self.against = Segments(card, tr("Against", "whom to play"), ways)
        self.games = Segments(card, tr("Game"), [(game, titles_of(game).full) for game in GAMES])
        self.opponent, self.about = Ladder(card), RungNote(card)
        self.name = TextField(card, tr("Your name"), LONGEST_NAME)
        self.names = [
            PersonField(preferences.players, label, guest, card)
            for label, guest in zip((tr("First player"), tr("Second player")), usual_names(PERSON), strict=True)
        ]
        for control in (self.against, self.games, self.opponent, self.about, self.name, *self.names):
            form.add(control, labelled=control not in (self.opponent, self.about))
        self.cup_note = Label(card, 15, wrap=True)
        self._card = card
        self._entrants: EntrantRows | None = None
        self.friend = FriendRows(form, card)
        self.extras = Extras(preferences, worker, form, card)
        self.note = Label(self, 13, dim=True, wrap=True)
        self.start = Button(self, tr("Start"), size=17)
        self.start.set_state(primary=True)
        self.cancel = Button(self, tr("Cancel"), size=17)
        card.setLayout(column(self._heading, form, self.cup_note, gap=10, margin=18))
        self.fill_centred(card, _WIDEST)
        self.pin_below(column(self.note, row((self.start, 1), (self.cancel, 1)), gap=8))

        self.games.chosen.connect(self._change_game)
        self.against.chosen.connect(self._recall_people)
        self.opponent.chosen.connect(self._adapt)
        for field in self.names:
            field.editTextChanged.connect(self._adapt)
            field.currentIndexChanged.connect(self._recall_people)
        self.extras.changed.connect(self._adapt)
        self.friend.changed.connect(self._adapt)
        self.extras.even.toggle.clicked.connect(self._reveal_head_start)
        self.extras.unfolded.clicked.connect(self._reveal_more_ways)
        self.default_action = self._confirm
        self.start.clicked.connect(self._confirm)
        self.cancel.clicked.connect(self._cancel)

    def open(self, family: str, *, with_friend: bool = False) -> None:
        values = self._settings.values
        setup, self._drawn_seed = last_setup(family, self._preferences), new_seed()
        self._family = family
        self.games.choose(setup.game)
        self._under_way = cup if (cup := self._cups.current()) and not cup.champions else None
        usual = _CUP if self._under_way else PERSON if setup.two_people else _COMPUTER
        self.against.choose(FRIEND if with_friend else usual)
        if self._entrants:
            self._entrants.open(self._preferences.player)
        self.opponent.choose(setup.opponent if setup.opponent in self.opponent.buttons else DEFAULT_OPPONENT)
        self.friend.open(values.relay)
        self.extras.open(setup)
        self.area.verticalScrollBar().setValue(0)
        self._present_ladder()
        self.name.clear()
        for field, name in zip(self.names, with_people(Setup(opponent=PERSON), self._preferences).names, strict=True):
            field.present(name)
        self._recall_people()

    def restyle(self) -> None:
        self._heading.setVisible(not look.compact)
        super().restyle()

    @property
    def entrants(self) -> EntrantRows:
        """Made when first wanted, since its twelve lists would slow the page's opening."""
        if self._entrants is None:
            players, after = self._preferences.players, self.extras.unfolded
            self._entrants = EntrantRows(players, self._database, self._form, after, self._card)
            self._entrants.open(self._preferences.player)
            self._entrants.changed.connect(self._adapt)
        return self._entrants

    @property
    def _with_friend(self) -> bool:
        return self.against.value == FRIEND

    def _seats(self) -> tuple[int | None, int | None]:
        first, second = (field.player.id if field.player else None for field in self.names)
        return (first, second) if self.against.value == PERSON else (None, None)

    def _setup(self) -> Setup:
        extras, two_people = self.extras, self.against.value == PERSON
        real_dice = extras.real_dice.isChecked()
        setup = Setup(
            game=self.games.value,
            opponent=PERSON if two_people else self.opponent.value,
            names=(self.names[0].name, self.names[1].name) if two_people else (self._preferences.player.name, ""),
            seats=self._seats(),
            marker=cast(Marker, extras.marker.value),
            starter=cast(Starter, extras.starter.value),
            seed=None if real_dice else extras.seed.typed or None,
            real_dice=real_dice,
            head_start=extras.head_start,
        )
        levels = extras.even.levels_in(setup.game, setup.opponent)
        return evened(setup, levels) if levels else setup

    def _change_game(self) -> None:
        if (family := GAMES[self.games.value].rules.family) != self._family:
            self._family = family
            self.extras.recall_family(last_setup(family, self._preferences))
        self._present_ladder()
        self._adapt()

    def _present_ladder(self) -> None:
        self.opponent.present(Standing(self._database, self._preferences.player.id, self.games.value))
        self.extras.fit_sizes(self.games.value)

    def _suggest_levels(self) -> None:
        """A level that the matches do not tell is the one last picked."""
        people = self._seats() if self.against.value == PERSON else (self._preferences.player.id, None)
        last = last_setup(self._family, self._preferences).levels or (USUAL_LEVEL, USUAL_LEVEL)
        for choice, person, unknown in zip(self.extras.even.levels, people, last, strict=True):
            choice.suggest(self._database, person, self.games.value, unknown)

    def _recall_people(self) -> None:
        self.extras.recall_people(self._setup())
        self._adapt()

    def _adapt(self) -> None:
        self._suggest_levels()
        setup, against = self._setup(), self.against.value
        wanted = {
            self.games: not (self._with_friend and self.friend.joining) and not (against == _CUP and self._under_way),
            self.opponent: against == _COMPUTER,
            self.about: against == _COMPUTER,
            self.name: self._with_friend and not self._preferences.player.name,
            self.names[0]: against == PERSON,
            self.names[1]: against == PERSON,
        }
        for control, shown in wanted.items():
            self._form.show_row(control, shown)
        self.cup_note.setVisible(against == _CUP)
        self.about.present(self.opponent)
        self.extras.adapt(setup, self._drawn_seed, offered=against in (_COMPUTER, PERSON))
        if (new_cup := against == _CUP and not self._under_way) or self._entrants:
            self.entrants.adapt(setup.game, offered=new_cup)
        self.friend.adapt(offered=self._with_friend)
        if self._with_friend:
            self.name.setPlaceholderText(tr("Friend"))
            self._present_meeting(self.friend.fault())
            return
        if against == _CUP:
            self._present_cup()
            return
        play = tr("Play {name}", "a button: begin a match against this opponent")
        self.start.set_label(play.format(name=opponent_title(setup.opponent)) if against == _COMPUTER else tr("Start"))
        self.start.set_state(available=not self._is_one_person_twice(), primary=True)
        self.note.player = None if self.start.available else 1
        if not self.start.available:
            self.note.say(tr("Pick two different people."))
        elif new_match(setup, self._drawn_seed).record.assisted:
            self.note.say(tr("With these choices the match counts as played with help."))
        else:
            self.note.say("")

    def _reveal_head_start(self) -> None:
        self.reveal(self.extras.even.note)

    def _reveal_more_ways(self) -> None:
        self.reveal(self.extras.real_dice)

    def _is_one_person_twice(self) -> bool:
        first, second = self._seats()
        return first is not None and first == second

    def _present_cup(self) -> None:
        cup, fault = self._under_way, "" if self._under_way else self.entrants.fault()
        if cup:
            names = listed([short_name(player_name(each.name, each.kind)) for each in cup.entrants])
            self.cup_note.setText(tr("A cup is under way for {names}.").format(names=names))
        else:
            self.cup_note.setText(tr("Everyone plays everyone once. Players, guests and computers can all take part."))
        self.start.set_label(tr("Back to the cup") if cup else tr("Start the cup"))
        self.start.set_state(available=not fault, primary=True)
        self.note.player = None
        self.note.say(fault)

    def _present_meeting(self, fault: str) -> None:
        joining = self.friend.joining
        self.start.set_label(
            tr("Join", "a button: accept a friend's invitation")
            if joining
            else tr("Invite", "a button: make a code to send to a friend")
        )
        self.start.set_state(available=not self.friend.fault(finished=True), primary=True)
        if fault != self.note.text():
            announce(self, fault)
        self.note.player = 1 if fault else None
        self.note.say(fault or (tr("Your friend’s invitation names the game.") if joining else opponent_note(FRIEND)))

    def _meet(self) -> None:
        if fault := self.friend.fault(finished=True):
            self._present_meeting(fault)
            return
        players, name = self._preferences.players, self.name.typed
        if name and not self._preferences.player.name and not players.named(name):
            players.rename(self._preferences.player, name, self._preferences.player.picture)
        if self.friend.joining:
            self._meeting().join(self.friend.code())
        else:
            self._settings.update(relay=self.friend.relay.typed)
            self._meeting().invite(self.games.value, self.friend.code())

    def _cancel(self) -> None:
        self.go.emit(To.BACK)

    def _confirm(self) -> None:
        if self._with_friend:
            self._meet()
        elif not self.start.available:
            announce(self, self.note.text())
        elif self.against.value == _CUP:
            if not self._under_way:
                self._cups.begin(self.games.value, self.entrants.entrants())
            self.go.emit(To.CUP)
        else:
            ask_before_leaving(self, self._matches, self._family, self._begin)

    def _begin(self) -> None:
        setup = self._setup()
        entry = new_entry(setup, self._drawn_seed)
        remember(setup, self._preferences)
        self.extras.apply_help(entry)
        self.go.emit(Resume(entry))
