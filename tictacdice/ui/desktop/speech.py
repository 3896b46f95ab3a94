"""Says sentences: through the player's screen reader, or with Read aloud."""

from functools import cache

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tictacdice.ui.desktop import screen_reader


class Speech(QObject):
    """Where the pages meet Read aloud, which belongs to the window."""

    said = Signal(str)
    added = Signal(str)
    switch_pressed = Signal()
    switched = Signal()

    is_on = False


@cache
def speech() -> Speech:
    return Speech()


def announce(source: QWidget, sentence: str, *, aloud: str | None = None) -> None:
    """`aloud` is for Read aloud, whose listener can see and so needs fewer words. By default it says the same."""
    if not source.isVisible():
        return
    if sentence:
        screen_reader.tell(source, sentence)
    if aloud := sentence if aloud is None else aloud:
        speech().added.emit(aloud)


def say_aloud(source: QWidget, sentence: str) -> None:
    """For Read aloud alone. It cuts off what is being said, also where the sentence is empty."""
    if source.isVisible():
        speech().said.emit(sentence)
