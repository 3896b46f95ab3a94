"""Two processes, each on a screen of its own, play through a real Mosquitto."""

import subprocess

import pytest

from tests.support.desktop import CHECKOUT, desktop
from tests.support.distant import Distant, play_to_the_end
from tests.support.matches import stored


@pytest.mark.parametrize("game", ["dice-shuffled", "tactician"])
def test_flags_pair_two_windows_and_a_killed_one_carries_on(screen, relay, tmp_path, game):
    with desktop() as other:
        host, guest = Distant(screen, tmp_path / "host"), Distant(other, tmp_path / "guest")
        flags = ("--relay", relay.address, "--speed", "instant")
        code = host.open(*CHECKOUT, "--invite", "--game", game, *flags, stdout=subprocess.PIPE).stdout.readline()
        guest.open(*CHECKOUT, "--join", code.decode().strip(), *flags)
        play_to_the_end(host, guest, turns=4)
        guest.screen.app.kill()
        guest.screen.app.wait()
        guest.open(*CHECKOUT, "--speed", "instant")
        play_to_the_end(host, guest)
        ours, theirs = (
            screen.wait(lambda side=side: [m for m in stored(side.paths) if m.outcome]) for side in (host, guest)
        )
        assert [match.record for match in ours] == [match.record for match in theirs]
        screen.wait(lambda: not relay.kept())
        for side in (host, guest):
            side.screen.quit()
            assert not side.paths.log.exists()
