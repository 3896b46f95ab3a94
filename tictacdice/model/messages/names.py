"""How names are shown. Records hold the usual ones in English, so that no count depends on the language."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from os.path import commonprefix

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


def cut_apart(names: Iterable[str], longest: int) -> dict[str, str]:
    """Each name in at most `longest` characters, with no two the same. Those that begin alike lose their middle."""
    alike = defaultdict(list)
    for name in sorted(set(names)):
        alike[name if len(name) <= longest else name[: longest - 1].rstrip() + "…"].append(name)
    cuts: dict[str, str] = {}
    for cut, group in alike.items():
        head = cut[: max(1, longest // 3)].rstrip()
        room, shared = longest - len(head) - 1, commonprefix(group)  # noqa: RUF071
        if len(group) == 1 or room < 2:
            cuts |= dict.fromkeys(group, cut)
            continue
        word = shared.rfind(" ") + 1
        start = word if word and len(shared) - word < room - 1 else len(shared)
        tails = cut_apart((name[start:] for name in group), room)
        cuts |= {name: f"{head}…{tails[name[start:]]}" for name in group}
    if max(Counter(cuts.values()).values(), default=1) == 1:
        return cuts
    # There is no room for what tells them apart, so all that are cut get a number.
    numbered = (name for name in cuts if len(name) > longest)
    return {name: name for name in cuts} | {
        name: f"{name[: max(0, longest - 1 - len(str(number)))]}…{number}" for number, name in enumerate(numbered, 1)
    }


def without_isolates(name: str) -> str:
    return name.removeprefix(_ISOLATE).removesuffix(_END)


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
