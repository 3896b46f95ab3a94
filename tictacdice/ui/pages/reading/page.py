"""A page of text to read."""

import re
from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QTextBrowser, QWidget

from tictacdice.model.messages.translation import tr
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.style.look import look
from tictacdice.ui.style.theme import style_sheet
from tictacdice.ui.widgets.layouts import column, row
from tictacdice.ui.widgets.page import Page
from tictacdice.ui.widgets.segments import Segments
from tictacdice.ui.widgets.text import font_of

_SCROLL_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown, Qt.Key.Key_Space)


class ReadingPage(Page):
    """Subclasses give HTML, in which a player's text must be escaped."""

    def __init__(self, parent: QWidget, name: str, topics: Sequence[tuple[str, str]]) -> None:
        super().__init__(parent, name)
        self._column = QWidget(self)
        self.topics = Segments(self._column, tr("Topic"), topics)
        self.browser = QTextBrowser(self._column)
        self.browser.setOpenLinks(False)
        self._column.setLayout(column(self.topics, (self.browser, 1)))
        self.setLayout(row((None, 0), (self._column, 1), (None, 0), gap=0))
        # A screen reader reads by line only where there is a caret.
        self.browser.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextBrowserInteraction | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.browser.setAccessibleName(name)
        self.main_control = self.browser
        self.browser.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.topics.chosen.connect(self.reload)

    def html(self) -> str:
        raise NotImplementedError

    def reload(self) -> None:
        self.setStyleSheet(style_sheet())
        document = self.browser.document()
        document.setDefaultFont(font_of(self._pixels()))
        document.setDocumentMargin(look.px(6 if look.compact else 20))
        document.setIndentWidth(self._pixels() * 1.4)
        document.setDefaultStyleSheet(self._style())
        self.browser.setHtml(_mirrored(self.html()) if look.mirrored else self.html())

    def restyle(self) -> None:
        bar = self.browser.verticalScrollBar()
        reached = bar.value() / max(1, bar.maximum())
        self._column.setMaximumWidth(self._pixels() * 52)
        self.reload()
        bar.setValue(round(reached * bar.maximum()))
        super().restyle()

    def showEvent(self, event: QShowEvent) -> None:
        """The caret starts on the title, so Down would never read it."""
        announce(self, f"{self.browser.document().firstBlock().text()}.")

    def take_key(self, event: QKeyEvent) -> bool:
        if event.key() in _SCROLL_KEYS and not self.browser.hasFocus():
            self.browser.keyPressEvent(event)
            return True
        return False

    def read_out(self) -> str:
        return self.browser.toPlainText()

    def _pixels(self) -> int:
        return round(max(look.line(15), 14 * look.font_factor))

    def _style(self) -> str:
        colours, size = look.colours, self._pixels()
        return f"""
        .title {{ font-size: {round(size * 1.6)}px; font-weight: 600; margin: 0 0 {size // 2}px 0; }}
        h2, h3 {{ font-weight: 600; margin: {size}px 0 {size // 3}px 0; }}
        h2 {{ color: {colours.players[0]}; font-size: large; }}
        h3 {{ font-size: medium; }}
        p, li {{ line-height: 120%; margin: {size // 3}px 0; }}
        b {{ font-weight: 600; }}
        th {{ color: {colours.dim}; font-weight: 400; text-align: left; }}
        td, th {{ padding: {size // 4}px {size}px {size // 4}px 0; }}
        pre {{ background: {colours.cell}; white-space: pre-wrap; font-family: monospace; margin: {size // 2}px 0; }}
        a {{ color: {colours.players[0]}; }}
        .licence {{ background: {colours.card}; font-size: {round(size * 0.85)}px; }}
        .dim {{ color: {colours.dim}; }}
        """


def _mirrored(html: str) -> str:
    """Qt turns paragraphs round, but not the columns of a table. A licence stays as it is."""

    def turn_round(line: re.Match[str]) -> str:
        return "<tr>" + "".join(re.findall(r"<t[dh]\b.*?</t[dh]>", line[0])[::-1]) + "</tr>"

    html = re.sub(r"<tr>.*?</tr>", turn_round, html).replace("<table>", '<table width="100%">')
    return re.sub(r"<(p|h2|h3|li|td|th)\b", r'<\1 dir="rtl"', html)
