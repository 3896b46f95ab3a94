"""One window for each data folder. A second start hands its request to the first."""

import hashlib
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from PySide6.QtCore import QDeadlineTimer, QLockFile, QObject, QThread, Signal

from tictacdice import APP_NAME
from tictacdice.engine.registry import GAMES
from tictacdice.model.launch_request import LaunchRequest

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalServer

# The first window may itself still be starting.
_PATIENCE_MS = 5000
_ANY_PROCESS = -1
_LONGEST_REQUEST = 1 << 16
_ACTIVATION_TOKEN = "XDG_ACTIVATION_TOKEN"


class _HandedOver(LaunchRequest, frozen=True):
    activation_token: str = ""
    """What the launcher gave the second start. Wayland lets no window come forward without it."""


def _addresses_for(data_folder: Path) -> list[str]:
    """Whole paths, since Qt would put a bare name under TMPDIR, which two starts need not share."""
    name = f"{APP_NAME}-{hashlib.sha256(os.fsencode(os.path.normcase(data_folder))).hexdigest()[:16]}"
    # A socket's path must be short, and some file systems hold no sockets.
    return [name] if sys.platform == "win32" else [str(data_folder / "window.socket"), f"/tmp/{name}"]


def window_is_open(data_folder: Path) -> bool:
    if not os.path.lexists(data_folder):
        return False
    instance = Instance(data_folder)
    held = instance.is_held_by_another()
    instance.release()
    return held


class Instance(QObject):
    requested = Signal(object)

    def __init__(self, data_folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        with suppress(OSError):
            data_folder.mkdir(parents=True, exist_ok=True)
        self._lock = QLockFile(str(data_folder / "window.lock"))
        self._lock.setStaleLockTime(0)
        self._addresses = _addresses_for(data_folder.resolve())
        self._server: QLocalServer | None = None

    def hand_over(self, request: LaunchRequest) -> bool:
        """True when a running window has taken the request. Otherwise this process is to open one."""
        deadline = QDeadlineTimer(_PATIENCE_MS)
        while self.is_held_by_another() and not deadline.hasExpired():
            if any(self._send(request, address) for address in self._addresses):
                return True
            QThread.msleep(50)
        return False

    def listen(self) -> None:
        if not self._lock.isLocked():
            return
        from PySide6.QtNetwork import QLocalServer

        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._receive)
        for address in self._addresses:
            QLocalServer.removeServer(address)
            if self._server.listen(address):
                break

    def release(self) -> None:
        if self._server:
            self._server.close()
        self._lock.unlock()

    def is_held_by_another(self) -> bool:
        # The system lets a lock file be removed only once its process is gone, whatever the file says.
        if self._lock.tryLock(0) or (self._lock.removeStaleLockFile() and self._lock.tryLock(0)):
            return False
        return self._lock.error() == QLockFile.LockError.LockFailedError

    def _send(self, request: LaunchRequest, address: str) -> bool:
        from PySide6.QtNetwork import QLocalSocket

        if sys.platform == "win32":
            import ctypes

            # Only the program in front, which is this one, can let another come forward.
            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        socket = QLocalSocket()
        socket.connectToServer(address)
        if not socket.waitForConnected(500):
            return False
        message = _HandedOver(**msgspec.structs.asdict(request), activation_token=os.environ.get(_ACTIVATION_TOKEN, ""))
        socket.write(msgspec.json.encode(message) + b"\n")
        return socket.waitForReadyRead(_PATIENCE_MS)

    def _receive(self) -> None:
        while self._server and (socket := self._server.nextPendingConnection()):
            # The sender writes straight after connecting, so this wait is brief.
            while not socket.canReadLine() and socket.waitForReadyRead(200):
                pass
            line = bytes(socket.readLine(_LONGEST_REQUEST).data())
            socket.write(b"\n")
            socket.flush()
            socket.disconnected.connect(socket.deleteLater)
            with suppress(msgspec.DecodeError):
                if token := msgspec.json.decode(line, type=_HandedOver).activation_token:
                    os.environ[_ACTIVATION_TOKEN] = token  # Qt takes it from there.
                request = msgspec.json.decode(line, type=LaunchRequest)
                if request.game in (None, *GAMES):
                    self.requested.emit(request)
