"""How to play, and the keys."""

from html import escape

from PySide6.QtCore import QLocale
from PySide6.QtGui import QKeySequence

from tictacdice.engine.games import families
from tictacdice.model.messages.translation import tr
from tictacdice.resources import resource
from tictacdice.ui.pages.reading.page import ReadingPage
from tictacdice.ui.play.titles import short_game_title
from tictacdice.ui.shell.navigator import Navigator


class HelpPage(ReadingPage):
    def __init__(self, navigator: Navigator) -> None:
        topics = [
            *((family, short_game_title(family)) for family in families()),
            ("more", tr("More")),
            ("keys", tr("Keys")),
        ]
        super().__init__(navigator.host, tr("Help"), topics)

    def open(self, topic: str) -> None:
        if self.topics:
            self.topics.choose(topic)
        self.reload()

    def html(self) -> str:
        name = f"{self.topics.value if self.topics else families()[0]}.html"
        translated = resource("help", QLocale().name().partition("_")[0], name)
        text = (translated if translated.exists() else resource("help", "en", name)).read_text(encoding="utf-8")
        return text.format_map(_Shortcuts())


class _Shortcuts(dict[str, str]):
    """In a help page, `{Undo}` or `{Ctrl+L}` becomes that shortcut as this system writes it."""

    def __missing__(self, name: str) -> str:
        standard = getattr(QKeySequence.StandardKey, name, None)
        sequence = QKeySequence(standard) if standard else QKeySequence(name)
        return escape(sequence.toString(QKeySequence.SequenceFormat.NativeText) or "F11")
