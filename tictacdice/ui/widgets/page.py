"""What the window expects of a page."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.layouts import restyle_parts


class Page(QWidget):
    go = Signal(object)
    """Where the player wants to go: one of `ui.destinations`."""
    game_changed = Signal()
    sounded = Signal(object)
    """A `Sound` to play."""

    game = ""
    """The game that the page is about, if not the one in play."""
    of_live_match = False
    """Whether the header keeps its counts, Undo and Hint above this page."""
    has_header = True
    is_read_on_arrival = False
    main_control: QWidget | None = None
    """Takes the focus in the page's place. A focus proxy would break the Tab order."""

    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent)
        self.setAccessibleName(name)
        # A click on anything in the page brings the keys back here.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._styled_for: object = None

    def title(self) -> str:
        """For the compact header."""
        return self.accessibleName()

    def follow_look(self) -> bool:
        """Returns whether the page had to be restyled."""
        if look.style == self._styled_for:
            return False
        self._styled_for = look.style
        self.restyle()
        return True

    def restyle(self) -> None:
        """The colours or the scale have changed."""
        restyle_parts(self)
        self.arrange()

    def arrange(self) -> None:
        """Places whatever no layout does."""

    def take_key(self, event: QKeyEvent) -> bool:
        """Gets the keys that no focused control has used."""
        return False

    def introduction(self) -> str:
        """What the page says as it opens."""
        return self.read_out() if self.is_read_on_arrival else ""

    def read_out(self) -> str:
        """What the page says when asked to be read."""
        return self.accessibleName()

    def spoken(self) -> str:
        """What Read aloud says as the page opens. Its listener can see the page, but may not be able to read it."""
        return self.read_out() if self.is_read_on_arrival else self.title()

    def take_focus(self) -> None:
        """Straight there: Qt tells a screen reader of the page last if the focus goes by way of it."""
        (self.main_control or self).setFocus()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.main_control:
            self.take_focus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()
