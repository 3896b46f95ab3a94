"""A form of labelled controls, which puts each label above its control in a narrow window."""

from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from tictacdice.ui.style.look import look
from tictacdice.ui.style.theme import style_sheet
from tictacdice.ui.widgets.label import Label
from tictacdice.ui.widgets.text import font_of, pixels_of


class TextField(QLineEdit):
    def __init__(self, parent: QWidget, name: str, longest: int) -> None:
        super().__init__(parent)
        self.setMaxLength(longest)
        self.setAccessibleName(name)

    @property
    def typed(self) -> str:
        # A length limit can cut an emoji in two, which leaves text that cannot be stored.
        return self.text().encode(errors="ignore").decode().strip()

    def restyle(self) -> None:
        self.setStyleSheet(style_sheet())
        self.setFont(font_of(pixels_of(15)))
        self.setFixedHeight(round(look.target))


class Form(QGridLayout):
    """QFormLayout would give wrapped text too little height once rows have been hidden."""

    def __init__(self, *, stacked: bool = False) -> None:
        """`stacked` is for a form that is narrow in a wide window too."""
        super().__init__()
        self._stacked = stacked
        self._labels: dict[QWidget, Label | None] = {}
        self.setColumnStretch(1, 1)

    def add(self, control: QWidget, *, labelled: bool = True) -> None:
        """A label is the control's accessible name."""
        parent = control.parentWidget() or control
        self._labels[control] = Label(parent, 14, control.accessibleName(), dim=True, wrap=True) if labelled else None
        self._place(len(self._labels) - 1, control)

    def show_row(self, control: QWidget, shown: bool) -> None:
        control.setVisible(shown)
        if label := self._labels[control]:
            label.setVisible(shown)

    def restyle(self) -> None:
        self.setHorizontalSpacing(round(look.px(16)))
        self.setVerticalSpacing(round(look.px(4 if look.compact else 8)))
        for number, control in enumerate(self._labels):
            self._place(number, control)

    def _place(self, number: int, control: QWidget) -> None:
        """Each control has two rows of the grid. An empty one takes no room."""
        label, stacked, line = self._labels[control], self._stacked or look.narrow, 2 * number + 1
        self.removeWidget(control)
        self.addWidget(control, line, *((1, 1, 1) if label and not stacked else (0, 1, 2)))
        if label:
            label.setMaximumWidth(round(look.line(400 if stacked else 135)))
            self.removeWidget(label)
            self.addWidget(label, line - stacked, 0, 1, 1 + stacked)
