"""Makes Qt's own file dialog follow the theme."""

from PySide6.QtGui import QColor, QIcon, QImage, QPainter, QPixmap
from PySide6.QtWidgets import QToolButton, QWidget

from tictacdice.ui.style.look import look


def dress_file_dialog(dialog: QWidget) -> None:
    """The arrows in Qt's own file dialog are black pictures, whatever the palette. The system's has no buttons here."""
    for button in dialog.findChildren(QToolButton):
        shape = button.icon().pixmap(button.iconSize() * 2)
        if _is_one_shade(shape.toImage()):
            icon = QIcon(_filled(shape, QColor(look.colours.text)))
            faint = QColor(look.colours.dim)
            faint.setAlphaF(0.5)
            icon.addPixmap(_filled(shape, faint), QIcon.Mode.Disabled)
            button.setIcon(icon)


def _is_one_shade(image: QImage) -> bool:
    pixels = (image.pixelColor(x, y) for x in range(image.width()) for y in range(image.height()))
    shades = [pixel.lightnessF() for pixel in pixels if pixel.alphaF() > 0.5]
    return bool(shades) and max(shades) - min(shades) < 0.2


def _filled(shape: QPixmap, colour: QColor) -> QPixmap:
    filled = shape.copy()
    with QPainter(filled) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(filled.rect(), colour)
    return filled
