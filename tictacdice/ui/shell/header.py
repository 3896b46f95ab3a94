"""The strip above the page."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tictacdice.engine.registry import families
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.statistics import Counts
from tictacdice.ui.destinations import To
from tictacdice.ui.games.registry import titles_of
from tictacdice.ui.play.player_pictures import PlayerButton
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets import icons
from tictacdice.ui.widgets.boxes import REST, Share, columns, inset, rows
from tictacdice.ui.widgets.button import Button, MenuButton, PlayButton
from tictacdice.ui.widgets.label import Bubble, Label, Picture
from tictacdice.ui.widgets.layouts import column, row
from tictacdice.ui.widgets.segments import Segments
from tictacdice.ui.widgets.text import CENTRE, LEFT, draw_text, text_width
from tictacdice.ui.words.game import Words
from tictacdice.ui.words.titles import counted_apart, joined, tally_text

_ROOM_FOR_TABS_AND_BUTTONS = 830


class Tab(NamedTuple):
    title: Callable[[], str]
    menu_title: Callable[[], str]


class CountsLine(Picture):
    """The wins, losses and draws of the pairing on screen."""

    least = (50, 16)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._two_lines = ("", "")
        self._one_line = ["", ""]

    def present(self, counts: Counts, words: Words) -> None:
        apart, home = counted_apart(counts), words.seating.home
        if words.is_you(home):
            main, about = tally_text(counts), tr("against {name}").format(name=words.name(1 - home))
            full = joined(main, apart)
        else:
            wins = (tr("{name}: %n win(s)", "", count) for count in (counts.wins, counts.losses))
            main = joined(*(text.format(name=words.brief_name(side)) for side, text in enumerate(wins)))
            about = tr("%n draw(s)", "", counts.draws)
            full = joined(main, about, apart)
        self._two_lines = main, joined(about, apart)
        figures = f"{counts.wins}–{counts.losses}–{counts.draws}"
        self._one_line = [full, joined(figures, apart), figures]
        self.setText(joined(*self._two_lines))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours, (main, rest) = look.colours, self._two_lines
        if look.compact or max(text_width(main, 12, bold=True), text_width(rest, 12)) > box.width():
            text = next((text for text in self._one_line if text_width(text, 12) <= box.width()), self._one_line[-1])
            draw_text(painter, box, text, look.line(12), colours.dim, LEFT if look.compact else CENTRE)
            return
        upper, lower = rows(inset(box, 0, look.px(3)), [REST, Share(0.85)])
        draw_text(painter, upper, main, look.line(13.5), colours.text, CENTRE, bold=True)
        draw_text(painter, lower, rest, look.line(12), colours.dim, CENTRE)


class Header(QWidget):
    def __init__(self, tabs: dict[To, Tab], parent: QWidget) -> None:
        super().__init__(parent)
        games = [(family, titles_of(family).full) for family in families()]
        self.tabs = Segments(self, tr("Game"), [*games, *((to.value, tab.title()) for to, tab in tabs.items())])
        self.tabs.may_wrap = False
        self.title = Label(self, 15, bold=True)
        self.counts = CountsLine(self)
        self.badge = Bubble(self, 12, bold=True)
        self.back = Button(self, tr("Back"), picture=icons.BACK)
        self.new = Button(self, tr("New", "a button: a new match"), picture=icons.NEW)
        self.undo = PlayButton(self, tr("Undo"), picture=icons.UNDO)
        self.hint = PlayButton(self, tr("Hint"), picture=icons.HINT)
        self.say = Button(self, tr("Say…", "a button: a few words to a friend"), picture=icons.SAY)
        self.history = Button(self, tr("History"), picture=icons.HISTORY)
        self.menu = MenuButton(self, tr("Menu"))
        self.player = PlayerButton(self, tr("Your shelf", "where a player's hats, cups and feats stand"))
        self._buttons = (self.back, self.new, self.undo, self.hint, self.say, self.history, self.menu)
        middle = column((self.title, 1), (self.counts, 1), gap=0)
        badge = column(None, self.badge, None, gap=0)
        self.setLayout(row(self.tabs, (middle, 1), (None, 0), badge, *self._buttons, self.player, gap=8))

    def dress(self, *, playing: bool, front: bool, distant: bool, friends: bool, counts: bool) -> None:
        """Shows what suits the page and the window's size. A tab's `front` page needs no Back while the tabs show."""
        helps = [self.say] if distant else [self.hint] if look.narrow else [self.undo, self.hint]
        if look.compact:
            shown = [*(helps if playing else [self.back]), self.menu]
        else:
            shown = [self.new, self.history, *(helps if playing else [] if front else [self.back])]
        for button in self._buttons:
            button.setVisible(button in shown)
            button.setMinimumWidth(0 if look.compact else round(look.px(80)))
        self.tabs.buttons[To.FRIENDS].setVisible(friends)
        self._name_games()
        self.tabs.setVisible(not look.compact)
        self.title.setVisible(look.compact)
        self.counts.setVisible(playing and counts)
        self.setFixedHeight(round(look.target))

    def room_for_notice(self) -> QRectF:
        """What a notice may cover. Where there is room, the buttons stay free."""
        buttons = (look.px(8) + button.width() for button in (*self._buttons, self.player) if not button.isHidden())
        return columns(QRectF(self.geometry()), [REST, 0 if look.compact else sum(buttons)])[0]

    def flag_friends(self, reason: str) -> None:
        self.tabs.buttons[To.FRIENDS].set_flag(reason)
        self.menu.set_flag(reason)

    def _name_games(self) -> None:
        """In full where there is room. That is judged by the play page, so that the tabs stay put between pages."""
        for family in families():
            self.tabs.buttons[family].set_label(titles_of(family).full)
        tabs = [tab for tab in self.tabs.buttons.values() if not tab.isHidden()]
        buttons = (max(look.px(80), b.sizeHint().width()) + 8 for b in (self.new, self.undo, self.hint, self.history))
        if sum(tab.sizeHint().width() for tab in tabs) + sum(buttons) > look.px(_ROOM_FOR_TABS_AND_BUTTONS):
            for family in families():
                self.tabs.buttons[family].set_label(titles_of(family).short)
