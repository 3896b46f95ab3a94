"""What the window expects of a page."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget


class Page(QWidget):
    family = ""
    """The game that the page is about, if not the one in play."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        # A click on anything in the page brings the keys back here.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def title(self) -> str:
        """For the narrow header."""
        return self.accessibleName()

    def arrange(self) -> None:
        """Places the children, at the present size and look."""

    def restyle(self) -> None:
        """The colours or the scale have changed."""
        self.arrange()

    def take_key(self, event: QKeyEvent) -> bool:
        """Gets the keys that no focused control has used."""
        return False

    def read_out(self) -> str:
        """What the page says when asked to be read."""
        return self.accessibleName()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()
