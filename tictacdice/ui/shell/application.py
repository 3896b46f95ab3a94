"""Starts Qt and the window, and shuts both down."""

import gc
import os
import sys
from collections.abc import Callable
from typing import NoReturn

from PySide6.QtCore import QEvent, QObject, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QFont, QFontDatabase
from PySide6.QtWidgets import QApplication

from tictacdice import APP_NAME, __version__
from tictacdice.environment import set_for_ourselves
from tictacdice.model.launch_request import LaunchRequest
from tictacdice.model.session import Session
from tictacdice.model.storage.paths import Paths
from tictacdice.model.storage.portable import check_portable_folder
from tictacdice.resources import resource
from tictacdice.ui.desktop.display import why_qt_failed
from tictacdice.ui.desktop.input_method import settings_for_fcitx
from tictacdice.ui.desktop.instance import Instance
from tictacdice.ui.desktop.signals import EndRequests
from tictacdice.ui.shell.crash import CrashGuard, tell_of_failed_start
from tictacdice.ui.shell.upgrade_progress import upgrade_progress
from tictacdice.ui.shell.window import Window
from tictacdice.ui.style.language import font_families, use_language
from tictacdice.ui.style.look import look

_USUAL_FONT_PIXELS = 13.5


def run(request: LaunchRequest, paths: Paths, give_up: Callable[[str], NoReturn]) -> int:
    app = _start_qt(give_up)
    instance = Instance(paths.database.parent)
    if instance.hand_over(request):
        return 0
    prepare(app)
    try:
        with upgrade_progress() as progress:
            session = Session(paths, use_language, progress)
        session.follow_flags(request)
        check_portable_folder(paths, session.notices)
        window = Window(session, may_ask_who=request == LaunchRequest())
    except Exception as error:
        tell_of_failed_start(paths, error)
        return 1
    CrashGuard(session).install()
    window.first_painted.connect(instance.listen)
    window.first_painted.connect(_finish_starting)
    window.first_painted.connect(window.sounds.prepare)
    instance.requested.connect(window.follow)
    if sys.platform == "darwin":
        app.installEventFilter(_FinderFiles(window))
    _CloseOnRequest(window)
    window.show()
    if request.file:
        window.follow(LaunchRequest(file=request.file))
    elif request.invite or request.join:
        window.follow(request)
    status = app.exec()
    window.shut_down()
    instance.release()
    return status


def prepare(app: QApplication) -> None:
    """Gives the application its name, font and language."""
    app.setApplicationName(APP_NAME)
    app.setApplicationVersion(__version__)
    app.setDesktopFileName(APP_NAME)
    for weight in ("Regular", "SemiBold"):
        QFontDatabase.addApplicationFont(str(resource("fonts", f"Inter-{weight}.otf")))
    system = app.font()
    pixels = (
        system.pixelSize()
        if system.pixelSize() > 0
        else system.pointSizeF() * app.primaryScreen().logicalDotsPerInch() / 72
    )
    look.font_factor = max(1.0, pixels / _USUAL_FONT_PIXELS)
    font = QFont(font_families())
    font.setPixelSize(round(_USUAL_FONT_PIXELS * look.font_factor))
    app.setFont(font)
    use_language("")


def _start_qt(give_up: Callable[[str], NoReturn]) -> QApplication:
    """When Qt finds no usable display it aborts, after a page of advice. Say one sentence instead."""

    def intercept(kind: QtMsgType, context: object, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            give_up(why_qt_failed("" if sys.platform == "linux" else message.partition(".")[0]))

    set_for_ourselves(settings_for_fcitx(os.environ))
    qInstallMessageHandler(intercept)
    # X11 takes the window's class from the first argument, and it must match the desktop file.
    # Fusion obeys our palette everywhere; `setStyle` would spend 10 ms loading QStyle's enums.
    # macOS turns each argument that Qt has not been given into a file to open.
    app = QApplication([APP_NAME, "-style", "fusion", *(sys.argv[1:] if sys.platform == "darwin" else ())])
    qInstallMessageHandler(None)
    return app


def _finish_starting() -> None:
    """What the first paint need not wait for."""
    from PySide6.QtGui import QIcon

    icon = QIcon()
    for size in (32, 64, 256):
        icon.addFile(str(resource("icons", f"{APP_NAME}-{size}.png")))
    QApplication.setWindowIcon(icon)
    # By default a busy thread keeps the interpreter for 5 ms at a time, and a frame needs it dozens of times.
    sys.setswitchinterval(0.0001)
    # What exists by now stays, and scanning it again would hold up a frame.
    gc.freeze()
    gc.enable()


class _CloseOnRequest(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        requests = EndRequests(self)
        requests.received.connect(self._close)
        requests.listen()

    def _close(self, status: int) -> None:
        """The window may refuse and ask a question, but nobody is there to answer."""
        if not self._window.close():
            self._window.remember_place()
        QApplication.exit(status)


class _FinderFiles(QObject):
    """macOS passes a double-clicked file as an event, not as an argument."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        from PySide6.QtGui import QFileOpenEvent

        if isinstance(event, QFileOpenEvent):
            self._window.follow(LaunchRequest(file=os.fsencode(event.file())))
            return True
        return False
