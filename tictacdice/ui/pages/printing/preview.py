"""Shows a sheet, and its answers where there is room."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QWidget

from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, centred, columns
from tictacdice.ui.widgets.label import Picture
from tictacdice.ui.widgets.shapes import draw_panel
from tictacdice.ui.widgets.text import draw_text

_KEEP_SHAPE, _SMOOTH = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation


class Preview(Picture):
    least = (140, 200)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.pages: list[QImage] = []

    def present(self, pages: list[QImage], text: str) -> None:
        self.pages = pages
        self.setText(text)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(round(look.line(self.least[0])), round(look.px(440 if look.narrow else 200)))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if not self.pages:
            draw_text(painter, box, self.text(), look.line(15), look.colours.dim, wrap=True)
            return
        # The answers show beside the sheet where both are still large enough to read.
        beside = box.width() > box.height() * 1.3
        pages = self.pages[: 1 + beside]
        for page, place in zip(pages, columns(box, [REST] * len(pages), look.gap), strict=True):
            ratio = self.devicePixelRatioF()
            shown = page.scaled((place.size() * ratio).toSize(), _KEEP_SHAPE, _SMOOTH)
            sheet = centred(place, shown.width() / ratio, shown.height() / ratio)
            painter.drawImage(sheet.toRect(), shown)
            draw_panel(painter, sheet, 2, None, look.colours.line)
