"""The real program, heard through the real Orca."""

import re

import pytest

from tests.support import orca
from tests.support.desktop import CHECKOUT

pytestmark = pytest.mark.skipif(not orca.INSTALLED, reason="needs Orca")

ROLL = re.compile(r"(?:rolled|The numbers left cannot make|to remove on a) (\d+)")


@pytest.fixture
def listener(screen):
    if orca.is_running():
        pytest.skip("Orca allows each user only one copy")
    with orca.orca_on(screen.display) as listener:
        yield listener


def play_to_the_result(listener, paths):
    def follow(match):
        """As a listener would. Keys pressed faster pile up in Orca."""
        listener.wait(lambda: len(ROLL.findall(listener.unread())) >= len(match.turns))

    match = listener.play(paths, follow=follow)
    heard = listener.hear("Escape goes back.")
    assert ROLL.findall(heard) == [str(sum(turn.roll)) for turn in match.turns]
    assert "click" not in heard.lower()
    return match, heard


# One test, since two Orcas cannot run at once.
def test_a_visit_by_ear(listener, paths):
    listener.open(*CHECKOUT, "--seed", "demo", "--speed", "instant")
    listener.hear("Your turn. Press Roll.")
    assert "1, row 1, column 1, open" in listener.hear("row 1", "Down")
    assert "5, row 1, column 2, open" in listener.hear("column 2", "Right")
    listener.hear("Tic-Tac-Toe Dice", "Escape")

    match, heard = play_to_the_result(listener, paths)
    score = "{} to {}".format(*sorted(match.position.totals))
    assert heard.count("This match has had some help") == 1
    assert score in heard.rpartition("The match is over.")[2].partition("Press Rematch")[2]

    assert "Tic-Tac-Toe Dice." in listener.hear("Escape goes back.", "F1")
    line = listener.hear("Roll two dice", "Down")
    assert "on theirs" not in line
    assert "Roll two dice" not in listener.hear("on theirs.", "Down")

    listener.hear("Escape goes back.", "ctrl+n")
    for stop in ("The computer", "Tic-Tac-Toe Dice", "Alden plays sensibly"):
        listener.hear(stop, "Tab")
    listener.quit()

    listener.open(*CHECKOUT, "--game", "tactician", "--opponent", "perfect", "--seed", "demo", "--speed", "instant")
    listener.hear("Your turn. Press Roll.")
    play_to_the_result(listener, paths)

    assert "Tic Tactician" in listener.hear("You v Perfect", "ctrl+l")
    assert score in listener.hear("You v Alden", "Down")

    listener.hear("Today’s five", "ctrl+3")
    assert "You rolled" in listener.hear("Find the best move.", "space")
    listener.quit()
