"""How names are shown. Records hold the usual ones in English, so that no count depends on the language."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import cmp_to_key
from itertools import count, takewhile
from typing import TypeVar

from tictacdice.engine.opponents import PERSON
from tictacdice.model.messages.explain import printable
from tictacdice.model.messages.translation import tr

_ISOLATE, _END = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"
# Control characters, halves of a character, and what Unicode calls "default ignorable".
_INVISIBLE = (
    r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f"
    r"\u202a-\u202e\u2060-\u206f\u2800\u3164\ud800-\udfff\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffb\U000e0000-\U000e0fff]"
)
# These choose the shape of their neighbours, in Persian, in an emoji or in a Japanese surname.
_SHAPING = r"[\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e01ef]"

T = TypeVar("T")


def usual_names(opponent: str) -> tuple[str, str]:
    return ("Player 1", "Player 2") if opponent == PERSON else ("You", opponent.capitalize())


def shown_name(name: str) -> str:
    if numbered := re.fullmatch(r"Player ([0-9]+)", name):
        return tr("Player {number}").format(number=numbered[1])
    return {"You": tr("You"), "Friend": tr("Friend")}.get(name, name)


def tidy_name(name: str) -> str:
    """Without stray spaces, or the invisible characters that come along when text is copied."""
    visible = re.sub(_INVISIBLE, lambda found: found[0] if re.fullmatch(_SHAPING, found[0]) else "", name)
    tidy = " ".join(visible.split()).strip(" \N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}")
    return tidy if re.sub(_INVISIBLE, "", tidy).strip() else ""


def name_key(name: str) -> str:
    """Equal for two names that differ only in letter case, in how accents were typed, or in what cannot be seen."""
    return " ".join(unicodedata.normalize("NFKC", re.sub(_INVISIBLE, "", name)).casefold().split())


def sorted_by_name(items: Iterable[T], name: Callable[[T], str]) -> list[T]:
    """As the window's language sorts, and with "Player 10" after "Player 9"."""
    from PySide6.QtCore import QCollator, QLocale

    # By name, since the system's own locale may sort by another language, or by character codes.
    collator = QCollator(QLocale(QLocale().name()))
    collator.setNumericMode(True)
    # Windows and macOS do not give sort keys in every mode.
    in_order = cmp_to_key(collator.compare)
    return sorted(items, key=lambda item: in_order(shown_name(name(item))))


def cut_apart(names: Iterable[str], longest: int) -> dict[str, str]:
    """Each name in at most `longest` characters, with no two the same. Those that begin alike lose their middle."""
    alike = defaultdict(list)
    for name in sorted(set(names)):
        alike[name if len(name) <= longest else name[: longest - 1].rstrip() + "…"].append(name)
    cuts: dict[str, str] = {}
    for cut, group in alike.items():
        head = cut[: max(1, longest // 3)].rstrip()
        room, shared = longest - len(head) - 1, _shared_start(group)
        if len(group) == 1 or room < 2:
            cuts |= dict.fromkeys(group, cut)
            continue
        word = shared.rfind(" ") + 1
        start = word if word and len(shared) - word < room - 1 else len(shared)
        tails = cut_apart((name[start:] for name in group), room)
        cuts |= {name: f"{head}…{tails[name[start:]]}" if len(name) > longest else name for name in group}
    if max(Counter(cuts.values()).values(), default=1) == 1:
        return cuts
    # There is no room for what tells them apart, so all that are cut get a number.
    cuts = {name: name for name in cuts}
    numbers = (f"…{number}" for number in count(1))
    for name in [name for name in cuts if len(name) > longest]:
        numbered = (name[: max(0, longest - len(number))] + number for number in numbers)
        cuts[name] = next(cut for cut in numbered if cut not in cuts)
    return cuts


def _shared_start(names: list[str]) -> str:
    alike = takewhile(lambda letters: len(set(letters)) == 1, zip(*names, strict=False))
    return "".join(letters[0] for letters in alike)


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
