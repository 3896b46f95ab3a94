"""The choices for a new match."""

from typing import cast, get_args

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from tictacdice.engine.games import GAMES, families
from tictacdice.engine.record import MAX_SEED, Marker
from tictacdice.model.launch_request import OpponentKind, Starter
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.setup import Setup, default_names
from tictacdice.ui.play.titles import board_title, game_title, opponent_title, short_name
from tictacdice.ui.shell.navigator import Navigator
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, columns, inset, place_all, rows
from tictacdice.ui.widgets.button import PRESS_KEYS, Button, Segments
from tictacdice.ui.widgets.dialogs import ask_before_leaving
from tictacdice.ui.widgets.label import Card, Label
from tictacdice.ui.widgets.repeats import is_held
from tictacdice.ui.widgets.scrolling import ScrollingPage
from tictacdice.ui.widgets.text import font_of

_LONGEST_TYPED_NAME = 60


def _typed(field: QLineEdit) -> str:
    # A length limit can cut an emoji in two, which leaves text that cannot be stored.
    return field.text().encode(errors="ignore").decode().strip()


class NewMatchPage(ScrollingPage):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator.host, tr("New match"))
        self._navigator = navigator
        body = self.content
        self._card = Card(body)
        self._heading = Label(body, 24, bold=True)
        self._heading.setText(tr("New match"))
        self.game = Segments(body, tr("Game"), [(family, game_title(family)) for family in families()])
        forms = [(name, board_title(game.rules)) for name, game in GAMES.items() if game.rules.shared_board]
        self.board = Segments(body, tr("Board"), forms)
        self.opponent = Segments(
            body, tr("Opponent"), [(kind, opponent_title(kind)) for kind in get_args(OpponentKind)]
        )
        self.names = [self._field(label, _LONGEST_TYPED_NAME) for label in (tr("Your name"), tr("Other name"))]
        self.marker = Segments(body, tr("Your marker"), [("X", "X"), ("O", "O")])
        self.starter = Segments(body, tr("Who starts"), [("first", ""), ("second", ""), ("chance", tr("Chance"))])
        self.seed = self._field(tr("Seed"), MAX_SEED)
        self.seed.setPlaceholderText(tr("Optional: same seed, same dice"))
        self._note = Label(body, 13, dim=True, wrap=True)
        self.start = Button(body, tr("Start"), size=17)
        self.start.set_state(primary=True)
        self.cancel = Button(body, tr("Cancel"), size=17)

        controls = (self.game, self.board, self.opponent, *self.names, self.marker, self.starter, self.seed)
        self._labels: dict[QWidget, Label] = {control: Label(body, 14, dim=True, wrap=True) for control in controls}
        for control, label in self._labels.items():
            label.setText(control.accessibleName())
        for segments in (self.game, self.opponent):
            segments.chosen.connect(self._adapt)
        for field in (*self.names, self.seed):
            field.textChanged.connect(self._adapt)
        self.start.clicked.connect(self._confirm)
        self.cancel.clicked.connect(navigator.back)

    def open(self, family: str) -> None:
        session = self._navigator.session
        setup = session.usual_setup(family)
        self.game.choose(family)
        if session.settings.values.form in self.board.buttons:
            self.board.choose(session.settings.values.form)
        self.opponent.choose(setup.opponent)
        self.marker.choose(setup.marker)
        self.starter.choose(setup.starter)
        for field, text in zip((*self.names, self.seed), (*setup.names, ""), strict=True):
            field.setText(text)
        self._adapt()

    def take_key(self, event: QKeyEvent) -> bool:
        if event.key() not in PRESS_KEYS:
            return super().take_key(event)
        if not is_held(event):
            self._confirm()
        return True

    def needed_height(self) -> float:
        return sum(self._heights()) + self._gap() * (len(self._heights()) - 1) + 2 * self._margin()

    def arrange_content(self, box: QRectF) -> None:
        width = min(box.width(), look.line(640))
        card = QRectF(box.center().x() - width / 2, 0, width, self.needed_height())
        heading, *lines, note, buttons = rows(inset(card, self._margin()), self._heights(), self._gap())
        place_all((self._card, self._heading, self._note), (card, heading, note))
        self._heading.setVisible(not look.narrow)
        for control, line in zip(self._shown(), lines, strict=True):
            parts = rows(line, [REST, look.target]) if look.narrow else columns(line, [look.line(110), REST])
            place_all((self._labels[control], control), parts)
        for field in (*self.names, self.seed):
            field.setFont(font_of(round(look.line(15))))
        place_all((self.start, self.cancel), columns(buttons, [REST, REST], look.px(12)))

    def _field(self, label: str, longest: int) -> QLineEdit:
        field = QLineEdit(self.content, maxLength=longest)
        field.setAccessibleName(label)
        self.styled.append(field)
        return field

    def _shown(self) -> list[QWidget]:
        return [control for control in self._labels if not control.isHidden()]

    def _margin(self) -> float:
        return look.px(10 if look.narrow else 18)

    def _gap(self) -> float:
        return look.px(4 if look.narrow else 8)

    def _heights(self) -> list[float]:
        line = look.target + (look.line(18) if look.narrow else 0)
        heading = 1 if look.narrow else look.line(34)
        return [heading, *[line] * len(self._shown()), look.line(32), max(look.target, look.px(46))]

    def _setup(self) -> Setup:
        has_sides = GAMES[self.game.value].rules.shared_board
        return Setup(
            game=self.board.value if has_sides else self.game.value,
            opponent=cast(OpponentKind, self.opponent.value),
            names=(_typed(self.names[0]), _typed(self.names[1])),
            marker=cast(Marker, self.marker.value),
            starter=cast(Starter, self.starter.value),
            seed=_typed(self.seed) or None,
        )

    def _adapt(self) -> None:
        setup = self._setup()
        has_sides, two_people = GAMES[setup.game].rules.shared_board, setup.opponent == "human"
        optional = {
            self.board: has_sides,
            self.marker: has_sides,
            self.starter: has_sides,
            self.names[1]: two_people,
        }
        for control, shown in optional.items():
            control.setVisible(shown)
            self._labels[control].setVisible(shown)
        for field, default in zip(self.names, default_names(setup.opponent), strict=True):
            field.setPlaceholderText(default)
        for value, name in zip(("first", "second"), setup.full_names, strict=True):
            self.starter.buttons[value].set_label(short_name(name))
        notes = {
            "beginner": tr("Beginner takes a win when it sees one, and is careless otherwise."),
            "alden": tr("Alden plays sensibly, but he can be beaten."),
            "perfect": tr("Perfect never makes a mistake. Only the dice can beat it."),
            "human": tr("Two people take turns at this screen."),
        }
        seeded = tr("A match with a chosen seed is assisted, so its result is counted apart.")
        self._note.setText(seeded if setup.seed else notes[setup.opponent])
        self.arrange()

    def _confirm(self) -> None:
        ask_before_leaving(self, self._navigator.session, self.game.value, self._begin)

    def _begin(self) -> None:
        setup, session = self._setup(), self._navigator.session
        session.remember(setup)
        session.start(setup)
        self._navigator.play()
