"""Qt's box layouts, with spacing that follows the window's scale."""

from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from tictacdice.ui.style.look import look

Part = QWidget | QLayout | None
"""None is empty space that takes whatever is left."""
Item = Part | tuple[Part, int]
"""With its stretch."""


class Box(QBoxLayout):
    """`gap` and `margin` are for the wide window; a compact one gets less."""

    folds_when_low = False

    def __init__(self, items: tuple[Item, ...], *, across: bool, gap: float, margin: float, folds: bool) -> None:
        super().__init__(QBoxLayout.Direction.TopToBottom)
        self._across, self._gap, self._margin, self._folds = across, gap, margin, folds
        for item in items:
            part, stretch = item if isinstance(item, tuple) else (item, int(item is None))
            if isinstance(part, QWidget):
                self.addWidget(part, stretch)
            elif part is None:
                self.addStretch(stretch)
            else:
                self.addLayout(part, stretch)
        self.restyle()

    def restyle(self) -> None:
        across = self._across and not (self._folds and (look.compact if self.folds_when_low else look.narrow))
        self.setDirection(QBoxLayout.Direction.LeftToRight if across else QBoxLayout.Direction.TopToBottom)
        factor = look.px(0.6 if look.compact else 1)
        self.setSpacing(round(self._gap * factor))
        self.setContentsMargins(*[round(self._margin * factor)] * 4)


def row(*items: Item, gap: float = 12, margin: float = 0, folds: bool = False) -> Box:
    """One that `folds` becomes a column in a narrow window."""
    return Box(items, across=True, gap=gap, margin=margin, folds=folds)


def column(*items: Item, gap: float = 12, margin: float = 0) -> Box:
    return Box(items, across=False, gap=gap, margin=margin, folds=False)


def from_the_left(*widgets: QWidget) -> tuple[QWidget, ...]:
    """For a row's items that keep their places in every language, as the arrows of a chart do."""
    return widgets[::-1] if look.mirrored else widgets


def tab_after(container: QWidget, *controls: QWidget) -> None:
    """For controls that are made later than their neighbours, and would come last for Tab."""
    # Qt orders only widgets that take the focus.
    policies = {widget: widget.focusPolicy() for widget in (container, *controls)}
    for widget in policies:
        widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    for earlier, later in pairwise(policies):
        QWidget.setTabOrder(earlier, later)
    for widget, policy in policies.items():
        widget.setFocusPolicy(policy)


def restyle_parts(root: QWidget) -> None:
    """Calls the `restyle` of each part that has one, the inner ones first. Size hints depend on the look too."""
    widgets = root.findChildren(QWidget)
    for part in reversed([*widgets, *root.findChildren(QLayout)]):
        if restyle := getattr(part, "restyle", None):
            restyle()
    for widget in widgets:
        widget.updateGeometry()
