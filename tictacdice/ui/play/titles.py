"""The names of games and opponents, and how figures are written."""

from collections.abc import Sequence
from math import isqrt

from tictacdice.engine.rules import Outcome, Rules
from tictacdice.model.messages.explain import printable
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.setup import computer_name
from tictacdice.model.storage.store import Counts, Tally

NAME_IN_A_SENTENCE = 20
NAME_BESIDE_A_FIGURE = 10


def game_title(game: str) -> str:
    titles = {
        "dice": tr("Tic-Tac-Toe Dice"),
        "tactician": tr("Tic Tactician"),
        "tactician-3x3": tr("Tic Tactician 3×3"),
    }
    return titles.get(game, game)


def short_game_title(game: str) -> str:
    titles = {"dice": tr("Dice"), "tactician": tr("Tactician"), "tactician-3x3": tr("3×3")}
    return titles.get(game, game)


def board_title(rules: Rules) -> str:
    return "{0}×{0}".format(isqrt(len(rules.cell_names)))


def opponent_title(kind: str) -> str:
    return tr("Person") if kind == "human" else computer_name(kind)


def short_name(name: str, longest: int = NAME_IN_A_SENTENCE) -> str:
    name = printable(" ".join(name.split())) or "?"
    return name if len(name) <= longest else name[: longest - 1].rstrip() + "…"


def pairing_text(game: str, names: Sequence[str]) -> str:
    first, second = map(short_name, names)
    return tr("{game} · {first} v {second}").format(game=game_title(game), first=first, second=second)


def listed(items: Sequence[object], *, either: bool = False) -> str:
    *most, last = map(str, items)
    if not most:
        return last
    pattern = tr("{most} or {last}") if either else tr("{most} and {last}")
    return pattern.format(most=", ".join(most), last=last)


def percent(score: float, decimals: int = 0) -> str:
    """Only certainty reads as 0% or 100%."""
    step = 10.0**-decimals
    value = 100 * score if score in (0, 1) else min(100 - step, max(step, 100 * score))
    return tr("{number}%").format(number=f"{value:.{decimals}f}")


def result_text(outcome: Outcome, names: tuple[str, str], you: int | None) -> str:
    if outcome.winner is None:
        forms = tr("A draw"), tr("A draw, {low} to {high}")
    elif outcome.winner == you:
        forms = tr("You won"), tr("You won, {low} to {high}")
    else:
        forms = tr("{name} won"), tr("{name} won, {low} to {high}")
    low, high = sorted(outcome.totals or (0, 0))
    return forms[outcome.totals is not None].format(name=names[outcome.winner or 0], low=low, high=high)


def tally_text(tally: Tally) -> str:
    parts = [
        tr("%n win(s)", "", tally.wins),
        tr("%n loss(es)", "", tally.losses),
        tr("%n draw(s)", "", tally.draws),
    ]
    return " · ".join(parts)


def counted_apart(counts: Counts) -> str:
    parts = []
    if unfinished := counts.plain.unfinished + counts.assisted.unfinished:
        parts.append(tr("%n unfinished", "", unfinished))
    if counts.assisted.finished:
        helped = counts.assisted
        pattern = tr("assisted {wins}–{losses}–{draws}")
        parts.append(pattern.format(wins=helped.wins, losses=helped.losses, draws=helped.draws))
    return " · ".join(parts)
