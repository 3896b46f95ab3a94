"""Notices a new day at the player's next touch. No timer runs for it, and none would count through a sleep."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal

from tictacdice.model.learn.hub import Learn

_SIGNS_OF_LIFE = frozenset(
    {
        QEvent.Type.KeyPress,
        QEvent.Type.MouseButtonRelease,
        QEvent.Type.TouchEnd,
        QEvent.Type.Enter,
        QEvent.Type.FocusIn,
        QEvent.Type.Expose,
    }
)


class NewDayWatcher(QObject):
    """A filter for the window's handle."""

    _stirred = Signal()

    def __init__(self, learn: Learn, parent: QObject) -> None:
        super().__init__(parent)
        # Queued, so that a press first does what the screen said it would.
        self._stirred.connect(learn.look_at_clock, Qt.ConnectionType.QueuedConnection)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _SIGNS_OF_LIFE:
            self._stirred.emit()
        return False
