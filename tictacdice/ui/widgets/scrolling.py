"""A page that scrolls when the window is too small for it."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QLayout, QScrollArea, QWidget

from tictacdice.ui.style.look import look
from tictacdice.ui.style.theme import style_sheet
from tictacdice.ui.widgets.button import PRESS_KEYS
from tictacdice.ui.widgets.layouts import column, row
from tictacdice.ui.widgets.page import Page
from tictacdice.ui.widgets.repeats import is_held


class _Area(QScrollArea):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrow keys belong to the page."""
        event.ignore()


class ScrollingPage(Page):
    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent, name)
        self.area = _Area(self)
        self.area.setWidgetResizable(True)
        self._outer = column((self.area, 1), gap=8)
        self.setLayout(self._outer)
        self.area.setFrameShape(QScrollArea.Shape.NoFrame)
        self.area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.content = QWidget()
        self.area.setWidget(self.content)
        self.content.setAutoFillBackground(False)
        self._centred: list[QWidget] = []
        self._widest = 880.0
        self._clicking = QTimer(self)
        self._clicking.setSingleShot(True)
        self._revealed: QWidget | None = None
        self.area.verticalScrollBar().rangeChanged.connect(self._finish_revealing)
        self.default_action: Callable[[], None] | None = None
        """What Space and Enter do while no button has the focus."""
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._keep_in_view)

    def fill(self, layout: QLayout) -> None:
        self.content.setLayout(layout)

    def fill_centred(self, card: QWidget, widest: float) -> None:
        """With one card, at the top, that is no wider than is good to read."""
        self._centred, self._widest = [card], widest
        self.fill(row((None, 0), (column(card, None, gap=0), 1), (None, 0), gap=0))

    def pin_below(self, layout: QLayout, widest: float = 0) -> None:
        """These stay in view however far the page is scrolled."""
        foot, self._widest = QWidget(self), widest or self._widest
        foot.setLayout(layout)
        self._centred.append(foot)
        self._outer.addLayout(row((None, 0), (foot, 1), (None, 0), gap=0))

    def reveal(self, widget: QWidget) -> None:
        """Scrolls to one that has just been unfolded, once the page has grown to hold it."""
        self._revealed = widget if widget.isVisible() else None

    def restyle(self) -> None:
        for widget in self._centred:
            widget.setMaximumWidth(round(look.line(self._widest)))
        # A sheet on the whole page would slow the painted widgets too.
        if (bar := self.area.verticalScrollBar()).styleSheet() != style_sheet():
            bar.setStyleSheet(style_sheet())
        super().restyle()

    def take_key(self, event: QKeyEvent) -> bool:
        if event.key() in PRESS_KEYS and self.default_action:
            if not is_held(event):
                self.default_action()
            return True
        pages = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}.get(Qt.Key(event.key()), 0)
        bar = self.area.verticalScrollBar()
        bar.setValue(bar.value() + pages * bar.pageStep())
        return bool(pages)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """A click passes the focus to the main control. Scrolling there would move away what is being pressed."""
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            self._clicking.start(0)
        super().focusInEvent(event)

    def _finish_revealing(self) -> None:
        if self._revealed:
            self.area.ensureWidgetVisible(self._revealed, 0, round(look.px(24)))
        self._revealed = None

    def _keep_in_view(self, old: QWidget | None, new: QWidget | None) -> None:
        if new and self.content.isAncestorOf(new) and not self._clicking.isActive():
            self.area.ensureWidgetVisible(new, 0, 8)
