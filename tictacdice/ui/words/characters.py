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
    I_OVERLOOKED_A_WIN = auto()
    MY_MATCH = auto()
    YOUR_MATCH = auto()
    DRAW = auto()


class Character(Struct, frozen=True):
    name: str
    description: str
    face: faces.Face
    remarks: Mapping[Occasion, str]
    """On any other occasion it says nothing."""


def _chick() -> Character:
    return Character(
        name=tr("Chick", "an animal, and the name of an opponent"),
        description=tr("Chick has only just hatched. It picks any move, and often misses a win."),
        face=faces.chick,
        remarks={
            Occasion.GREETING: tr("Cheep! Let’s play!"),
            Occasion.I_PASS: tr("Cheep? I’m stuck."),
            Occasion.YOU_PASS: tr("Oh no, poor you!"),
            Occasion.MY_ROUND: tr("I did it! Cheep!"),
            Occasion.YOUR_ROUND: tr("Hooray for you!"),
            Occasion.YOUR_QUICK_ROUND: tr("So fast! Cheep!"),
            Occasion.DOUBLES: tr("Two the same!"),
            Occasion.YOU_REMOVED_MINE: tr("Where did it go?"),
            Occasion.I_REMOVED_MINE: tr("I pecked my own!"),
            Occasion.YOU_PLACED_TWO: tr("One, two! Cheep!"),
            Occasion.MY_MATCH: tr("Cheep cheep! Shall we play again?"),
            Occasion.YOUR_MATCH: tr("You won! I’m flapping my wings for you!"),
            Occasion.DRAW: tr("We both did it! Again?"),
            Occasion.I_OVERLOOKED_A_WIN: tr("Oops! I missed a win."),
        },
    )


def _pup() -> Character:
    return Character(
        name=tr("Pup", "an animal, and the name of an opponent"),
        description=tr("Pup is keen, but looks away now and then and misses a win."),
        face=faces.pup,
        remarks={
            Occasion.GREETING: tr("Woof! Play with me!"),
            Occasion.I_PASS: tr("I’ll sit and stay."),
            Occasion.YOU_PASS: tr("Aw, next time!"),
            Occasion.MY_ROUND: tr("A line! Wag, wag!"),
            Occasion.YOUR_ROUND: tr("Woof! Good one!"),
            Occasion.YOUR_QUICK_ROUND: tr("Wow, you’re quick!"),
            Occasion.DOUBLES: tr("A pair, like my ears!"),
            Occasion.YOU_REMOVED_MINE: tr("Hey, that’s my toy!"),
            Occasion.I_REMOVED_MINE: tr("I’ll bury this one."),
            Occasion.YOU_PLACED_TWO: tr("Two treats for you!"),
            Occasion.MY_MATCH: tr("Best game ever! Again, again?"),
            Occasion.YOUR_MATCH: tr("You won! You’re my best friend. Again?"),
            Occasion.DRAW: tr("A draw! Let’s play some more!"),
            Occasion.I_OVERLOOKED_A_WIN: tr("Oh! I could have won."),
        },
    )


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
            Occasion.DRAW: tr("It’s a draw! One more?"),
        },
    )


def _cat() -> Character:
    return Character(
        name=tr("Cat", "an animal, and the name of an opponent"),
        description=tr("Cat has a plan, but forgets it now and then."),
        face=faces.cat,
        remarks={
            Occasion.GREETING: tr("I’m awake. Let’s play."),
            Occasion.I_PASS: tr("Time for a nap."),
            Occasion.YOU_PASS: tr("Those dice are rude."),
            Occasion.MY_ROUND: tr("Purr. Just as planned."),
            Occasion.YOUR_ROUND: tr("Not bad at all."),
            Occasion.YOUR_QUICK_ROUND: tr("My whiskers! Already?"),
            Occasion.DOUBLES: tr("A pair. Purr."),
            Occasion.YOU_REMOVED_MINE: tr("I was sitting there!"),
            Occasion.I_REMOVED_MINE: tr("Off the table it goes."),
            Occasion.YOU_PLACED_TWO: tr("Two? How greedy."),
            Occasion.MY_MATCH: tr("Purr. That was nice. Stay for another?"),
            Occasion.YOUR_MATCH: tr("You won. Purr. Well played."),
            Occasion.DRAW: tr("A draw. One more before my nap?"),
        },
    )


