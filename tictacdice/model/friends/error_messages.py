"""What has gone wrong with a friendship, in a sentence."""

from tictacdice.model.friends.events import Outage
from tictacdice.model.friends.letters import Fault
from tictacdice.model.friends.state import HOST, State
from tictacdice.model.messages.translation import tr


def unsaved() -> str:
    return tr("Nothing can be sent to your friend until this match can be saved.")


def ended(state: State) -> str:
    if state.lacks_secret:
        return tr("This older copy lacks the secret dice of your latest match. You need a new code.")
    if state.turned_away == "lapsed":
        return tr("Nobody answered this code in 30 days, so it no longer works.")
    if state.turned_away == "taken":
        return tr("This invitation was taken by someone else, so ask your friend for a new code.")
    return tr("This invitation was withdrawn, so ask your friend for a new code.")


def elsewhere(*, restored: bool) -> str:
    if restored:
        return tr("It came from a backup. To go on, choose “Play here” under Friends.")
    return tr("It is open elsewhere, in another copy of the app. To go on, choose “Play here” under Friends.")


def older_copy() -> str:
    return tr("This is an older copy of the match. Under Friends, you can catch up.")


def not_agreed(relay: str) -> str:
    return tr("Nothing is sent or received until you agree to the relay {relay}, under Friends.").format(relay=relay)


def outage(kind: Outage, relay: str) -> str:
    sentences = {
        Outage.UNREACHABLE: tr("The relay {relay} cannot be reached. The app keeps trying."),
        Outage.REFUSED: tr("The relay {relay} refuses this match. The app keeps trying."),
        Outage.FLOODED: tr("The relay {relay} sends too much, so the app takes a break."),
        Outage.KEEPS_NOTHING: tr("The relay {relay} does not keep messages (it retains none), so you need another."),
        Outage.NO_RECEIPTS: tr("The relay {relay} does not confirm messages (it has no QoS 1), so you need another."),
        Outage.SIZE_LIMIT: tr("The relay {relay} has a size limit that is too low for a match, so you need another."),
        Outage.NO_LIBRARY: tr("A part of this app that reaches friends is missing, so install the app again."),
    }
    return sentences[kind].format(relay=relay)


def fault(kind: Fault) -> str:
    """Rubbish and strangers get no sentence: the player could do nothing about them."""
    sentences = {
        Fault.NEWER: tr("Your friend has a newer version of this app, so update yours to play."),
        Fault.ILLEGAL_MOVE: tr("Your friend's app sent a move that the rules do not allow, so it was not played."),
        Fault.FALSE_LINK: tr("Your friend's app sent dice that do not pass the check, so they were not used."),
        Fault.REWRITTEN: tr("Your friend's app has other moves for this match, so your app has kept its own."),
    }
    return sentences.get(kind, "")


def unanswered(state: State) -> str:
    if state.side == HOST:
        return tr("Nobody has answered this code yet. Check that your friend has all of it. It works for 30 days.")
    if state.friend:
        return tr("Your friend is away. The match begins when they next open the app.")
    return tr(
        "Nobody has answered this code. It may be old or cut short, "
        "or your friend may need to open the app so that the invitation is sent again."
    )
