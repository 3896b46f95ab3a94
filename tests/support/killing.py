"""Kills a process in the middle of its writing."""

import sqlite3
import subprocess
import sys
from contextlib import closing

from tests.support.matches import ROOT
from tictacdice.model.storage.match_table import load_match
from tictacdice.model.storage.paths import Paths
from tictacdice.model.storage.upgrade.steps import upgrade


def kill_a_writer(paths, generator):
    """Checks that no turn it showed is lost. Returns whether the kill came in the middle of a commit."""
    with subprocess.Popen([sys.executable, "-m", __name__], cwd=ROOT, stdout=subprocess.PIPE, text=True) as writer:
        shown = [writer.stdout.readline() for _ in range(generator.randint(1, 30))]
        # Otherwise the kill would always come just after a turn.
        sum(range(generator.randrange(300_000)))
        writer.kill()
        shown += writer.stdout.readlines()
    interrupted = paths.database.with_name(paths.database.name + "-journal").exists()
    with closing(sqlite3.connect(paths.database)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        for uid, turns in dict(line.split() for line in shown).items():
            assert len(load_match(connection, uid).match.turns) >= int(turns)
    return interrupted


def kill_an_upgrade(paths, before):
    """The kill comes just before the statement that begins with `before`."""
    command = [sys.executable, "-m", __name__, before]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as upgrader:
        assert upgrader.stdout.readline() == "waiting\n"
        upgrader.kill()
    assert paths.database.with_name(paths.database.name + "-journal").exists()


def _upgrade_until(before):
    def wait(statement):
        if statement.startswith(before):
            sys.stdout.write("waiting\n")
            sys.stdout.flush()
            sys.stdin.read()

    connection = sqlite3.connect(Paths.of_user().database, isolation_level=None)
    # Changed pages then reach the file early, as they do in a large upgrade.
    connection.execute("PRAGMA cache_size = 1")
    connection.set_trace_callback(wait)
    upgrade(connection)


def _write_for_ever():
    from PySide6.QtCore import QCoreApplication

    from tictacdice.engine.bits import cells_of
    from tictacdice.model.session import Session

    _app = QCoreApplication([])
    session = Session(Paths.of_user())
    session.settings.use_speed_for_this_run("instant")
    model = session.model

    def show(state):
        if state.match.turns:
            sys.stdout.write(f"{model.entry.uid} {len(state.match.turns)}\n")
            sys.stdout.flush()

    model.changed.connect(show)
    while True:
        model.go_on()
        if model.state.choosing:
            for cell in cells_of(model.state.moves[0]):
                model.pick(cell)
            model.confirm()


if __name__ == "__main__":
    _upgrade_until(sys.argv[1]) if sys.argv[1:] else _write_for_ever()