def _fox() -> Character:
    return Character(
        name=tr("Fox", "an animal, and the name of an opponent"),
        description=tr("Fox is clever. It often misses the best move, but seldom by much."),
        face=faces.fox,
        remarks={
            Occasion.GREETING: tr("Ready for my tricks?"),
            Occasion.I_PASS: tr("No way through."),
            Occasion.YOU_PASS: tr("Sly dice, those."),
            Occasion.MY_ROUND: tr("I sneaked in a line!"),
            Occasion.YOUR_ROUND: tr("Oh, that was clever."),
            Occasion.YOUR_QUICK_ROUND: tr("Quicker than a fox!"),
            Occasion.DOUBLES: tr("Twins! What a trick."),
            Occasion.YOU_REMOVED_MINE: tr("You found my den!"),
            Occasion.I_REMOVED_MINE: tr("I’ll hide my tracks."),
            Occasion.YOU_PLACED_TWO: tr("Two in one pounce!"),
            Occasion.MY_MATCH: tr("A fine chase! Will you try to catch me again?"),
            Occasion.YOUR_MATCH: tr("You outfoxed me! Another chase?"),
            Occasion.DRAW: tr("Neck and neck! One more run?"),
        },
    )


def _alden() -> Character:
    return Character(
        name=tr("Alden"),
        description=tr("Alden plays sensibly, but he can be beaten."),
        face=faces.alden,
        remarks={
            Occasion.GREETING: tr("Shall we play?", "a greeting as a match begins"),
            Occasion.I_PASS: tr("No move for me."),
            Occasion.YOU_PASS: tr("An unkind roll."),
            Occasion.MY_ROUND: tr("That round was mine."),
            Occasion.YOUR_ROUND: tr("Nicely done."),
            Occasion.YOUR_QUICK_ROUND: tr("One roll! Goodness."),
            Occasion.DOUBLES: tr("A double for me."),
            Occasion.YOU_REMOVED_MINE: tr("There goes my marker."),
            Occasion.I_REMOVED_MINE: tr("Rules are rules."),
            Occasion.YOU_PLACED_TWO: tr("That 4 was useful."),
            Occasion.MY_MATCH: tr("Thank you for the match. Another?"),
            Occasion.YOUR_MATCH: tr("The match is yours. Will you give me another try?"),
            Occasion.DRAW: tr("A draw! Shall we play one more?"),
        },
    )


def _owl() -> Character:
    return Character(
        name=tr("Owl", "an animal, and the name of an opponent"),
        description=tr("Owl sees nearly everything, and is hard to beat."),
        face=faces.owl,
        remarks={
            Occasion.GREETING: tr("Hoo. Let us begin."),
            Occasion.I_PASS: tr("I shall watch and wait."),
            Occasion.YOU_PASS: tr("The dice can be harsh."),
            Occasion.MY_ROUND: tr("Patience pays."),
            Occasion.YOUR_ROUND: tr("Wisely played."),
            Occasion.YOUR_QUICK_ROUND: tr("Hoo! In one swoop!"),
            Occasion.DOUBLES: tr("Hoo! Two the same!"),
            Occasion.YOU_REMOVED_MINE: tr("Hoo! My marker!"),
            Occasion.I_REMOVED_MINE: tr("I must let this one go."),
            Occasion.YOU_PLACED_TWO: tr("Hoo! Two at once."),
            Occasion.MY_MATCH: tr("You made me think. Shall we play again?"),
            Occasion.YOUR_MATCH: tr("You have taught an old owl something. Well done."),
            Occasion.DRAW: tr("Two wise heads. Shall we try once more?"),
        },
    )


def _perfect() -> Character:
    return Character(
        name=tr("Perfect"),
        description=tr("Perfect always plays the best move. Only the dice can beat it."),
        face=faces.perfect,
        remarks={
            Occasion.GREETING: tr("Good luck.", "a greeting as a match begins"),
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
    "chick": _chick,
    "pup": _pup,
    "beginner": _beginner,
    "cat": _cat,
    "fox": _fox,
    "alden": _alden,
    "owl": _owl,
    "perfect": _perfect,
}
"""By kind. Each is made when it is needed, so that it speaks the language of the moment."""


def character_of(kind: str) -> Character | None:
    """None for a person, and for an opponent that only the engine knows: it plays on, with no face or voice."""
    return CHARACTERS[kind]() if kind in CHARACTERS else None
