"""A short menu under a button."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from tictacdice.ui.style.theme import style_sheet


def pop_up_choices(button: QWidget, titles: dict[str, str], chosen: Callable[[QAction], None]) -> None:
    """Each action has its key as its data."""
    menu = QMenu(button)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.setStyleSheet(style_sheet(roomy=True))
    for key, title in titles.items():
        action = QAction(title, menu)
        action.setData(key)
        menu.addAction(action)
    menu.triggered.connect(chosen)
    menu.popup(button.mapToGlobal(button.rect().bottomLeft()))
