"""What the play page and the result card say of a friend elsewhere."""

from tictacdice.model.messages.translation import tr
from tictacdice.model.play.snapshot import FriendNews, Left, Snapshot, ToRoll, Waiting
from tictacdice.ui.play.titles import opponent_face
from tictacdice.ui.play.words import Words
from tictacdice.ui.widgets import faces


def reactions() -> dict[str, str]:
    """Under the names that they have in a letter."""
    return {
        "hello": tr("Hello!"),
        "well played": tr("Well played!"),
        "lucky": tr("Lucky you!"),
        "ouch": tr("Ouch!"),
        "thanks": tr("Good game!"),
    }


def face_of(state: Snapshot) -> faces.Face:
    if state.friend:
        return friend_face(present=state.friend.present)
    return opponent_face(state.match.seating.opponent)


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
    if isinstance(state.phase, Left):
        return leaving_text(name, by_friend=news.left_by != home)
    if isinstance(state.phase, Waiting):
        return tr("It is {name}’s move.").format(name=name)
    if isinstance(state.phase, ToRoll) and not news.roll_known:
        return tr("Your turn is next. The dice need a word from {name}’s app first.").format(name=name)
    return ""


def offer_text(offered: tuple[bool, bool], name: str) -> str:
    sentence = tr("You have asked {name} for a rematch.") if offered[0] else tr("{name} would like a rematch.")
    return sentence.format(name=name) if any(offered) else ""


def rematch_text(state: Snapshot, words: Words) -> str:
    return offer_text(state.friend.rematch_offered, words.name(1 - words.seating.home)) if state.friend else ""


def connection_text(state: Snapshot, words: Words) -> str:
    news, home = state.friend, words.seating.home
    if news is None:
        return ""
    moved_last = bool(state.match.turns) and state.match.turns[-1].player == home and not state.rolled
    delivery = tr("Your move has reached the relay.") if news.delivered else tr("Your move has not been sent yet.")
    return " ".join(filter(None, [presence_text(news, words.name(1 - home)), delivery if moved_last else ""]))


def presence_text(news: FriendNews, name: str) -> str:
    if news.trouble or not news.connected:
        return news.trouble or tr("Connecting to the relay…")
    return (tr("{name} is here.") if news.present else tr("{name} is away.")).format(name=name)
