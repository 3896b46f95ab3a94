"""This version plays the previous release, each in a real window. Both run from source, so no installer is needed."""

import subprocess
import sys

import pytest

from tests.support.desktop import CHECKOUT, desktop
from tests.support.distant import Distant, play_to_the_end
from tests.support.installers import PREVIOUS_COMMIT, PREVIOUS_VERSION, source_of
from tests.support.matches import ROOT, stored

pytestmark = pytest.mark.installers

INSTANT = ("--speed", "instant")


@pytest.fixture(scope="module")
def former(tmp_path_factory):
    source = source_of(PREVIOUS_COMMIT, tmp_path_factory.mktemp("former"))
    script = "import tictacdice; print(tictacdice.__file__, tictacdice.__version__)"
    found = subprocess.check_output([sys.executable, "-c", script], cwd=source, text=True)
    assert (found.startswith(str(source)), found.split()[-1]) == (True, PREVIOUS_VERSION)
    return source


@pytest.fixture
def sides(screen, tmp_path):
    with desktop() as other:
        yield Distant(screen, tmp_path / "host"), Distant(other, tmp_path / "guest")


def meet(sides, sources, relay):
    flags = ("--relay", relay.address, *INSTANT)
    invited = sides[0].open(*CHECKOUT, "--invite", *flags, stdout=subprocess.PIPE, cwd=sources[0])
    sides[1].open(*CHECKOUT, "--join", invited.stdout.readline().decode().strip(), *flags, cwd=sources[1])


def finish_and_begin_a_rematch(sides, relay):
    play_to_the_end(*sides)
    screen = sides[0].screen
    ours, theirs = (
        screen.wait(lambda side=side: [m.record for m in stored(side.paths) if m.outcome]) for side in sides
    )
    assert ours == theirs
    screen.wait(lambda: not relay.kept())
    for side in sides:
        side.offer_rematch()
    screen.wait(lambda: all(side.state.current.number == 1 for side in sides))
    play_to_the_end(*sides, turns=2)
    for side in sides:
        side.screen.quit()
        assert not side.paths.log.exists()


@pytest.mark.parametrize("former_side", [0, 1], ids=["it invites", "it joins"])
def test_a_match_and_a_rematch_with_the_previous_release(sides, former, relay, former_side):
    meet(sides, [former if side == former_side else ROOT for side in (0, 1)], relay)
    finish_and_begin_a_rematch(sides, relay)


@pytest.mark.parametrize("upgraded", [0, 1], ids=["the host", "the guest"])
def test_a_match_goes_on_after_one_side_upgrades(sides, former, relay, upgraded):
    meet(sides, [former, former], relay)
    play_to_the_end(*sides, turns=5)
    sides[upgraded].screen.quit()
    sides[upgraded].open(*CHECKOUT, *INSTANT)
    assert list(sides[upgraded].paths.copies.glob("*-before-upgrade"))
    finish_and_begin_a_rematch(sides, relay)
