"""The few words that stand beside an outlined line."""

from collections.abc import Sequence
from itertools import groupby

from msgspec import Struct

from tictacdice.engine.highlights import Highlight, Highlights
from tictacdice.model.messages.translation import tr
from tictacdice.ui.widgets.text import unmirrored


class Caption(Struct, frozen=True):
    line: int
    side: int
    text: str


def captions_of(highlights: Highlights) -> tuple[Caption, ...]:
    return tuple(Caption(each.line, each.side, text) for each in highlights if (text := _text_of(each)))


def _text_of(highlight: Highlight) -> str:
    if highlight.wins_on:
        rolls = unmirrored(_in_runs(highlight.wins_on))
        return tr("would win on {rolls}", "beside a line on the board; very short").format(rolls=rolls)
    if highlight.needs:
        return tr("would need {sum}", "beside a line on the board; very short").format(sum=highlight.needs)
    return f"+{highlight.counts}" if highlight.counts else ""


def _in_runs(numbers: Sequence[int]) -> str:
    """Three or more in a row are given by their ends."""
    runs = ([number for _, number in run] for _, run in groupby(enumerate(numbers), lambda each: each[1] - each[0]))
    return ", ".join(f"{run[0]}\N{EN DASH}{run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs)
