"""What each head start is worth."""

from tictacdice.engine.evaluator import score
from tictacdice.engine.match import Match
from tictacdice.engine.start import start_position


def head_start_chances(match: Match, player: int, starters: tuple[int, ...]) -> list[float]:
    """That side's exact score with each size, on this match's grid, when any of the starters is as likely."""
    rules = match.rules
    return [
        sum(score(rules, start_position(rules, first, start), player) for first in starters) / len(starters)
        for start in rules.head_starts(player)
    ]
