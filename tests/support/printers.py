"""A private CUPS server, whose jobs stay in its spool folder."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from tictacdice.ui.desktop.print_news import PrinterFound

_PATH = os.pathsep.join([*os.get_exec_path(), "/usr/sbin"])
CUPSD, _LPADMIN = shutil.which("cupsd", path=_PATH), shutil.which("lpadmin", path=_PATH)
_SETTINGS = """Listen {0}/socket
PreserveJobFiles Yes
Browsing No
<Policy default>
<Limit All>
Order deny,allow
</Limit>
</Policy>
"""
_FILES = """FileDevice Yes
ServerRoot {0}
RequestRoot {0}/spool
CacheDir {0}
StateDir {0}
TempDir {0}/spool
AccessLog {0}/log
ErrorLog {0}/log
PageLog {0}/log
Printcap {0}/printcap
"""


class PrintServer:
    def __init__(self, folder):
        self.folder, self.address = folder, str(folder / "socket")

    def answers(self):
        with suppress(OSError), socket.socket(socket.AF_UNIX) as client:
            client.connect(self.address)
            return True
        return False

    def add_printer(self, *options):
        driver = ("-v", "file:///dev/null", "-m", "drv:///sample.drv/generic.ppd")
        command = [_LPADMIN, "-h", self.address, "-p", "school", "-E", *driver, *(f"-o{each}" for each in options)]
        subprocess.run(command, check=True, capture_output=True)

    def whole_jobs(self):
        return [job for job in sorted(self.folder.glob("spool/d0*")) if b"%%EOF" in job.read_bytes()[-10:]]


@contextmanager
def print_server():
    # A socket's path must be short, and the server's helpers run as another user.
    with TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o755)
        (folder / "spool").mkdir()
        (folder / "cupsd.conf").write_text(_SETTINGS.format(folder))
        (folder / "files.conf").write_text(_FILES.format(folder))
        with subprocess.Popen([CUPSD, "-f", "-c", folder / "cupsd.conf", "-s", folder / "files.conf"]) as process:
            try:
                server = PrintServer(folder)
                while not server.answers():
                    with suppress(subprocess.TimeoutExpired):
                        raise AssertionError(f"cupsd ended with status {process.wait(0.02)}")
                yield server
            finally:
                process.terminate()


def print_a_kit(screen, server):
    """In a real window whose `CUPS_SERVER` is this one. Returns the job's PDF."""
    before = len(server.whole_jobs())
    screen.press("ctrl+p")
    # Until the printer has been found, Enter would offer to save a PDF.
    children = ("pgrep", "--parent", str(screen.app.pid))
    screen.wait(lambda: subprocess.run(children, capture_output=True).stdout)
    screen.wait(lambda: not subprocess.run(children, capture_output=True).stdout)
    screen.press("Return")
    screen.wait(lambda: screen.focused("getwindowname") == "Print")
    screen.press("alt+p")
    job = screen.wait(lambda: server.whole_jobs()[before:])[0]
    screen.wait(lambda: screen.focused("getwindowpid") == str(screen.app.pid))
    return job


def find_a_printer(page):
    """Gives the Print page the answer of a search that found one with Legal paper."""
    page.search.stop()
    page.search.told.emit(PrinterFound((215.9, 355.6)))
    page.search.ended.emit()
