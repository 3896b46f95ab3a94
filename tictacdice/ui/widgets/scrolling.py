"""A page that scrolls when the window is too small for it."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QScrollArea, QScroller, QWidget

from tictacdice.ui.style.theme import style_sheet
from tictacdice.ui.widgets.boxes import place, whole
from tictacdice.ui.widgets.page import Page

_SCROLL_BAR = 14


def scroll_by_touch(area: QWidget) -> None:
    # On the area and not its viewport: to wrap that, PySide6 would load every widget class.
    QScroller.grabGesture(area, QScroller.ScrollerGestureType.TouchGesture)


class _Area(QScrollArea):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrow keys belong to the page."""
        event.ignore()


class ScrollingPage(Page):
    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent)
        self.setAccessibleName(name)
        self.area = _Area(self)
        self.area.setFrameShape(QScrollArea.Shape.NoFrame)
        self.area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroll_by_touch(self.area)
        self.content = QWidget()
        self.area.setWidget(self.content)
        self.content.setAutoFillBackground(False)
        self.styled: list[QWidget] = [self.area.verticalScrollBar()]
        """Qt's own widgets. A sheet on the whole page would slow the painted ones too."""
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._keep_in_view)

    def needed_height(self) -> float:
        raise NotImplementedError

    def arrange_content(self, box: QRectF) -> None:
        raise NotImplementedError

    def arrange(self) -> None:
        place(self.area, whole(self))
        height = max(self.height(), round(self.needed_height()))
        self.content.resize(self.width() - (_SCROLL_BAR if height > self.height() else 0), height)
        self.arrange_content(whole(self.content))

    def restyle(self) -> None:
        for widget in self.styled:
            if widget.styleSheet() != style_sheet():
                widget.setStyleSheet(style_sheet())
        self.arrange()

    def take_key(self, event: QKeyEvent) -> bool:
        pages = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}.get(Qt.Key(event.key()), 0)
        bar = self.area.verticalScrollBar()
        bar.setValue(bar.value() + pages * bar.pageStep())
        return bool(pages)

    def _keep_in_view(self, old: QWidget | None, new: QWidget | None) -> None:
        if new and self.content.isAncestorOf(new):
            self.area.ensureWidgetVisible(new, 0, 8)
