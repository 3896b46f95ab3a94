"""How each opponent of the engine looks and talks. A new one is registered here."""

from collections.abc import Callable, Mapping
from enum import Enum, auto

from msgspec import Struct

from tictacdice.model.messages.translation import tr
from tictacdice.ui.widgets import faces


class Occasion(Enum):
    GREETING = auto()
    I_PASS = auto()
    YOU_PASS = auto()
    MY_ROUND = auto()
    YOUR_ROUND = auto()
    YOUR_QUICK_ROUND = auto()
    DOUBLES = auto()
    YOU_REMOVED_MINE = auto()
    I_REMOVED_MINE = auto()
    YOU_PLACED_TWO = auto()
    MY_MATCH = auto()
    YOUR_MATCH = auto()
    DRAW = auto()


class Character(Struct, frozen=True):
    name: str
    description: str
    face: faces.Face
    remarks: Mapping[Occasion, str]
    """On any other occasion it says nothing."""


def _beginner() -> Character:
    return Character(
        name=tr("Beginner"),
        description=tr("Beginner takes a win when there is one, and is careless otherwise."),
        face=faces.beginner,
        remarks={
            Occasion.GREETING: tr("Hi! I’m new at this."),
            Occasion.I_PASS: tr("Oops, I can’t go."),
            Occasion.YOU_PASS: tr("Oh, bad luck!"),
            Occasion.MY_ROUND: tr("Oh! I got a line!"),
            Occasion.YOUR_ROUND: tr("Wow, nice line!"),
            Occasion.YOUR_QUICK_ROUND: tr("In one go? Wow!"),
            Occasion.DOUBLES: tr("Look, I rolled twins!"),
            Occasion.YOU_REMOVED_MINE: tr("Hey, I liked that one!"),
            Occasion.I_REMOVED_MINE: tr("Bye-bye, marker."),
            Occasion.YOU_PLACED_TWO: tr("Two at once!"),
            Occasion.MY_MATCH: tr("That was fun. Can we go again?"),
            Occasion.YOUR_MATCH: tr("You won! Will you play me again?"),
            Occasion.DRAW: tr("We tied! One more?"),
        },
    )


def _alden() -> Character:
    return Character(
        name=tr("Alden"),
        description=tr("Alden plays sensibly, but he can be beaten."),
        face=faces.alden,
        remarks={
            Occasion.GREETING: tr("Shall we play?"),
            Occasion.I_PASS: tr("No move for me."),
            Occasion.YOU_PASS: tr("An unkind roll."),
            Occasion.MY_ROUND: tr("That one fell my way."),
            Occasion.YOUR_ROUND: tr("Nicely done."),
            Occasion.YOUR_QUICK_ROUND: tr("One roll! Goodness."),
            Occasion.DOUBLES: tr("A double for me."),
            Occasion.YOU_REMOVED_MINE: tr("There goes my marker."),
            Occasion.I_REMOVED_MINE: tr("Rules are rules."),
            Occasion.YOU_PLACED_TWO: tr("A handy four, that."),
            Occasion.MY_MATCH: tr("Thank you for the match. Another?"),
            Occasion.YOUR_MATCH: tr("The match is yours. Will you give me another try?"),
            Occasion.DRAW: tr("Nothing between us. Shall we settle it?"),
        },
    )


def _perfect() -> Character:
    return Character(
        name=tr("Perfect"),
        description=tr("Perfect never makes a mistake. Only the dice can beat it."),
        face=faces.perfect,
        remarks={
            Occasion.GREETING: tr("Good luck."),
            Occasion.I_PASS: tr("I must pass."),
            Occasion.YOU_PASS: tr("Not your fault."),
            Occasion.MY_ROUND: tr("The dice helped me."),
            Occasion.YOUR_ROUND: tr("Your round. Well done."),
            Occasion.YOUR_QUICK_ROUND: tr("One roll. Remarkable."),
            Occasion.DOUBLES: tr("A double: one in six."),
            Occasion.YOU_REMOVED_MINE: tr("One fewer for me."),
            Occasion.I_REMOVED_MINE: tr("I obey the die."),
            Occasion.YOU_PLACED_TWO: tr("Two more for you."),
            Occasion.MY_MATCH: tr("Thank you. Even I need the dice. Again?"),
            Occasion.YOUR_MATCH: tr("You have beaten me. Congratulations."),
            Occasion.DRAW: tr("A draw. Shall we try again?"),
        },
    )


CHARACTERS: dict[str, Callable[[], Character]] = {
    "beginner": _beginner,
    "alden": _alden,
    "perfect": _perfect,
}
"""By kind. Each is made when it is needed, so that it speaks the language of the moment."""


def character_of(kind: str) -> Character | None:
    """None for a person, and for an opponent that only the engine knows: it plays on, with no face or voice."""
    return CHARACTERS[kind]() if kind in CHARACTERS else None
