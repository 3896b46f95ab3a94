import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QAccessible, QColor, QGuiApplication
from PySide6.QtWidgets import QApplication

from tests.friends.apps import until
from tests.friends.windows import meet, mover_first, play_out, take_turn
from tictacdice.engine.record import write_record
from tictacdice.engine.registry import GAMES
from tictacdice.model.friends import correspondence
from tictacdice.model.friends.code import new_code
from tictacdice.model.friends.friendship import Connection, Stage
from tictacdice.model.friends.state import Pending
from tictacdice.model.launch_request import LaunchRequest
from tictacdice.model.play.snapshot import Left
from tictacdice.model.storage.progress import Progress
from tictacdice.ui.destinations import Analyse
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets import faces


@pytest.fixture
def sides(players, relay):
    return meet(players("host"), players("guest"), relay)


def name_of(side):
    return side.paths.database.parent.name


@pytest.mark.parametrize("game", GAMES)
def test_two_windows_play_a_match_and_a_rematch_needs_no_code(players, relay, game):
    host, guest = sides = meet(players("host"), players("guest"), relay, game)
    play_out(sides)
    assert host.match.record == guest.match.record == host.friend.entry.match.record
    assert not host.match.record.assisted
    for side, other in ((host, "Bo"), (guest, "Ada")):
        card = side.show_result()
        assert card.podium.text() == f"You against {other}"
        assert side.session.archive.counts(side.model.entry).finished == 1
        assert side.session.archive.progress(Progress.own_matches, [])[0].stake is not None
    host.keys("Space")
    until(lambda: guest.page.remark.text() == "Ada would like a rematch.")
    assert host.page.our_offer.text() == "You have asked Bo to play again."
    guest.keys("Space")
    until(lambda: all(side.window.navigator.playing and not side.match.outcome for side in sides))
    assert host.match.record == guest.match.record


def test_each_friend_is_you_on_the_left_and_is_told_how_things_stand(sides):
    mover, waiter = mover_first(sides)
    for side, other in zip(sides, ("Bo", "Ada"), strict=True):
        left, right = sorted(side.page.grids, key=lambda grid: grid.x())
        assert (left.scene.names[left.owner], right.scene.names[right.owner]) == ("You", other)
        until(lambda side=side, other=other: f"{other} is here." in side.status)
    assert mover.status.startswith("Your turn")
    assert "’s move." in waiter.status
    waiter.keys("Space")
    assert waiter.status.startswith("It is not your turn yet.")
    take_turn(mover)
    until(lambda: mover.status.endswith("Your move has been sent.") and waiter.match.turns)
    assert waiter.marks_on_screen() == mover.marks_on_screen() != (0, 0)


def test_a_screen_reader_is_not_told_at_each_step_that_the_friend_is_there(sides, monkeypatch):
    mover, spoken = mover_first(sides)[0], []
    until(lambda: all("is here." in side.status for side in sides))
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda event: spoken.append(event.message()))
    take_turn(mover)
    assert "You played" in " ".join(spoken)
    assert "is here." not in " ".join(spoken)


def test_a_friend_s_turn_is_shown_step_by_step(players, relay):
    sides = meet(players("host"), players("guest"), relay)
    mover, waiter = mover_first(sides)
    waiter.session.settings.update(speed="slow")
    take_turn(mover)
    until(lambda: waiter.state.tumbling)
    waiter.tick()
    assert waiter.state.roll == mover.match.turns[0].roll
    waiter.tick()
    assert (waiter.state.selection, waiter.match.turns) == (mover.match.turns[0].move, ())
    waiter.tick()
    assert waiter.match.record == mover.match.record


def test_nothing_connects_before_the_player_agrees_to_the_relay(players, relay):
    host = players("host")
    form = host.open_form()
    host.click(form.friend.unfolded)
    form.friend.relay.setText(relay.address)
    host.click(form.start)
    assert relay.address in QApplication.activeModalWidget().text()
    host.answer("Cancel")
    assert (host.session.friends.all, relay.kept(), host.session.friends.relays_agreed) == ([], {}, ())
    host.window.follow(LaunchRequest(join=new_code(relay.address)))
    host.answer("Cancel")
    assert host.session.friends.all == []


