"""Two windows and a Mosquitto on the loopback"""

import json
import os
import subprocess
import sys
from statistics import median

from tests.benchmarks.report import report
from tests.support.desktop import desktop
from tests.support.relay import running_relay
from tictacdice.model.friends.code import new_code


def measure(scratch, options):
    with running_relay(scratch / "relay") as relay, desktop("1920x1080", window_manager=False) as screen:
        code, players = new_code(relay.address), []
        for role in ("invite", "join"):
            os.environ["TICTACDICE_HOME"] = str(scratch / role)
            command = (sys.executable, "-m", "tests.benchmarks.probe", "with_friend", role, code, relay.address)
            players.append(screen.spawn(*command, stdout=subprocess.PIPE))
        host, guest = (json.loads(player.stdout.readline()) for player in players)
    pairs = ((host, guest), (guest, host))
    delays = [1000 * (other["shown"][turn] - at) for one, other in pairs for turn, at in one["made"].items()]
    report(f"From a move to its paint on the other screen: median of {len(delays)}", median(delays), "ms", 100)
    report("  the slowest", max(delays), "ms")
