"""The stops of the tour that are about friends elsewhere. None of these friendships is started, so none connects."""

from msgspec.structs import replace

from tests.friends.sides import exchange, paired, person, played
from tictacdice.model.friends import error_messages, older_copy, protocol
from tictacdice.model.friends.events import Outage
from tictacdice.model.friends.letters import Reaction
from tictacdice.ui.destinations import To


def tour_friends(game, name):
    session, navigator = game.session, game.window.navigator

    session.friends._started = False

    def add(state):
        friendship = session.friends._add(
            replace(state, id=f"friend{len(session.friends.all)}"), session.friends.player
        )
        session.friends.changed.emit()
        return friendship

    def go_to(state):
        friendship = add(state)
        session.friend_matches.go_to(friendship)
        navigator.play()
        return friendship

    navigator.go(To.FRIENDS)
    yield "no friends yet"
    game.page.meet.click()
    game.page.friend.unfolded.click()
    yield "inviting"
    game.page.friend.role.buttons["join"].click()
    game.page.friend.typed.setText("1111-1111-11112")
    yield "a mistyped code"
    for kind in ("dice", "tactician"):
        sides = played(paired(kind, (name, name)), 3)
        go_to(next(side for side in sides if side.our_move)).reacted.emit(Reaction.THANKS)
        yield f"{kind} with a friend"
        friendship = go_to(next(side for side in sides if not side.our_move))
        friendship._post.refusal = error_messages.outage(Outage.UNREACHABLE, "127.0.0.1:1883")
        friendship.changed.emit()
        yield f"{kind} with the relay down"
        go_to(older_copy.without_secret(next(side for side in sides if side.our_move)))
        yield f"{kind} in a copy that cannot go on"
    host, guest = played(paired("dice-shuffled", (name, name)), 500)
    go_to(host)
    navigator.go(To.RESULT)
    game.wait(lambda: session.live_grades.done)
    yield "the result with a friend, and no offer yet"
    go_to(exchange(protocol.offer_rematch(host, "0" * 64, "", "tactician-3x3"), guest)[1])
    navigator.go(To.RESULT)
    game.wait(lambda: session.live_grades.done)
    yield "the result with a friend"
    add(person(0, "dice"))
    navigator.go(To.FRIENDS)
    yield "friends"
    sides = played(paired("dice", (name, name)), 2)
    older = add(sides[0])
    older._post.ahead = played(sides, 3)[0]
    session.friends.agree_to("127.0.0.1:1883")
    game.page.cards[0].unfolded.click()
    yield "an older copy, and another relay"
