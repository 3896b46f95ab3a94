"""What has gone wrong with a friendship. Causes that call for the same step share a sentence."""

from tictacdice.model.friends.events import Outage
from tictacdice.model.friends.letters import Fault
from tictacdice.model.friends.state import HOST, State
from tictacdice.model.messages.translation import tr


def unsaved() -> str:
    return tr("Nothing can be sent to your friend until this match can be saved.")


def ended() -> str:
    return tr("This code no longer works, so you and your friend need a new one.")


def on_hold() -> str:
    """The friend's card says why, beside the button that puts it right."""
    return tr("This match is on hold. Open Friends to resume it.")


def outage(kind: Outage, relay: str) -> str:
    if kind is Outage.NO_LIBRARY:
        return tr("A part of this app that reaches friends is missing, so install the app again.")
    if kind is Outage.UNFIT:
        return tr("The relay {relay} cannot carry a match, so you need another.").format(relay=relay)
    return tr("The relay {relay} cannot be used just now. The app keeps trying.").format(relay=relay)


def fault(kind: Fault) -> str:
    """Rubbish and strangers get no sentence: the player could do nothing about them."""
    if kind is Fault.NEWER:
        return tr("Your friend has a newer version of this app, so update yours to play.")
    if kind in (Fault.ILLEGAL_MOVE, Fault.FALSE_LINK, Fault.REWRITTEN):
        return tr(
            "Your friend’s app sent a turn that does not fit the rules, the dice or this match, so it was not played."
        )
    return ""


def unanswered(state: State) -> str:
    if state.side != HOST and state.friend:
        return tr("Your friend is away. The match begins when they next open the app.")
    return tr("Nobody has answered yet. Check that you both have the same code, and that you both have the app open.")
