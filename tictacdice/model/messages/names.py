"""How names are shown. Records hold the usual ones in English, so that no count depends on the language."""

import re
import unicodedata

from tictacdice.engine.opponents import PERSON
from tictacdice.model.messages.explain import printable
from tictacdice.model.messages.translation import tr

_ISOLATE, _END = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"


def usual_names(opponent: str) -> tuple[str, str]:
    return ("Player 1", "Player 2") if opponent == PERSON else ("You", opponent.capitalize())


def shown_name(name: str) -> str:
    if numbered := re.fullmatch(r"Player ([0-9]+)", name):
        return tr("Player {number}").format(number=numbered[1])
    return {"You": tr("You"), "Friend": tr("Friend")}.get(name, name)


def isolated(name: str) -> str:
    """A name that cannot reorder the sentence around it, whichever way either of them runs."""
    name = printable(name)
    return f"{_ISOLATE}{name}{_END}" if _has_right_to_left(name + tr("You")) else name


def printable_sentence(sentence: str) -> str:
    """As `printable`, but isolated names stay so."""
    parts = re.split(f"{_ISOLATE}([^{_ISOLATE}]*?){_END}", sentence)
    return "".join(isolated(part) if index % 2 else printable(part) for index, part in enumerate(parts))


def _has_right_to_left(text: str) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in text)