def test_an_invitation_is_copied_survives_a_restart_and_can_be_withdrawn(players, relay):
    code = players("host").invite(relay)
    host = players("host")
    host.click(host.page.cards[0].main)
    assert QGuiApplication.clipboard().text() == code
    until(lambda: host.friend.connection is Connection.CONNECTED and host.friend.delivered)
    host.click(host.page.cards[0].end)
    host.answer("Withdraw")
    assert host.page.cards == []
    guest = players("guest")
    guest.join(f"Come and play! The code is {code.lower()} see you")
    until(lambda: "no longer works" in guest.page.cards[0].status.text())


def test_a_mistyped_code_is_caught_at_once_and_one_s_own_is_refused(players, relay):
    host = players("host")
    code = host.invite(relay)
    form = host.open_form()
    host.click(form.friend.role.buttons["join"])
    assert form.friend.typed.hasFocus()
    form.friend.typed.setText(code[:7])
    assert form.note.text() == "Your friend’s invitation names the game."
    form.friend.typed.setText(("1" if code[0] != "1" else "2") + code[1:])
    assert form.note.text().startswith("This code is not right")
    host.keys("Return")
    assert host.page is form
    form.friend.typed.setText(code)
    host.keys("Return")
    assert host.notice.startswith("This is your own invitation")


def test_a_plain_start_carries_on_with_the_roll_that_was_showing(players, sides):
    mover, waiter = mover_first(sides)
    take_turn(mover)
    mover, waiter = mover_first(sides)
    mover.keys("Space")
    roll, names = mover.state.roll, (name_of(mover), name_of(waiter))
    players.quit(names[1])
    mover = players(names[0])
    assert (mover.state.roll, mover.state.choosing) == (roll, True)
    take_turn(mover)
    until(lambda: "is away. Your move has been sent." in mover.status)
    record = mover.match.record
    players.quit(names[0])
    waiter = players(names[1])
    until(lambda: waiter.match.record == record)


def test_a_move_made_while_the_relay_is_down_goes_when_it_is_back(sides, relay):
    mover, waiter = mover_first(sides)
    relay.wipe()
    until(lambda: "cannot be used" in mover.status)
    take_turn(mover)
    assert mover.status.endswith("Your move has not been sent yet.")
    relay.start()
    until(lambda: waiter.match.record == mover.match.record)


def test_a_badge_and_an_alert_tell_of_a_move_while_a_local_match_is_in_view(sides, monkeypatch):
    mover, waiter = mover_first(sides)
    alerted = []
    monkeypatch.setattr(QApplication, "alert", alerted.append)
    waiter.keys("Ctrl+1", "Space")
    tab, local = waiter.header.tabs.buttons["friends"], waiter.model.entry
    assert (tab.flagged, local.friend) == (False, "")
    take_turn(mover)
    until(lambda: tab.flagged)
    assert waiter.window in alerted
    assert waiter.model.entry is local
    waiter.click(tab)
    assert waiter.page.cards[0].status.text() == "It is your move."
    waiter.keys("Space")
    assert (waiter.match.record, tab.flagged) == (mover.match.record, False)
    assert waiter.session.open_matches.unfinished("dice") is local


def test_an_ending_that_came_out_of_sight_is_flagged_and_then_shown(players, relay):
    sides = meet(players("host"), players("guest"), relay, "tactician-3x3")
    mover_first(sides)
    while sides[0].friend.is_open and sides[1].friend.is_open:
        mover, waiter = sorted(sides, key=lambda side: not side.friend.our_move)
        waiter.keys("Ctrl+1")
        mover.session.friend_matches.go_to(mover.friend)
        mover.window.navigator.play()
        take_turn(mover)
        until(lambda waiter=waiter: waiter.friend.our_move or not waiter.friend.is_open)
    assert waiter.header.tabs.buttons["friends"].flagged
    waiter.keys("Ctrl+4")
    assert waiter.page.cards[0].status.text() == "The match is over."
    waiter.keys("Space")
    assert waiter.show_result().headline.text().endswith(("won", "draw"))
    waiter.keys("Ctrl+1")
    assert not waiter.header.tabs.buttons["friends"].flagged


