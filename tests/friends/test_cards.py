"""What the player can do from a friend's card, and from the result."""

import shutil

import pytest
from PySide6.QtWidgets import QApplication

from tests.friends.apps import settled, until
from tests.friends.windows import meet, mover_first, play_out, take_turn
from tests.support.relay import running_relay
from tictacdice.model.friends.code import new_code
from tictacdice.model.friends.friendship import Connection
from tictacdice.model.launch_request import LaunchRequest


@pytest.fixture
def sides(players, relay):
    return meet(players("host"), players("guest"), relay, "tactician-3x3")


def card_of(side):
    side.keys("Ctrl+4")
    return side.page.cards[0]


def test_a_rematch_of_another_game_and_our_own_offer_is_not_in_the_friend_s_bubble(sides):
    host, guest = sides
    play_out(sides)
    result = host.show_result()
    guest.keys("Ctrl+1")
    host.click(result.other_games)
    menu = QApplication.activePopupWidget()
    menu.close()
    next(action for action in menu.actions() if action.text() == "Shuffled Dice").trigger()
    until(lambda: result.our_offer.text() == "You have asked Bo to play again.")
    assert "asked" not in result.remark.text()
    until(lambda: guest.header.tabs.buttons["friends"].flagged)
    card = card_of(guest)
    assert card.status.text() == "Ada would like to play Shuffled Dice."
    guest.click(card.main)
    until(lambda: not guest.state.busy)
    guest.keys("Space")
    until(lambda: all(side.match.record.game == "dice-shuffled" for side in sides))
    take_turn(mover_first(sides)[0])


def test_say_has_only_things_to_say(sides):
    host, _ = sides
    host.keys("S")
    menu = QApplication.activePopupWidget()
    assert [action.text() for action in menu.actions()][-1] == "Good game!"
    menu.close()


def test_another_player_here_cannot_review_a_match_that_goes_on(sides):
    host, _ = sides
    entry = host.friend.entry
    host.session.switch_player(host.session.players.add("Cy").id)
    assert (host.session.friends.all, host.session.help.forbids_review(entry)) == ([], True)


def test_joining_shows_no_game_rows(players):
    guest = players("guest")
    form = guest.open_form()
    guest.click(form.friend.role.buttons["join"])
    assert not form.games.isVisible()
    guest.click(form.friend.role.buttons["invite"])
    assert form.games.isVisible()


def test_both_type_another_relay_and_agreement_can_be_withdrawn(sides, relay, tmp_path):
    relay.kill()
    with running_relay(tmp_path / "second") as second:
        for side in sides:
            card = card_of(side)
            side.click(card.unfolded)
            card.relay_change.address.setText("no relay")
            side.keys("Return")
            assert card.relay_change.note.text().startswith("A relay is written as")
            card.relay_change.address.setText(second.address)
            side.keys("Return")
            side.answer("Connect")
        until(lambda: all(side.friend.friend_present for side in sides))
        side.click(side.page.relays[second.address].stop)
        side.answer("Stop using it")
        assert (side.friend.connection, list(side.page.relays)) == (Connection.OFFLINE, [relay.address])
        side.click(card.main)
        side.answer("Connect")
        until(lambda: side.friend.friend_present)


def test_a_relay_that_a_flag_named_is_still_used_after_a_restart(players, relay):
    players("host").window.follow(LaunchRequest(invite=new_code(relay.address), relay=relay.address))
    host = players("host")
    until(lambda: host.friend.connection is Connection.CONNECTED)


def test_an_older_copy_lists_the_turns_that_it_lacks_and_plays_on(players, relay, tmp_path):
    sides = host, guest = meet(players("host"), players("guest"), relay)
    take_turn(mover_first(sides)[0])
    shutil.copytree(tmp_path / "host", tmp_path / "old")
    for _ in range(3):
        take_turn(mover_first(sides)[0])
    mover_first(settled(sides))
    players.quit("host")
    shutil.copytree(tmp_path / "old", tmp_path / "host", dirs_exist_ok=True)
    host = players("host")
    until(lambda: "on hold" in host.status)
    host.keys("Space")
    assert not host.state.choosing
    card = card_of(host)
    assert [line[:2] for line in card.lacking.text().splitlines()] == ["2.", "3.", "4."]
    assert "You rolled" in card.lacking.text()
    host.click(card.main)
    host.click(card.main)
    until(lambda: host.match.record == guest.match.record)
    take_turn(mover_first((host, guest))[0])
