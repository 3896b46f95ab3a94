"""A form of labelled controls, which puts each label above its control in a narrow window."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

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


class Form(QFormLayout):
    def __init__(self, *, stacked: bool = False) -> None:
        """`stacked` is for a form that is narrow in a wide window too."""
        super().__init__()
        self._stacked = stacked
        self.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.setLabelAlignment(Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter)
        self._labels: list[Label] = []

    def add(self, control: QWidget, *, labelled: bool = True) -> None:
        """A label is the control's accessible name."""
        if labelled:
            self._labels.append(
                Label(control.parentWidget() or control, 14, control.accessibleName(), dim=True, wrap=True)
            )
            self.addRow(self._labels[-1], control)
        else:
            self.addRow(control)

    def relabel(self, control: QWidget, name: str) -> None:
        control.setAccessibleName(name)
        if isinstance(label := self.labelForField(control), Label):
            label.setText(name)

    def restyle(self) -> None:
        stacked = self._stacked or look.narrow
        policies = QFormLayout.RowWrapPolicy
        self.setRowWrapPolicy(policies.WrapAllRows if stacked else policies.DontWrapRows)
        self.setHorizontalSpacing(round(look.px(16)))
        self.setVerticalSpacing(round(look.px(4 if look.compact else 8)))
        for label in self._labels:
            label.setMaximumWidth(round(look.line(400 if stacked else 135)))
            label.setMinimumHeight(0 if stacked else round(look.target))
