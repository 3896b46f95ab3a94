"""Keeps the pictures that come up again and again in play, so that a frame only has to copy them.

Not in `QPixmapCache`, whose timer runs while the window is idle.
"""

from collections.abc import Callable, Hashable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from tictacdice.ui.style.language import on_change
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.shapes import smooth_painter

# 16 MB: about 160 cells of Dice at 1920×1080.
ROOM_FOR_A_MATCH = 4_000_000

Paint = Callable[[QPainter, QRectF], None]


class PixmapCache:
    def __init__(self) -> None:
        self.room = 0
        """In pixels. The first paint is quicker with none."""
        self.used = 0
        self._style = look.style
        self._kept: dict[Hashable, QPixmap] = {}
        """The one that was used longest ago comes first."""

    def draw(self, painter: QPainter, box: QRectF, paint: Paint, kind: type, appearance: Hashable) -> None:
        """What `paint` shows must lie in the box, and follow from the kind of widget, its appearance and the look.

        An appearance of None is not worth keeping. Text needs a ground: on none, Qt draws it heavier.
        """
        if appearance is None or not self.room:
            paint(painter, box)
            return
        if look.style != self._style:
            self.forget()
        ratio, area = painter.deviceTransform().m11(), box.toAlignedRect()
        key = (kind, appearance, box.getRect(), ratio)
        picture = self._kept.pop(key, None)
        if picture is None:
            size = area.size() * ratio
            # A very large one would push all the others out.
            if not 0 < size.width() * size.height() < self.room / 4:
                paint(painter, box)
                return
            picture = QPixmap(size)
            picture.setDevicePixelRatio(ratio)
            picture.fill(Qt.GlobalColor.transparent)
            with smooth_painter(picture) as own:
                own.translate(-area.topLeft())
                paint(own, box)
            self._make_room_for(picture)
        self._kept[key] = picture
        painter.drawPixmap(area.topLeft(), picture)

    def forget(self) -> None:
        self._kept.clear()
        self.used, self._style = 0, look.style

    def _make_room_for(self, picture: QPixmap) -> None:
        self.used += picture.width() * picture.height()
        while self.used > self.room:
            oldest = self._kept.pop(next(iter(self._kept)))
            self.used -= oldest.width() * oldest.height()


pixmap_cache = PixmapCache()
on_change.append(pixmap_cache.forget)
