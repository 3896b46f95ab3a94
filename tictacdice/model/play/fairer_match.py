"""The match to offer after a heavy loss."""

from typing import Final

from msgspec.structs import replace

from tictacdice.engine.match import Match
from tictacdice.engine.opponents import ladder
from tictacdice.model.play.setup import Setup
from tictacdice.model.storage.choices import HeadStart

HEAVY_PENALTY: Final = 140
"""A margin of about three lost rounds."""


def heavy_loser(match: Match) -> int | None:
    """A side that lost by a wide margin, or won no round, or on one board had only a few turns."""
    if match.outcome is None or match.outcome.winner is None:
        return None
    loser, penalties = 1 - match.outcome.winner, match.outcome.totals
    if match.rules.rounds == 1:
        heavy = sum(turn.player == loser for turn in match.turns) < len(match.rules.layout)
    else:
        won_none = all(ended.winner != loser for ended in match.round_ends)
        heavy = won_none or (penalties is not None and penalties[loser] - penalties[1 - loser] >= HEAVY_PENALTY)
    return loser if heavy else None


def fairer_match(match: Match, again: Setup, level: str | None) -> Setup | None:
    """`again` is the rematch. An easier opponent comes before a head start, since only that can earn a star."""
    seating, loser, rungs = match.seating, heavy_loser(match), ladder()
    if loser is None or not seating.local[loser] or seating.distant:
        return None
    if again.opponent in rungs[1:]:
        below = rungs[: rungs.index(again.opponent)]
        return replace(again, opponent=level if level in below else below[-1], head_start=None)
    side, had = loser ^ seating.home, again.head_start
    size = had.size + 1 if had else 0
    if (had and had.player != side) or size >= len(match.rules.head_starts(side)):
        return None
    return replace(again, head_start=HeadStart(side, size))
