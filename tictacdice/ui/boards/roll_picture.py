"""What a roll asks for, shown without words."""

from collections.abc import Callable
from typing import Protocol

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tictacdice.engine.rules import Roll
from tictacdice.ui.boards.scene import Scene


class RollPicture(Protocol):
    def paint(self, painter: QPainter, box: QRectF, *, captioned: bool) -> QRectF:
        """Returns the room that it leaves for the caption."""


MakeRollPicture = Callable[[Scene, Roll], RollPicture]
