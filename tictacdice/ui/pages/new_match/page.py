"""The form for a new match."""

from collections.abc import Callable
from itertools import repeat
from typing import TYPE_CHECKING, cast

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from tictacdice.engine.cup import FEWEST_ENTRANTS, MOST_ENTRANTS, Cup, Entrant
from tictacdice.engine.fair_dice import new_seed
from tictacdice.engine.opponents import DEFAULT_OPPONENT, PERSON
from tictacdice.engine.record import Marker
from tictacdice.engine.registry import GAMES
from tictacdice.model.analysis.worker import Worker
from tictacdice.model.launch_request import Starter
from tictacdice.model.messages.names import name_key, usual_names
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.cups import Cups
from tictacdice.model.play.last_setup import last_setup, remember
from tictacdice.model.play.participants import Participant, last_pair
from tictacdice.model.play.setup import Setup, evened, new_entry, new_match
from tictacdice.model.play.standing import Standing, level_in
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.player_table import LONGEST_NAME
from tictacdice.model.storage.preferences import Preferences
from tictacdice.model.storage.rows import FRIEND
from tictacdice.model.storage.settings import Settings
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.destinations import Resume, To
from tictacdice.ui.games.registry import titles_of
from tictacdice.ui.pages.new_match.extras import Extras
from tictacdice.ui.pages.new_match.friend import FriendRows
from tictacdice.ui.pages.new_match.ladder import Ladder, RungNote
from tictacdice.ui.pages.new_match.people import PeoplePicker
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.button import Button
from tictacdice.ui.widgets.form import Form, TextField
from tictacdice.ui.widgets.label import Card, Label
from tictacdice.ui.widgets.layouts import column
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
        meeting: Callable[[], "Meeting"],
        settings: Settings,
        preferences: Preferences,
        archive: Archive,
        cups: Cups,
        worker: Worker,
        parent: QWidget,
    ) -> None:
        super().__init__(parent, tr("New match"))
        self._meeting, self._settings = meeting, settings
        self._preferences, self._archive = preferences, archive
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
        self.people = PeoplePicker(preferences.players, card)
        self._picked: dict[str, list[Participant]] = {}
        """For each way of playing."""
        for control in (self.against, self.games, self.opponent, self.about, self.name, self.people):
            form.add(control, labelled=control not in (self.opponent, self.about))
        self.cup_note = Label(card, 15, wrap=True)
        self.friend = FriendRows(form, card)
        self.extras = Extras(preferences, archive, worker, form, card)
        self.note = Label(self, 13, dim=True, wrap=True)
        self.start = Button(self, tr("Start"), size=17)
        self.start.set_state(primary=True)
        card.setLayout(column(self._heading, form, self.cup_note, gap=10, margin=18))
        self.fill_centred(card, _WIDEST)
        self.pin_below(column(self.note, self.start, gap=8))

        self.games.chosen.connect(self._change_game)
        self.against.chosen.connect(self._change_way)
        self.opponent.chosen.connect(self._adapt)
        self.people.changed.connect(self._recall_people)
        self.extras.changed.connect(self._adapt)
        self.friend.changed.connect(self._adapt)
        self.extras.make_it_even.clicked.connect(self._reveal_head_start)
        self.extras.unfolded.clicked.connect(self._reveal_more_ways)
        self.default_action = self._confirm
        self.start.clicked.connect(self._confirm)

    def open(self, family: str, *, with_friend: bool = False) -> None:
        values = self._settings.values
        setup, self._drawn_seed = last_setup(family, self._preferences), new_seed()
        self._family = family
        self.games.choose(setup.game)
        self._under_way = cup if (cup := self._cups.current()) and not cup.champions else None
        usual = _CUP if self._under_way else PERSON if setup.two_people else _COMPUTER
        self.against.choose(FRIEND if with_friend else usual)
        self.opponent.choose(setup.opponent if setup.opponent in self.opponent.buttons else DEFAULT_OPPONENT)
        self.friend.open(values.relay)
        self.extras.open(setup)
        self.area.verticalScrollBar().setValue(0)
        self._present_ladder()
        self.name.clear()
        own = self._preferences.player
        self._picked = {
            _COMPUTER: [Participant(player=own)],
            PERSON: last_pair(self._preferences, setup.levels if setup.two_people else None),
            _CUP: [Participant(player=own)],
        }
        self._change_way()

    def restyle(self) -> None:
        self._heading.setVisible(not look.compact)
        super().restyle()

    @property
    def _with_friend(self) -> bool:
        return self.against.value == FRIEND

    @property
    def _participants(self) -> list[Participant]:
        return [] if self.against.value == _CUP and self._under_way else self._picked.get(self.against.value, [])

    def _setup(self) -> Setup:
        extras, players, game = self.extras, self._preferences.players, self.games.value
        real_dice = extras.real_dice.isChecked()
        setup = Setup(
            game=game,
            opponent=self.opponent.value,
            names=(self._preferences.player.name, ""),
            marker=cast(Marker, extras.marker.value),
            starter=cast(Starter, extras.starter.value),
            seed=None if real_dice else extras.seed.typed or None,
            real_dice=real_dice,
            head_start=None if extras.evens_out(game) else extras.head_start,
        )
        first, second = self._picked[_COMPUTER][0], Participant(setup.opponent)
        if self.against.value == PERSON:
            first, second, *_ = *self._participants, Participant(), Participant()
            own, other = (player.id if (player := each.as_player(players)) else None for each in (first, second))
            setup = replace(
                setup, opponent=PERSON, names=(first.name(players), second.name(players)), seats=(own, other)
            )
        level, other_level = (extras.evens_out(game) and extras.even.level_of(each, game) for each in (first, second))
        return evened(setup, (level, other_level)) if level and other_level else setup

    def _entrants(self) -> tuple[Entrant, ...]:
        players, game, even = self._preferences.players, self.games.value, self.extras.even
        return tuple(
            Entrant(each.name(players), each.kind, (self.extras.evens_out(game) and even.level_of(each, game)) or "")
            for each in self._participants
        )

    def _change_way(self) -> None:
        if (way := self.against.value) in (PERSON, _CUP):
            self.people.present(self._picked[way], MOST_ENTRANTS if way == _CUP else 2, with_computers=way == _CUP)
        self._recall_people()

    def _change_game(self) -> None:
        if (family := GAMES[self.games.value].rules.family) != self._family:
            self._family = family
            self.extras.recall_family(last_setup(family, self._preferences))
        self._present_ladder()
        self._adapt()

    def _present_ladder(self) -> None:
        player, game = self._preferences.player, self.games.value
        self.opponent.present(Standing(self._archive, game).wins(), level_in(game, player, self._archive))
        self.extras.fit_sizes(self.games.value)

    def _recall_people(self) -> None:
        self.extras.recall_people(self._setup())
        self._adapt()

    def _adapt(self) -> None:
        setup, against = self._setup(), self.against.value
        new_cup = against == _CUP and not self._under_way
        wanted = {
            self.games: not (self._with_friend and self.friend.joining) and (against != _CUP or new_cup),
            self.opponent: against == _COMPUTER,
            self.about: against == _COMPUTER,
            self.name: self._with_friend and not self._preferences.player.name,
            self.people: against == PERSON or new_cup,
        }
        for control, shown in wanted.items():
            self._form.show_row(control, shown)
        self.cup_note.setVisible(against == _CUP)
        self.about.present(self.opponent)
        self.extras.adapt(setup, self._drawn_seed, offered=against in (_COMPUTER, PERSON), for_a_new_cup=new_cup)
        self.extras.even.ask(self._names() if self.extras.evens_out(setup.game) else {}, setup.game)
        self.extras.even.explain(setup if against in (_COMPUTER, PERSON) else None)
        self.friend.adapt(offered=self._with_friend)
        if self._with_friend:
            self.name.setPlaceholderText(tr("Friend"))
            self._present_meeting(self.friend.fault())
        elif against == _CUP:
            self._present_cup()
        else:
            play = tr("Play {name}", "a button: start a match against")
            label = play.format(name=opponent_title(setup.opponent)) if against == _COMPUTER else tr("Start")
            helped = new_match(setup, self._drawn_seed).record.assisted
            remark = tr("With these choices the match counts as played with help.") if helped else ""
            self._present_start(label, self._fault_of_pair(setup) if against == PERSON else "", remark)

    def _names(self) -> dict[Participant, str]:
        """As the questions about levels name them."""
        unnamed = usual_names(PERSON) if self.against.value == PERSON else repeat(tr("Guest"))
        players = self._preferences.players
        names = [each.name(players) or usual for each, usual in zip(self._participants, unnamed, strict=False)]
        alone = self.against.value == _COMPUTER
        return {
            each: "" if alone else short_name(name, among=names)
            for each, name in zip(self._participants, names, strict=True)
        }

    def _present_start(self, label: str, fault: str, remark: str = "") -> None:
        fault = fault or self.extras.even.unanswered
        self.start.set_label(label)
        self.start.set_state(available=not fault, primary=True)
        self.note.player = 1 if fault else None
        self.note.say(fault or remark)

    def _reveal_head_start(self) -> None:
        self.reveal(self.extras.even)

    def _reveal_more_ways(self) -> None:
        self.reveal(self.extras.real_dice)

    def _fault_of_pair(self, setup: Setup) -> str:
        twice = setup.seats[0] is not None and setup.seats[0] == setup.seats[1]
        return tr("Pick two different people.") if twice or len(self._participants) < 2 else ""

    def _present_cup(self) -> None:
        if cup := self._under_way:
            still_in = [player_name(cup.entrants[each].name, cup.entrants[each].kind) for each in cup.stage.entrants]
            names = listed([short_name(name, among=still_in) for name in still_in])
            self.cup_note.setText(tr("A cup is under way for {names}.").format(names=names))
            self._present_start(tr("Back to the cup"), "")
        else:
            self.cup_note.setText(tr("Everyone plays everyone once. Players, guests and computers can all take part."))
            self._present_start(tr("Start the cup"), _fault_of_cup(self._entrants()))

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

    def _confirm(self) -> None:
        if self._with_friend:
            self._meet()
        elif not self.start.available:
            announce(self, self.note.text())
        elif self.against.value == _CUP:
            if not self._under_way:
                self._cups.begin(self.games.value, self._entrants())
                self.extras.even.keep_answers()
            self.go.emit(To.CUP)
        else:
            self._begin()

    def _begin(self) -> None:
        setup = self._setup()
        entry = new_entry(setup, self._drawn_seed)
        remember(setup, self._preferences)
        self.extras.apply_help(entry)
        self.extras.even.keep_answers()
        self.go.emit(Resume(entry))


def _fault_of_cup(entrants: tuple[Entrant, ...]) -> str:
    if not all(entrant.name for entrant in entrants):
        return tr("Type a name for each guest.")
    if len({(entrant.kind, name_key(entrant.name)) for entrant in entrants}) < len(entrants):
        return tr("Each name can be in the cup only once.")
    return tr("Pick three to six faces.") if len(entrants) < FEWEST_ENTRANTS else ""
