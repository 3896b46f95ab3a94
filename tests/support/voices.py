"""A private speech-dispatcher, whose one voice writes what it is given into a file."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

_SERVER = """AudioOutputMethod "libao"
AddModule "scribe" "sd_generic" "{folder}/scribe.conf"
DefaultModule scribe
"""
_VOICE = r"""GenericExecuteSynth "echo \'$DATA\' >> {folder}/said"
GenericDelimiters "|"
GenericLanguage "en" "en" "utf-8"
AddVoice "en" "MALE1" "scribe"
"""


@contextmanager
def speech_server(screen, monkeypatch):
    """Yields a function that returns all that has been said."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "speechd.conf").write_text(_SERVER.format(folder=folder))
        (folder / "scribe.conf").write_text(_VOICE.format(folder=folder))
        (folder / ".libao").write_text("default_driver=null\n")
        (folder / "said").touch()
        socket = folder / "socket"
        command = ["speech-dispatcher", "-s", "-t", "0", "-C", name, "-c", "unix_socket", "-S", socket, "-L", name]
        environment = {**os.environ, "HOME": name, "XDG_RUNTIME_DIR": name}
        with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
            try:
                screen.app = server
                screen.wait(socket.exists)
                monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{socket}")
                yield (folder / "said").read_text
            finally:
                server.terminate()


def read_a_roll_aloud(screen, paths, said, *program):
    paths.settings.write_text("{}")
    screen.open(*program, "--seed", "demo", "--speed", "instant")
    # The menus, which hold the shortcut, are filled after the first paint.
    screen.press("space")
    screen.wait(paths.database.exists)
    screen.press("ctrl+r")
    screen.wait(lambda: "Pick numbers that add up to 3." in said())
    screen.press("1")
    screen.wait(lambda: "Add 2 more to make 3." in said())
    screen.quit()
