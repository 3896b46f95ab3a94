"""The real Orca on a private desktop, with a session bus of its own and a voice that nobody hears."""

import os
import re
import shutil
import signal
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from dev import OFF_PATH
from tests.support.desktop import Desktop

LAUNCHER = shutil.which("at-spi-bus-launcher", path=os.pathsep.join([*os.get_exec_path(), *OFF_PATH]))
INSTALLED = bool(LAUNCHER) and all(map(shutil.which, ("orca", "speech-dispatcher", "dbus-daemon", "dbus-send")))

_LINE = re.compile(r"SPEECH OUTPUT: '((?s:.*?))' ?(?:voice=\w+ ?)?(?:\{.*|\[.*|None)?$", re.MULTILINE)
# Orca would keep its log in a buffer until it quits.
_CUSTOMIZATIONS = """
import orca.debug, orca.settings
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.settings.enableKeyEcho = orca.settings.enableBraille = orca.settings.enableSound = False
"""
# It lists no services, so nothing of the real desktop gets started.
_BUS = """<busconfig><type>session</type><listen>{address}</listen><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>"""


class OrcaDesktop(Desktop):
    def __init__(self, display, folder):
        super().__init__(display)
        self.folder = folder
        self.log = folder / "orca.log"
        self._said, self._parsed, self._read = [], 0, 0

    @property
    def environment(self):
        kept = {k: v for k, v in super().environment.items() if not k.startswith(("XDG_", "AT_SPI", "SPEECHD", "LC_"))}
        return {
            **kept,
            "HOME": str(self.folder),
            "XDG_RUNTIME_DIR": str(self.folder),
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={self.folder}/bus",
            "SPEECHD_ADDRESS": f"unix_socket:{self.folder}/speech",
            "GSETTINGS_BACKEND": "memory",
            "LANG": "C.UTF-8",
            "LANGUAGE": "en",
        }

    def said(self):
        """All that Orca has said."""
        with suppress(FileNotFoundError), self.log.open("rb") as log:
            log.seek(self._parsed)
            lines = b"".join(log.read().rpartition(b"\n")[:2])
            self._parsed += len(lines)
            self._said += (sentence.strip() for sentence in _LINE.findall(lines.decode(errors="replace")))
        return self._said

    def unread(self):
        return " ".join(self.said()[self._read :])

    def hear(self, ending, *keys):
        """Presses keys, waits for `ending`, and returns what Orca has said since the last call."""
        self.press(*keys)
        try:
            self.wait(lambda: ending in self.unread())
        except AssertionError as error:
            raise AssertionError(f"waited for {ending!r} and heard {self.unread()!r}") from error
        start, self._read = self._read, len(self.said())
        return " ".join(self.said()[start : self._read])

    @contextmanager
    def service(self, *command):
        """In a process group of its own, so that its children end with it."""
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, env=self.environment, cwd=self.folder, process_group=0, **quiet) as self.app:
            group = self.app.pid
            try:
                yield
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(group, signal.SIGKILL)

    def has_accessibility_bus(self):
        question = ("--dest=org.freedesktop.DBus", "/", "org.freedesktop.DBus.ListNames")
        return "org.a11y.Bus" in self.run("dbus-send", "--session", "--print-reply", *question)


def is_running():
    """Orca allows each user only one copy."""
    return subprocess.run(["pgrep", "-u", str(os.getuid()), "-x", "orca"], capture_output=True).returncode == 0


@contextmanager
def orca_on(display):
    # A socket's path must be short, which pytest's folders are not.
    with TemporaryDirectory(prefix="orca-") as name, ExitStack() as services:
        folder = Path(name)
        screen = OrcaDesktop(display, folder)
        files = {
            "bus.conf": _BUS.format(address=screen.environment["DBUS_SESSION_BUS_ADDRESS"]),
            ".libao": "default_driver=null\n",
            ".config/speech-dispatcher/speechd.conf": 'AudioOutputMethod "libao"\n',
            ".local/share/orca/orca-customizations.py": _CUSTOMIZATIONS,
        }
        for path, text in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_text(text)
        speech = ("--run-single", "--timeout", "0", "-c", "unix_socket", "-S", folder / "speech")
        for command, ready in (
            (("dbus-daemon", "--nofork", "--config-file=bus.conf"), (folder / "bus").exists),
            ((LAUNCHER, "--launch-immediately", "--a11y=1", "--screen-reader=1"), screen.has_accessibility_bus),
            (("speech-dispatcher", *speech), (folder / "speech").exists),
            (("orca", "--debug-file", screen.log), lambda: "Screen reader on." in screen.said()),
        ):
            services.enter_context(screen.service(*command))
            screen.wait(ready)
        services.callback(screen.stop_apps)
        yield screen
