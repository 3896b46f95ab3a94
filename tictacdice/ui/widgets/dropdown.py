"""One of many options, in a list that drops down."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QStyledItemDelegate, QWidget

from tictacdice.ui.style.look import TOUCH_TARGET, look
from tictacdice.ui.style.theme import style_sheet
from tictacdice.ui.widgets.boxes import REST, columns, whole
from tictacdice.ui.widgets.shapes import draw_chevron, smooth_painter
from tictacdice.ui.widgets.text import font_of, pixels_of
from tictacdice.ui.widgets.touch import follow_fingers


class Dropdown(QComboBox):
    def __init__(self, parent: QWidget, name: str, options: Sequence[tuple[str, str]] = ()) -> None:
        super().__init__(parent)
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMaxVisibleItems(8)
        self.setItemDelegate(QStyledItemDelegate(self))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        for value, label in options:
            self.addItem(label, value)

    @property
    def value(self) -> str:
        return str(self.currentData())

    def choose(self, value: str) -> None:
        self.setCurrentIndex(max(0, self.findData(value)))

    def restyle(self) -> None:
        # A plain list, whose rows a finger can hit. Fusion's own is a menu, which scrolls under a hovering mouse.
        rows = f"QComboBox {{ combobox-popup: 0; }} QListView::item {{ min-height: {TOUCH_TARGET}px; padding: 0 9px; }}"
        self.setStyleSheet(style_sheet() + rows)
        self.setFont(font_of(pixels_of(15)))
        self.setFixedHeight(round(look.target))

    def showPopup(self) -> None:
        self.view().setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        super().showPopup()
        follow_fingers(self.view().window().windowHandle())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter belongs to the page, as in any other field."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling the page past it changes nothing."""
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        """A style sheet can take its arrow only from an image file."""
        super().paintEvent(event)
        with smooth_painter(self) as painter:
            draw_chevron(painter, columns(whole(self), [REST, TOUCH_TARGET])[1].center(), look.colours.dim)
