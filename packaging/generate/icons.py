"""Renders the app icon's PNG files from its SVG."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from tictacdice import APP_NAME
from tictacdice.resources import resource

SIZES = (16, 32, 48, 64, 128, 256, 512)


def main() -> None:
    renderer = QSvgRenderer(str(resource("icons", f"{APP_NAME}.svg")))
    for size in SIZES:
        image = QImage(size, size, QImage.Format.Format_ARGB32)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            renderer.render(painter)
        image.save(str(resource("icons", f"{APP_NAME}-{size}.png")))


if __name__ == "__main__":
    main()
