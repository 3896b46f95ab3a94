"""Two copies of the app, through a real Mosquitto."""

import os
import subprocess
import sys

import msgspec
import pytest

from installers.contents import UNUSED_MODULES
from tests.friends.apps import mover_first, pair, play, relay_threads, until
from tests.support.matches import ROOT
from tictacdice.engine.record import write_record
from tictacdice.engine.registry import GAMES
from tictacdice.model.friends import correspondence
from tictacdice.model.friends.code import CodeError, new_code, read_code
from tictacdice.model.friends.friendship import Connection, Reaction, Stage
from tictacdice.model.friends.state import State, chain_of


def all_offline(sides):
    return all(app.friend.connection is Connection.OFFLINE for app in sides)


@pytest.mark.parametrize("game", GAMES)
def test_a_match_ends_in_two_identical_records_and_an_empty_relay(apps, relay, game):
    host, guest = sides = pair(apps("host"), apps("guest"), relay, game)
    assert (host.friend.friend_name, guest.friend.friend_name, guest.friend.game) == ("Friend", "Ada", game)
    assert (host.archive.summaries(), len(relay.kept())) == ([], 2)
    play(sides)
    until(lambda: not relay.kept())
    first, second = (app.archive.load(app.friend.entry.uid).match for app in sides)
    assert write_record(first.record) == write_record(second.record)
    assert (first.seating.you, second.seating.you, bool(first.outcome)) == (0, 1, True)
    ours, theirs = (app.archive.counts(app.friend.entry) for app in sides)
    assert (ours.finished, ours.wins, ours.losses) == (1, theirs.losses, theirs.wins)
    for app in sides:
        app.quit()
    until(lambda: not relay_threads())


def test_two_who_are_never_there_together_pair_and_play(apps, relay):
    host, guest = apps("host"), apps("guest")
    code = host.invite("dice", "Ada", relay.address).code
    until(lambda: host.friend.delivered)
    host.quit()
    guest.join(read_code(code), "Bo")
    until(lambda: guest.friend.friend_name and guest.friend.delivered)
    guest.quit()
    turns = 0
    for app in (host, guest) * 3:
        app.start()
        until(lambda app=app, turns=turns: app.friend.entry and len(app.friend.entry.match.turns) == turns)
        if app.friend.our_move:
            roll = app.friend.next_roll
            app.restart()
            assert app.friend.next_roll == roll
            app.move()
            turns += 1
        until(lambda app=app: app.friend.delivered)
        assert not app.friend.friend_present
        app.quit()
    assert turns >= 4


@pytest.mark.parametrize("mishap", ["kill", "wipe"])
def test_a_move_made_while_the_relay_is_gone_arrives_when_it_is_back(apps, relay, mishap):
    sides = pair(apps("host"), apps("guest"), relay)
    play(sides, 2)
    mover, other = mover_first(sides)
    arrivals = []
    other.friends.turn_arrived.connect(arrivals.append)
    getattr(relay, mishap)()
    mover.move()
    mover.restart()
    mover.look(), other.look()
    until(lambda: mover.friend.connection is other.friend.connection is Connection.UNREACHABLE)
    assert (mover.friend.delivered, other.friend.friend_present) == (False, False)
    assert relay.address in mover.friend.trouble
    relay.start()
    until(lambda: arrivals and mover.friend.delivered and mover.friend.friend_present)
    assert (arrivals, mover.friend.trouble) == ([other.friend], "")
    play(sides, 2)


def test_presence_and_reactions(apps, relay):
    host, guest = pair(apps("host"), apps("guest"), relay)
    heard = []
    host.look(), guest.look()
    guest.friend.reacted.connect(heard.append)
    until(lambda: host.friend.friend_present and guest.friend.friend_present)
    assert host.friend.react(Reaction.HELLO)
    until(lambda: heard)
    guest.quit()
    until(lambda: not host.friend.friend_present)
    assert not host.friend.react(Reaction.OUCH)
    guest.start()
    guest.look()
    guest.friend.reacted.connect(heard.append)
    until(lambda: host.friend.friend_present and guest.friend.friend_present)
    assert heard == [Reaction.HELLO]


def test_leaving_tells_the_friend_and_a_rematch_needs_no_code(apps, relay):
    host, guest = sides = pair(apps("host"), apps("guest"), relay)
    play(sides, 3)
    old = guest.friend.entry
    host.friend.leave()
    until(lambda: not relay.kept())
    assert [(app.friend.stage, app.friend.left_by_friend) for app in sides] == [(Stage.LEFT, False), (Stage.LEFT, True)]
    assert (guest.archive.counts(guest.friend.entry).unfinished, relay.kept()) == (1, {})
    host.friend.offer_rematch()
    until(lambda: guest.friend.rematch_offered == (False, True))
    guest.friend.offer_rematch()
    until(lambda: host.friend.stage is guest.friend.stage is Stage.PLAYING)
    play(sides, 1)
    assert [bool(summary.in_progress) for summary in guest.archive.summaries()] == [True, False]
    assert [guest.friends.of_entry(entry.uid) for entry in (guest.friend.entry, old)] == [guest.friend, None]


