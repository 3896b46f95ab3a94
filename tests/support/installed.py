"""What a player does with an installed copy, on any system. `start` opens its window with the given flags."""

import json
import shutil
import subprocess
from contextlib import closing
from datetime import date
from sqlite3 import connect

from tests.support.databases import sql
from tests.support.desktop import CHECKOUT, SPACE, desktop, keys_for_a_move, keys_for_cells
from tests.support.distant import Distant, play_to_the_end
from tests.support.installers import run
from tests.support.matches import DATA, stored
from tictacdice.engine.daily import five_of

INSTANT = ("--speed", "instant")
FAMILYS_MATCHES = 24


def leave_matches_and_a_setting(screen, paths, start):
    """One more match finished and one in progress, in the previous release, on top of a family's data."""
    paths.database.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(DATA / "format-3" / "matches.sqlite3", paths.database)
    run("chown", f"--reference={paths.database.parent}", paths.database)
    start("--game", "tactician-3x3", *INSTANT)
    screen.play(paths)
    screen.quit()
    start("--game", "dice", "--seed", "demo", *INSTANT)
    screen.play(paths, turns=2)
    muted = paths.settings.exists() and json.loads(paths.settings.read_bytes()).get("muted", False)
    screen.press("m")
    screen.quit()
    return stored(paths), not muted, paths.database.read_bytes()


def carry_on(screen, paths, start, left):
    (unfinished, *others), muted, database = left
    start(*INSTANT)
    screen.press(SPACE, *keys_for_a_move(unfinished, unfinished.seeded_roll()))
    screen.wait(lambda: len(stored(paths)[0].turns) > 2)
    screen.quit()
    resumed, *kept = stored(paths)
    assert (resumed.turns[:2], kept, len(kept)) == (unfinished.turns, others, FAMILYS_MATCHES + 1)
    assert [name for (name,) in sql(paths, "SELECT name FROM players")] == ["Zoë 李", "Bo", "Cy"]
    assert [len(sql(paths, f"SELECT * FROM {table}")) for table in ("friendships", "cups")] == [2, 1]
    assert [file.read_bytes() for file in paths.copies.glob("*-before-upgrade/matches.sqlite3")] == [database]
    assert json.loads(paths.settings.read_bytes())["muted"] == muted
    assert not paths.log.exists()


def solve_a_puzzle(screen, paths, start):
    """The first of today's five. The database must exist."""

    def answers():
        with closing(connect(paths.database, timeout=5)) as database:
            return database.execute("SELECT solved FROM daily_answers").fetchall()

    start(*INSTANT)
    daily = five_of(date.today().toordinal())[0]
    screen.press("ctrl+3", SPACE, *keys_for_cells(daily.puzzle.rules, daily.answers[0]), "Return")
    assert screen.wait(answers) == [(1,)]


def save_a_pdf(screen, start, file, typed, then=lambda: None):
    """`typed` is the file's path as the program's system writes it."""
    start(*INSTANT)
    screen.press("ctrl+p", "Return")
    screen.wait(lambda: "Save as PDF" in screen.focused("getwindowname"))
    screen.press("ctrl+a")
    screen.run("xdotool", "type", typed)
    screen.press("Return")
    screen.wait(file.exists)
    assert "You need two dice and a pencil." in run("pdftotext", file, "-")
    screen.wait(lambda: screen.focused("getwindowname").endswith(" – tictacdice"))
    then()
    screen.quit()


def play_the_checkout(screen, data, start, relay, other_home):
    """Joins the checkout's invitation, and plays its match to the end."""
    flags = ("--relay", relay.address, *INSTANT)
    with desktop() as other:
        host, guest = Distant(other, other_home), Distant(screen, data)
        invited = host.open(*CHECKOUT, "--invite", "--game", "dice-shuffled", *flags, stdout=subprocess.PIPE)
        start("--join", invited.stdout.readline().decode().strip(), *flags)
        play_to_the_end(host, guest)
        records = [
            screen.wait(lambda side=side: [m.record for m in stored(side.paths) if m.outcome and not m.record.seed])
            for side in (host, guest)
        ]
        assert records[0] == records[1]
        screen.wait(lambda: not relay.kept())
        other.quit()
