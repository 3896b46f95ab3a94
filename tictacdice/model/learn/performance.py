"""How well the player plays one game, from the grades of their unassisted matches."""

from collections import defaultdict
from collections.abc import Sequence
from math import dist, sqrt
from statistics import fmean

from msgspec import Struct

from tictacdice.engine.levels import level_of, marks_of
from tictacdice.engine.opponents import PERSON
from tictacdice.engine.review import Stakes
from tictacdice.model.storage.progress import OwnMatch

LATEST = 20
ENOUGH = 5
"""Fewer matches than this give no figure."""
_FIRST_POINT = 3


class FairScore(Struct, frozen=True):
    """The score with average dice against one opponent."""

    opponent: str
    name: str
    matches: int
    score: float
    margin: float
    """Half the width of its 95% interval."""


class Performance(Struct, frozen=True):
    matches: int
    line: list[float]
    """Accuracy as it stood after each of the latest matches. Empty with too few of them."""
    scores: list[FairScore]
    """The most played opponent first."""
    marks: dict[str, float]
    """Each opponent's accuracy, to compare with."""
    level: str | None
    """The opponent whom they play like, once there are matches enough to tell."""


def performance_of(game: str, own: Sequence[OwnMatch]) -> Performance:
    """`own` comes newest first."""
    graded = [match for match in own if match.game == game and not match.assisted and match.slips is not None]
    stakes = [Stakes(match.lost or 0, match.stake or 0) for match in graded[: 2 * LATEST]]
    ends = range(min(LATEST, len(stakes) - _FIRST_POINT + 1)) if len(stakes) >= ENOUGH else ()
    accuracies = (sum(stakes[end : end + LATEST], Stakes()).accuracy for end in reversed(ends))
    rivals = defaultdict[tuple[str, str], list[OwnMatch]](list)
    for match in graded:
        rivals[match.opponent, match.friend or (match.rival if match.opponent == PERSON else "")].append(match)
    scores = sorted(map(_fair_score, rivals.values()), key=lambda score: -score.matches)
    line = [max(0.0, accuracy) for accuracy in accuracies if accuracy is not None]
    return Performance(len(graded), line, scores, marks_of(game), level_of(game, stakes))


def _fair_score(matches: Sequence[OwnMatch]) -> FairScore:
    scores = [0.5 - (match.given or 0) + (match.received or 0) for match in matches]
    mean, freedom = fmean(scores), max(1, len(scores) - 1)
    # Student's t, to within 1% from five matches on.
    spread = 1.96 + 2.4 / freedom + 3.4 / freedom**2
    margin = spread * dist(scores, [mean] * len(scores)) / sqrt(freedom * len(scores))
    return FairScore(matches[0].opponent, matches[0].rival, len(scores), min(1.0, max(0.0, mean)), margin)
