"""How names, results and figures are written."""

import re
from collections.abc import Iterable, Sequence

from PySide6.QtCore import QLocale

from tictacdice.engine.match import Match
from tictacdice.engine.opponents import PERSON
from tictacdice.engine.rules import Outcome
from tictacdice.model.messages.names import cut_apart, isolated, shown_name, usual_names
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.setup import Setup
from tictacdice.model.storage.rows import FRIEND
from tictacdice.model.storage.statistics import Counts
from tictacdice.ui.style.language import language_in_use
from tictacdice.ui.widgets import faces
from tictacdice.ui.words.characters import CHARACTERS, character_of

NAME_IN_A_SENTENCE = 20
NAME_BESIDE_A_FIGURE = 10
_SOUND_OF_I = r"(?i)\W*(?:[ií]|h[ií](?![aeo]))"


def opponent_title(kind: str) -> str:
    if character := character_of(kind):
        return character.name
    return {PERSON: tr("Person", "an opponent who is not a computer"), FRIEND: tr("Friend")}.get(kind) or usual_names(
        kind
    )[1]


def opponent_note(kind: str) -> str:
    if character := character_of(kind):
        return character.description
    return {
        PERSON: tr("Two people take turns at this screen."),
        FRIEND: tr(
            "Play a friend elsewhere, live or a move a day. One of you sends a code, and the other types it in."
        ),
    }.get(kind, "")


def opponent_face(kind: str) -> faces.Face:
    if character := character_of(kind):
        return character.face
    return faces.friend if kind == FRIEND else faces.people


def player_name(name: str, kind: str) -> str:
    """Translates a computer's usual name. A person who has the same name keeps it."""
    return opponent_title(kind) if kind in CHARACTERS and name == usual_names(kind)[1] else name


def side_names(setup: Setup) -> tuple[str, str]:
    own, other = setup.full_names
    return own, player_name(other, setup.opponent)


def short_name(name: str, longest: int = NAME_IN_A_SENTENCE, *, among: Iterable[str] = ()) -> str:
    """It is never cut down to the same text as one of the names that it is `among`."""
    name = _tidy(name)
    return isolated(name if len(name) <= longest else cut_apart([name, *map(_tidy, among)], longest)[name])


def _tidy(name: str) -> str:
    return " ".join(shown_name(name).split()) or "?"


def names_between_friends(names: Sequence[str], you: int | None) -> list[str]:
    """Each friend is "You" on their own screen, and only there."""
    return ["You" if side == you else "Friend" if name == "You" else name for side, name in enumerate(names)]


def seat_name(match: Match, player: int) -> str:
    names, seating = [player_name(each.name, each.kind) for each in match.players], match.seating
    return (names_between_friends(names, seating.you) if seating.distant else names)[player]


def counted_off(items: Sequence[object]) -> str:
    return tr(", ", "between the items of a list").join(map(str, items))


def listed(items: Sequence[object]) -> str:
    """Joins with the language's "and"."""
    code = language_in_use()
    texts = [str(item) for item in items]
    # American English would put a comma before the "and", which our sentences do not.
    text = QLocale("en_001" if code == "en" else code).createSeparatedList(texts)
    if code == "es" and len(texts) > 1 and re.match(_SOUND_OF_I, texts[-1]):
        # Qt lacks this rule of Spanish: "Ana y Luis", but "Ana e Inés".
        return f"{text.removesuffix(f'y {texts[-1]}')}e {texts[-1]}"
    return text


def either_of(items: Sequence[object]) -> str:
    """Joins with "or", which `QLocale` cannot."""
    *most, last = map(str, items)
    return tr("{most} or {last}").format(most=counted_off(most), last=last) if most else last


def percent(score: float, decimals: int = 0) -> str:
    """Only certainty reads as 0% or 100%."""
    step = 10.0**-decimals
    value = 100 * score if score in (0, 1) else min(100 - step, max(step, 100 * score))
    # Digits stay as the boards have them, so a locale with digits of its own keeps our point too.
    point = QLocale().decimalPoint() if QLocale().zeroDigit() == "0" else "."
    return tr("{number}%").format(number=f"{value:.{decimals}f}".replace(".", point))


def percents(first: float, second: float) -> tuple[str, str]:
    """Whole percentages would often make two that differ look equal."""
    decimals = next((places for places in (0, 1, 2) if percent(first, places) != percent(second, places)), 0)
    return percent(first, decimals), percent(second, decimals)


def with_plain_digits(text: str) -> str:
    """For a date, whose locale may have digits other than those on the boards."""
    return "".join(str(int(char)) if char.isdecimal() else char for char in text)


def result_text(outcome: Outcome, names: tuple[str, str], you: int | None) -> str:
    if outcome.winner is None:
        forms = tr("A draw"), tr("A draw, {winner} to {loser}")
    elif outcome.winner == you:
        forms = tr("You won"), tr("You won, {winner} to {loser}")
    else:
        forms = tr("{name} won"), tr("{name} won, {winner} to {loser}")
    side, figures = outcome.winner or 0, outcome.totals or outcome.wins
    if figures is None:
        return forms[0].format(name=names[side])
    return forms[1].format(name=names[side], winner=figures[side], loser=figures[1 - side])


def joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def tally_text(tally: Counts) -> str:
    parts = [
        tr("%n win(s)", "", tally.wins),
        tr("%n loss(es)", "", tally.losses),
        tr("%n draw(s)", "", tally.draws) if tally.draws else "",
    ]
    return joined(*parts)


def counted_apart(counts: Counts) -> str:
    return joined(
        tr("%n with help", "how many of these matches", counts.with_help) if counts.with_help else "",
        tr("%n unfinished", "", counts.unfinished) if counts.unfinished else "",
    )
