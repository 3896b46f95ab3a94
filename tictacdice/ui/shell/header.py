"""The strip above the page, and the bar for notices."""

import re

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tictacdice.engine.games import families
from tictacdice.model.messages.notices import Notices
from tictacdice.model.messages.translation import tr
from tictacdice.model.session import Session
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.games.registry import words_for
from tictacdice.ui.play.titles import counted_apart, game_title, tally_text
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, Share, centred, columns, inset, place, place_all, rows, whole
from tictacdice.ui.widgets.button import Button, MenuButton, Segments
from tictacdice.ui.widgets.label import Bubble, Label, Picture
from tictacdice.ui.widgets.shapes import draw_panel, smooth_painter
from tictacdice.ui.widgets.text import CENTRE, LEFT, draw_text, text_width, wrapped_height


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


class CountsLine(Picture):
    """The wins, losses and draws of the pairing on screen."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._two_lines = ("", "")
        self._one_line = ["", ""]

    def present(self, session: Session) -> None:
        match = session.model.state.match
        counts, words = session.archive.counts(match.record), words_for(match)
        plain, apart = counts.plain, counted_apart(counts)
        if words.is_you(0):
            main, about = tally_text(plain), tr("against {name}").format(name=words.name(1))
            full = _joined(main, apart)
        else:
            wins = (tr("{name}: %n win(s)", "", count) for count in (plain.wins, plain.losses))
            main = _joined(*(text.format(name=words.brief_name(side)) for side, text in enumerate(wins)))
            about = tr("%n draw(s)", "", plain.draws)
            full = _joined(main, about, apart)
        self._two_lines = main, _joined(about, apart)
        self._one_line = [full, _joined(f"{plain.wins}–{plain.losses}–{plain.draws}", apart)]
        self.setText(_joined(*self._two_lines))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours, (main, rest) = look.colours, self._two_lines
        if look.narrow or max(text_width(main, 12, bold=True), text_width(rest, 11)) > box.width():
            full, brief = self._one_line
            text = full if text_width(full, 10.5) <= box.width() else brief
            draw_text(painter, box, text, look.line(11.5), colours.dim, LEFT if look.narrow else CENTRE, wrap=True)
            return
        upper, lower = rows(inset(box, 0, look.px(3)), [REST, Share(0.85)])
        draw_text(painter, upper, main, look.line(13.5), colours.text, CENTRE, bold=True)
        draw_text(painter, lower, rest, look.line(12), colours.dim, CENTRE)


class Header(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.tabs = Segments(self, tr("Game"), [(family, game_title(family)) for family in families()])
        self.title = Label(self, 15, bold=True)
        self.counts = CountsLine(self)
        self.badge = Bubble(self, 11, bold=True)
        self.back = Button(self, tr("Back"))
        self.new = Button(self, tr("New"))
        self.undo = Button(self, tr("Undo"))
        self.hint = Button(self, tr("Hint"))
        self.history = Button(self, tr("History"))
        self.menu = MenuButton(self, tr("Menu"))
        self.playing = True

    def arrange(self) -> None:
        if look.narrow:
            shown = [self.hint if self.playing else self.back, self.menu]
        else:
            shown = (
                [self.new, self.undo, self.hint, self.history] if self.playing else [self.back, self.new, self.history]
            )
        for button in (self.back, self.new, self.undo, self.hint, self.history, self.menu):
            button.setVisible(button in shown)
        self.tabs.setVisible(not look.narrow)
        self.title.setVisible(look.narrow)
        self.counts.setVisible(self.playing)
        box, gap = whole(self), look.px(6 if look.narrow else 8)
        badge_width = 0 if self.badge.isHidden() else text_width(self.badge.text(), 11, bold=True) + look.px(18)
        if look.narrow:
            text, *buttons = columns(box, [REST, min(shown[0].wanted_width(), look.px(72)), look.target], gap)
            upper, counts = rows(text, [REST, REST if self.playing else 0])
            title, badge = columns(upper, [REST, badge_width], gap)
            place(self.title, title)
        else:
            widths = [max(look.target, look.px(84))] * len(shown)
            tabs_width = min(self.tabs.wanted_width(), look.px(340))
            tabs, counts, badge, *buttons = columns(box, [tabs_width, REST, badge_width, *widths], gap)
            place(self.tabs, tabs)
        place_all([self.counts, *shown], [counts, *buttons])
        place(self.badge, centred(badge, badge.width(), min(badge.height(), look.line(22))))


class NoticeBar(QWidget):
    def __init__(self, parent: QWidget, notices: Notices) -> None:
        super().__init__(parent)
        self._notices = notices
        self.label = Label(self, 13.5, wrap=True)
        self.dismiss = Button(self, tr("OK"))
        self.dismiss.clicked.connect(notices.dismiss)
        self.hide()

    def present(self) -> None:
        # A path has no spaces to wrap at.
        self.label.setText(re.sub(r"[/\\]", "\\g<0>\N{ZERO WIDTH SPACE}", self._notices.newest))
        self.setVisible(bool(self._notices.newest))
        announce(self, self._notices.newest)

    def height_for(self, width: float) -> float:
        if self.isHidden():
            return 0
        text = wrapped_height(self.label.text(), 13.5, width - look.target * 1.3 - look.px(32))
        return max(look.target, min(text, look.px(72))) + look.px(10)

    def arrange(self) -> None:
        inner = inset(whole(self), look.px(5)).adjusted(look.px(9), 0, 0, 0)
        text, button = columns(inner, [REST, look.target * 1.3], look.px(10))
        place_all((self.label, self.dismiss), (text, centred(button, button.width(), look.target)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_panel(painter, whole(self), look.px(14), look.colours.tints[1], look.colours.players[1])
