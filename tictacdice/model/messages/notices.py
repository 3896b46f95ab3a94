"""Things that the player must be told, outside of play. The window shows them in a bar."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from tictacdice.model.messages.names import printable_sentence


class Topic(Enum):
    SETTINGS = auto()
    SETTINGS_UNSAVED = auto()
    DATABASE = auto()
    DATABASE_FAULT = auto()
    """One that may pass."""
    UNSAVED = auto()
    COPIES = auto()
    FILE = auto()
    FRIENDS = auto()
    SOLVER = auto()
    ERROR = auto()
    NEWS = auto()
    """No fault, so it looks calm, and goes when the player moves on."""
    UNDO = auto()
    """No fault either, but it stays until it is dismissed, since Undo goes with it."""


class NoticeButton(NamedTuple):
    """A button beside a notice."""

    label: str
    accept: Callable[[], object]


class Notices(QObject):
    """Holds one sentence per topic, so that a lasting fault is told once and not at every turn."""

    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._sentences: dict[Topic, str] = {}
        self._dismissed: dict[Topic, str] = {}
        self._offers: dict[Topic, NoticeButton | None] = {}

    @property
    def newest(self) -> str:
        return next(reversed(self._sentences.values()), "")

    @property
    def is_news(self) -> bool:
        return next(reversed(self._sentences), None) in (Topic.NEWS, Topic.UNDO)

    @property
    def offer(self) -> NoticeButton | None:
        """That of the newest notice."""
        return next((self._offers[topic] for topic in reversed(self._sentences)), None)

    def has(self, topic: Topic) -> bool:
        return topic in self._sentences

    def post(self, topic: Topic, sentence: str, offer: NoticeButton | None = None) -> None:
        sentence, self._offers[topic] = printable_sentence(sentence), offer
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
