"""Divides rectangles, for boards, dice and charts, which scale as one picture."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tictacdice.ui.style.look import look


class Share(float):
    """A part of whatever the fixed lengths leave."""


REST = Share(1)


def _spans(start: float, length: float, sizes: Sequence[float], gap: float) -> list[tuple[float, float]]:
    """A fixed length of 0 takes no gap either."""
    shares = sum(size for size in sizes if isinstance(size, Share))
    fixed = sum(size for size in sizes if not isinstance(size, Share))
    spare = max(0.0, length - fixed - gap * (sum(size > 0 for size in sizes) - 1))
    spans = []
    for size in sizes:
        extent = spare * size / shares if isinstance(size, Share) else size
        spans.append((start, extent))
        start += extent + gap if size else 0
    return spans


def rows(box: QRectF, sizes: Sequence[float], gap: float = 0) -> list[QRectF]:
    return [QRectF(box.x(), y, box.width(), height) for y, height in _spans(box.y(), box.height(), sizes, gap)]


def columns(box: QRectF, sizes: Sequence[float], gap: float = 0, *, mirror: bool = True) -> list[QRectF]:
    """In reading order. Boards, dice and plots turn `mirror` off, and run from the left in every language."""
    spans = _spans(0, box.width(), sizes, gap)
    if mirror and look.mirrored:
        spans = [(box.width() - x - width, width) for x, width in spans]
    return [QRectF(box.x() + x, box.y(), width, box.height()) for x, width in spans]


def inset(box: QRectF, across: float, down: float | None = None) -> QRectF:
    down = across if down is None else down
    return box.adjusted(across, down, -across, -down)


def centred(box: QRectF, width: float, height: float | None = None) -> QRectF:
    height = width if height is None else height
    return QRectF(box.center().x() - width / 2, box.center().y() - height / 2, width, height)


@contextmanager
def on_square(painter: QPainter, box: QRectF) -> Iterator[None]:
    """Meanwhile the largest square in the box measures 100 by 100."""
    square = centred(box, min(box.width(), box.height()))
    painter.save()
    painter.translate(square.topLeft())
    painter.scale(square.width() / 100, square.width() / 100)
    yield
    painter.restore()


def whole(widget: QWidget) -> QRectF:
    return QRectF(0, 0, widget.width(), widget.height())


def place(widget: QWidget, box: QRectF) -> None:
    widget.setGeometry(QRect(round(box.x()), round(box.y()), round(box.width()), round(box.height())))


def place_all(widgets: Sequence[QWidget], boxes: Sequence[QRectF]) -> None:
    for widget, box in zip(widgets, boxes, strict=True):
        place(widget, box)
