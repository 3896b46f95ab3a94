"""What the play page and the result card say of a friend elsewhere."""

from tictacdice.model.messages.translation import tr
from tictacdice.model.play.snapshot import FriendNews, Left, Snapshot, ToRoll, Waiting
from tictacdice.ui.widgets import faces
from tictacdice.ui.words.game import Words


def reactions() -> dict[str, str]:
    """Under the names that they have in a letter."""
    return {
        "hello": tr("Hello!"),
        "well played": tr("Well played!"),
        "lucky": tr("Lucky you!"),
        "ouch": tr("Ouch!"),
        "thanks": tr("Good game!"),
    }


def friend_face(*, present: bool) -> faces.Face:
    return faces.friend if present else faces.absent_friend


def leaving_text(name: str, *, by_friend: bool) -> str:
    return tr("{name} has left this match.").format(name=name) if by_friend else tr("You have left this match.")


def reaction_text(state: Snapshot) -> str:
    return reactions().get(state.friend.reaction, "") if state.friend else ""


def waiting_for(state: Snapshot, words: Words) -> str:
    """The next step, where it is the friend's to take."""
    news, home = state.friend, words.seating.home
    if news is None:
        return ""
    name = words.name(1 - home)
    if news.on_hold and not state.match.outcome:
        return news.trouble
    if isinstance(state.phase, Left):
        return leaving_text(name, by_friend=news.left_by != home)
    if isinstance(state.phase, Waiting):
        return tr("It is {name}’s move.").format(name=name)
    if isinstance(state.phase, ToRoll) and not news.roll_known:
        return tr("Your turn is next. You can roll once {name}’s app has answered.").format(name=name)
    return ""


def offer_text(offered: tuple[bool, bool], name: str, other_game: str = "") -> str:
    """`other_game` is its title, unless the offer is of the same game again."""
    if offered[0]:
        return tr("You have asked {name} to play again.").format(name=name)
    theirs = tr("{name} would like to play {game}.") if other_game else tr("{name} would like a rematch.")
    return theirs.format(name=name, game=other_game) if offered[1] else ""


def rematch_text(state: Snapshot, words: Words) -> str:
    news, name = state.friend, words.name(1 - words.seating.home)
    if news and news.other_game and news.rematch_offered[1]:
        return tr("{name} would like to play another game. You can see which under Friends.").format(name=name)
    return offer_text(news.rematch_offered, name) if news else ""


def connection_text(state: Snapshot, words: Words) -> str:
    news, home = state.friend, words.seating.home
    # While a match is on hold, that is its next step.
    if news is None or (news.on_hold and not state.match.outcome):
        return ""
    presence = presence_text(news, words.name(1 - home))
    moved_last = bool(state.match.turns) and state.match.turns[-1].player == home and not state.rolled
    if news.on_hold or not moved_last:
        return presence
    delivery = tr("Your move has been sent.") if news.delivered else tr("Your move has not been sent yet.")
    return f"{presence} {delivery}"


def presence_text(news: FriendNews, name: str) -> str:
    if news.trouble or not news.connected:
        return news.trouble or tr("Connecting…")
    return (tr("{name} is here.") if news.present else tr("{name} is away.")).format(name=name)
