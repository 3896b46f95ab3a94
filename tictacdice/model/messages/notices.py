"""Things that the player must be told, outside of play. The window shows them in a bar."""

from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from tictacdice.model.messages.names import printable_sentence


class Topic(Enum):
    SETTINGS = auto()
    SETTINGS_UNSAVED = auto()
    DATABASE = auto()
    DATABASE_FAULT = auto()
    """One that may pass."""
    UNSAVED = auto()
    FILE = auto()
    FRIENDS = auto()
    SOLVER = auto()
    ERROR = auto()
    NEWS = auto()
    """No fault, so it looks calm, and goes when the player moves on."""


class Notices(QObject):
    """Holds one sentence per topic, so that a lasting fault is told once and not at every turn."""

    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._sentences: dict[Topic, str] = {}
        self._dismissed: dict[Topic, str] = {}

    @property
    def newest(self) -> str:
        return next(reversed(self._sentences.values()), "")

    @property
    def is_news(self) -> bool:
        return next(reversed(self._sentences), None) is Topic.NEWS

    def post(self, topic: Topic, sentence: str) -> None:
        sentence = printable_sentence(sentence)
        if sentence not in (self._sentences.get(topic), self._dismissed.get(topic)):
            self._sentences.pop(topic, None)
            self._sentences[topic] = sentence
            self.changed.emit()

    def withdraw(self, topic: Topic) -> None:
        self._dismissed.pop(topic, None)
        if self._sentences.pop(topic, None):
            self.changed.emit()

    def dismiss(self) -> None:
        if self._sentences:
            topic, sentence = self._sentences.popitem()
            if topic in (Topic.SETTINGS_UNSAVED, Topic.UNSAVED):
                self._dismissed[topic] = sentence
            self.changed.emit()
