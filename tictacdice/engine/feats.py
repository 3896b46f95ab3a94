"""Named feats, which follow from a finished match's record."""

from collections.abc import Iterator, Sequence
from enum import Enum

from msgspec import Struct

from tictacdice.engine.match import Match
from tictacdice.engine.review import Grade
from tictacdice.engine.rules import Start
from tictacdice.engine.start import start_position

_ROUNDS_DOWN = 2
_FLAWLESS_CHOICES = 5


class Feat(Enum):
    """The values may be stored, so they never change."""

    ONE_ROLL = "one-roll"
    """A round won with one's first roll in it."""
    DOUBLE_LINE = "double-line"
    """Two lines finished by one move."""
    SHUTOUT = "shutout"
    """Every round won, in a game of several, and none of them given as a head start."""
    COMEBACK = "comeback"
    """A match won after being two rounds down."""
    GIANT_KILLER = "giant-killer"
    """Perfect beaten, with no head start."""
    FLAWLESS = "flawless"
    """It needs the grades, so it comes from `is_flawless` and not from `feats_of`."""


class Earned(Struct, frozen=True):
    feat: Feat
    turn: int | None = None
    """An index into `Match.turns`; None for a feat of the whole match."""


def feats_of(match: Match, player: int) -> tuple[Earned, ...]:
    """Each feat once, at its first turn. A position that was set up by hand earns none, since it could be rigged."""
    outcome, rules = match.outcome, match.rules
    if outcome is None:
        return ()
    unhelped = _begins_at(match, None, *rules.head_starts(1 - player))
    if not unhelped and not _begins_at(match, *rules.head_starts(player)):
        return ()
    earned: dict[Feat, int | None] = {}
    for feat, turn in _feats_of_a_turn(match, player):
        earned.setdefault(feat, turn)
    if outcome.winner == player:
        if rules.rounds > 1 and not match.opening.wins[player] and _wins_every_round(match, player):
            earned[Feat.SHUTOUT] = None
        if _most_rounds_down(match, player) >= _ROUNDS_DOWN:
            earned[Feat.COMEBACK] = None
        if unhelped and match.players[1 - player].kind == "perfect":
            earned[Feat.GIANT_KILLER] = None
    return tuple(Earned(feat, earned[feat]) for feat in Feat if feat in earned)


def is_flawless(player: int, grades: Sequence[Grade]) -> bool:
    losses = [grade.loss for grade in grades if grade.turn.player == player and grade.mattered]
    return len(losses) >= _FLAWLESS_CHOICES and not any(losses)


def _begins_at(match: Match, *starts: Start | None) -> bool:
    return any(match.opening == start_position(match.rules, match.record.first, start) for start in starts)


def _feats_of_a_turn(match: Match, player: int) -> Iterator[tuple[Feat, int]]:
    for index, turn in enumerate(match.turns):
        if turn.ended and turn.ended.winner == player:
            if not turn.before.mine:
                yield Feat.ONE_ROLL, index
            if len(turn.ended.lines) > 1:
                yield Feat.DOUBLE_LINE, index


def _wins_every_round(match: Match, player: int) -> bool:
    return all(ended.winner == player for ended in match.round_ends)


def _most_rounds_down(match: Match, player: int) -> int:
    most = down = match.opening.wins[1 - player] - match.opening.wins[player]
    for ended in match.round_ends:
        down += (ended.winner == 1 - player) - (ended.winner == player)
        most = max(most, down)
    return most