def test_codes_that_lead_nowhere_are_explained(apps, relay, monkeypatch):
    monkeypatch.setattr(correspondence, "UNANSWERED_MS", (0, 0))
    host, guest = pair(apps("host"), apps("guest"), relay)
    third, code = apps("third"), read_code(host.friend.code)
    assert guest.join(code, "") is guest.friend
    with pytest.raises(CodeError, match="your own"):
        host.join(code, "")
    until(lambda: host.friend.delivered)
    third.join(code, "")
    until(lambda: third.friend.state.turned_away == "taken" and all_offline([third]))
    play((host, guest), 2)

    code = new_code(relay.address)
    third.join(read_code(code), "")
    until(lambda: "Nobody has answered" in third.friend.trouble)
    host.invite("dice", "", "", code).leave()
    until(lambda: "no longer works" in third.friend.trouble and all_offline([host, third]))
    host.friend.forget()
    assert len(host.friends.all) == len(host.rows) == 1


def test_secrets_stay_in_a_file_that_only_its_owner_reads(apps, relay, cli, monkeypatch):
    host, _ = sides = pair(apps("host"), apps("guest"), relay)
    play(sides, 3)
    if os.name == "posix":
        assert host.paths.database.stat().st_mode & 0o777 == 0o600
    monkeypatch.setenv("TICTACDICE_HOME", str(host.folder))
    history = cli("history", "--json")[1]
    assert [len(match["turns"]) for match in msgspec.json.decode(history)] == [3]
    state, fields = (msgspec.json.decode(host.rows[0].state, type=kind) for kind in (State, dict))
    secrets = [state.current.secret, *chain_of(0, state.current.secret)[3:9], state.code[:15], *state.keys.topics]
    secrets += [fields["private_key"], fields["keys"]["greeting"]]
    others = b"".join(path.read_bytes() for path in host.folder.iterdir() if path != host.paths.database)
    public = others + history.encode() + b"".join(relay.kept().values())
    assert [secret for secret in secrets if secret.encode() in public] == []
    assert not host.paths.log.exists()


def test_with_no_friend_nothing_is_loaded_made_or_started(tmp_path):
    script = """
import sys, threading
from pathlib import Path
from PySide6.QtCore import QObject
from tictacdice.model.friends.hub import Friends
from tictacdice.model.storage.database import Database
from tictacdice.model.storage.paths import Paths
friends = Friends(Database(Paths.within(*[Path(sys.argv[1])] * 3), None), None)
friends.start(), friends.watch(None), friends.close()
print([name for name in sys.modules if name.startswith(("paho", "nacl", "tictacdice.model.friends."))])
print(threading.active_count(), friends.findChildren(QObject))
"""
    output = subprocess.check_output([sys.executable, "-c", script, tmp_path / "data"], cwd=ROOT, text=True)
    assert output.splitlines() == ["['tictacdice.model.friends.hub']", "1 []"]
    assert not (tmp_path / "data").exists()


def test_it_needs_none_of_the_modules_that_bundles_leave_out(relay, tmp_path):
    script = """
import sys
sys.modules.update(dict.fromkeys(sys.argv[3:]))
from pathlib import Path
from PySide6.QtCore import QCoreApplication
from tests.friends.apps import App, until
application, app = QCoreApplication(), App(Path(sys.argv[1]))
app.invite("dice", "", sys.argv[2])
until(lambda: app.friend.delivered or app.friend.trouble)
app.quit()
# Half a packet would make the socket block, which is where paho reaches for `ssl`.
import socket, threading
from tictacdice.model.friends.state import Keys
from tictacdice.model.friends.relay_connection import RelayConnection
connection, ears = RelayConnection(Keys(("a", "b"), b"", b""), 0, print, in_view=False), socket.socketpair()
with socket.create_server(("127.0.0.1", 0)) as server:
    connection.connect(f"127.0.0.1:{server.getsockname()[1]}")
    with server.accept()[0] as caller:
        caller.send(b" ")
        threading.Timer(0.05, caller.send, [bytes([3, 0, 0, 0])]).start()
        connection.wait(ears[0])
        assert connection.alive
assert sys.modules["paho.mqtt.client"].ssl is None
"""
    subprocess.run([sys.executable, "-c", script, tmp_path, relay.address, *UNUSED_MODULES], cwd=ROOT, check=True)
    assert len(relay.kept()) == 1
