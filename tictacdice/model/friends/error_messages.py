"""What has gone wrong with a friendship, in a sentence."""

from tictacdice.model.friends.events import Outage
from tictacdice.model.friends.letters import Fault
from tictacdice.model.friends.state import HOST, State
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.files import reason_of


def unsaved(error: OSError) -> str:
    sentence = tr("Nothing can be sent to your friend until this match can be saved: {reason}.")
    return sentence.format(reason=reason_of(error))


def turned_away(state: State) -> str:
    if state.turned_away == "taken":
        return tr("This invitation was taken by someone else, so ask your friend for a new code.")
    return tr("This invitation was withdrawn, so ask your friend for a new code.")


def outage(kind: Outage, relay: str) -> str:
    sentences = {
        Outage.UNREACHABLE: tr("The relay {relay} cannot be reached. The app keeps trying."),
        Outage.REFUSED: tr("The relay {relay} refuses this match. The app keeps trying."),
        Outage.FLOODED: tr("The relay {relay} sends too much, so the app takes a break."),
        Outage.NO_LIBRARY: tr("A part of this app that reaches friends is missing, so install the app again."),
    }
    return sentences[kind].format(relay=relay)


def fault(kind: Fault) -> str:
    """Rubbish and strangers get no sentence: the player could do nothing about them."""
    sentences = {
        Fault.NEWER: tr("Your friend has a newer version of this app, so update yours to play."),
        Fault.ILLEGAL_MOVE: tr("Your friend's app sent a move that the rules do not allow, so it was not played."),
        Fault.FALSE_LINK: tr("Your friend's app sent dice that do not pass the check, so they were not used."),
        Fault.REWRITTEN: tr("Your friend's app tells this match differently, so yours has kept it as it was."),
    }
    return sentences.get(kind, "")


def unanswered(state: State) -> str:
    if state.side == HOST:
        return tr("Nobody has answered this code yet. Check that your friend has all of it. It still works later.")
    if state.friend:
        return tr("Your friend is away. The match begins when they next open the app.")
    return tr(
        "Nobody has answered this code. It may be old or cut short, "
        "or your friend may need to open the app so that the invitation is sent again."
    )


def undeleted(error: OSError) -> str:
    return tr("This friend could not be forgotten: {reason}.").format(reason=reason_of(error))
