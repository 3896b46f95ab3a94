"""A number or a date, between two buttons that are large enough for a finger."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractSpinBox, QWidget

from tictacdice.model.messages.translation import tr
from tictacdice.ui.style.look import look
from tictacdice.ui.style.theme import style_sheet
from tictacdice.ui.widgets.button import StepButton
from tictacdice.ui.widgets.layouts import from_the_left, row
from tictacdice.ui.widgets.text import font_of, pixels_of


class Stepper(QWidget):
    def __init__(self, parent: QWidget, name: str, field: QAbstractSpinBox) -> None:
        super().__init__(parent)
        self._field = field
        for widget in (self, field):
            widget.setAccessibleName(name)
        field.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.down, self.up = StepButton(self, tr("One less"), -1), StepButton(self, tr("One more"), 1)
        first, middle, last = from_the_left(self.down, field, self.up)
        self.setLayout(row(first, (middle, 1), last, (None, 1), gap=8))
        self.down.clicked.connect(field.stepDown)
        self.up.clicked.connect(field.stepUp)

    def restyle(self) -> None:
        self._field.setStyleSheet(style_sheet())
        self._field.setFont(font_of(pixels_of(15)))
        self._field.setMinimumWidth(round(look.line(60)))
        self._field.setFixedHeight(round(look.target))
