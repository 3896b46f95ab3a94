"""How to play, and the keys."""

import re
from html import escape

from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QImage, QKeySequence, QRegion, QTextDocument
from PySide6.QtWidgets import QWidget

from tictacdice.engine.registry import GAMES
from tictacdice.model.messages.translation import tr
from tictacdice.resources import resource
from tictacdice.ui.boards.grid import Grid
from tictacdice.ui.games.registry import titles_of, views_of
from tictacdice.ui.pages.reading.page import ReadingPage
from tictacdice.ui.style.language import language_in_use
from tictacdice.ui.style.look import look

_PICTURE = re.compile(r'<img src="(\w+)"')


class HelpPage(ReadingPage):
    def __init__(self, parent: QWidget) -> None:
        topics = [
            *((game, titles_of(game).short) for game in GAMES),
            ("more", tr("More")),
            ("learn", tr("Learn", "a tab: puzzles and practice")),
            ("analysis", tr("Analysis")),
            ("friends", tr("Friends")),
            ("teaching", tr("Teaching", "a help page for teachers and parents")),
            ("keys", tr("Keys")),
        ]
        written = [(topic, title) for topic, title in topics if resource("help", "en", f"{topic}.html").exists()]
        super().__init__(parent, tr("Help"), written)
        # The grids are kept, since a screen reader stalls on asking after widgets that have gone.
        self._grids: dict[str, Grid] = {}
        self._easel = QWidget(self)
        self._easel.hide()

    def open(self, topic: str) -> None:
        """A game without a page of its own gets its family's."""
        family = GAMES[topic].rules.family if topic in GAMES else topic
        self.topics.choose(next(each for each in (topic, family, "more") if each in self.topics.buttons))
        self.browser.verticalScrollBar().setValue(0)
        if not self.follow_look():
            self.reload()

    def html(self) -> str:
        name = f"{self.topics.value}.html"
        translated = resource("help", language_in_use(), name)
        text = (translated if translated.exists() else resource("help", "en", name)).read_text(encoding="utf-8")
        return _PICTURE.sub(self._paint_picture, text.format_map(_Shortcuts()))

    def _paint_picture(self, tag: re.Match[str]) -> str:
        """With the widget that play uses, so that it follows the theme and cannot go out of date."""
        views, rules = views_of(self.topics.value), GAMES[self.topics.value].rules
        if rules.name not in self._grids:
            self._grids[rules.name] = views.make_grids(rules, self._easel)[0]
        grid, width = self._grids[rules.name], round(look.line(146 if look.narrow else 190))
        grid.resize(width, round(width * (1 if rules.shared_board else 1.4)))
        if views.pictures:
            grid.present(views.pictures(rules)[tag[1]])
        ratio = self.devicePixelRatio()
        picture = QImage(grid.size() * ratio, QImage.Format.Format_ARGB32_Premultiplied)
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.transparent)
        grid.render(picture, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
        address = f"{self.topics.value}-{tag[1]}"
        self.browser.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl(address), picture)
        return f'<img src="{address}" width="{grid.width()}" height="{grid.height()}"'


class _Shortcuts(dict[str, str]):
    """In a help page, `{Undo}` or `{Ctrl+L}` becomes that shortcut as this system writes it."""

    def __missing__(self, name: str) -> str:
        standard = getattr(QKeySequence.StandardKey, name, None)
        sequence = QKeySequence(standard) if standard else QKeySequence(name)
        return escape(sequence.toString(QKeySequence.SequenceFormat.NativeText) or "F11")