def test_there_is_no_help_until_the_match_has_ended(sides, tmp_path):
    for _ in range(2):
        take_turn(mover_first(sides)[0])
    mover, _ = mover_first(sides)
    mover.session.preferences.update(chances_bar=True, coach=True)
    mover.keys("Space")
    for key in ("H", "Ctrl+Z"):
        mover.keys(key)
        assert mover.status.startswith("Between friends there are no hints")
    assert [mover.page.chances.isVisible(), mover.header.hint.isVisible(), mover.match.record.assisted] == [False] * 3
    assert mover.session.hints.advice.chances is None
    for position, hidden in ((mover.match.position, True), (mover.match.turns[1].before, False)):
        mover.window.navigator.go(Analyse(mover.match, position))
        until(lambda: not mover.page.study.working)
        assert (mover.page.study.chances is None, "shows no scores" in mover.page.comment.text()) == (hidden, hidden)
        assert not mover.page.moves.play.available
    earlier = mover.match.first_turns(1)
    mover.drop(tmp_path / "copy.ttdice", write_record(earlier.record))
    assert mover.notice == "A match with a friend can be reviewed once it has ended."
    mover.keys("Ctrl+L")
    mover.page.opponent.choose("friend")
    mover.click(mover.page.delete)
    assert mover.notice.startswith("Your friend is still playing")
    mover.click(mover.page.review)
    assert mover.notice == "A match with a friend can be reviewed once it has ended."
    mover.click(mover.page.resume)
    assert mover.state.choosing


def test_a_reaction_reaches_the_friend(sides):
    host, guest = sides
    until(lambda: host.friend.friend_present and guest.friend.friend_present)
    host.keys("S")
    menu = QApplication.activePopupWidget()
    menu.actions()[1].trigger()
    menu.close()
    assert host.status.startswith("You said: Well played!")
    until(lambda: guest.page.speech.text() == "Well played!")


def test_leaving_tells_the_friend_and_a_week_later_nothing_is_connected_or_timed(sides, relay, days_pass):
    take_turn(mover_first(sides)[0])
    mover, leaver = mover_first(sides)
    mover.keys("Space")
    leaver.keys("Ctrl+4")
    leaver.click(leaver.page.cards[0].end)
    leaver.answer("Leave the match")
    until(lambda: isinstance(mover.state.phase, Left))
    assert "has left this match." in mover.status
    assert mover.friend.stage is Stage.LEFT
    mover.keys("Ctrl+L")
    mover.click(mover.page.resume)
    assert mover.notice.startswith("This match cannot be resumed")
    mover.click(mover.page.review)
    assert mover.page.accessibleName() == "Review"
    until(lambda: not relay.kept() and all(side.friend.state.pending is Pending.NONE for side in sides))
    days_pass(8)
    for side in sides:
        side.keys("Ctrl+1")
    assert [side.friend.connection for side in sides] == [Connection.OFFLINE] * 2
    assert not any(t.isActive() for side in sides for t in side.session.friends.findChildren(QTimer))
    leaver.session.friend_matches.go_to(leaver.friend)
    leaver.keys("Ctrl+4")
    leaver.click(leaver.page.cards[0].end)
    leaver.answer("Forget")
    assert (leaver.model.entry.friend, len(leaver.session.archive.summaries())) == ("", 1)


def test_changing_language_away_from_a_left_match_stays_on_the_page_and_connects_nowhere(sides, monkeypatch, days_pass):
    host, guest = sides
    host.friend.leave()
    until(
        lambda: (
            isinstance(guest.state.phase, Left)
            and host.friend.state.pending is Pending.NONE
            and not host.friend.state.waiting
        )
    )
    days_pass(8)
    host.keys("Ctrl+L")
    until(lambda: host.friend.connection is Connection.OFFLINE)
    lines = []
    monkeypatch.setattr(correspondence, "Channel", lambda *_, **__: lines.append(1))
    kind = type(host.page)
    guest.session.settings.note(language="de")
    host.choose_language("de")
    assert (type(host.page), lines) == (kind, [])


def test_a_friend_is_drawn_in_the_colour_of_their_own_side(sides):
    for side, friend in zip(sides, (1, 0), strict=True):
        until(lambda side=side, friend=friend: side.page.portraits[friend].face is faces.friend)
        picture = side.page.portraits[friend].grab().toImage()
        head = picture.pixelColor(picture.height() // 2, picture.height() * 41 // 100)
        assert head == QColor(look.colours.players[friend])
