"""Splits a result into what the dice gave and what the moves gave away."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import Self

from msgspec import Struct

from tictacdice.engine.evaluator import Scored, rank_moves, score
from tictacdice.engine.match import Match, Played

_LEAST_STAKE = 0.0001
EVEN_LUCK = 0.1
"""Less luck than this is called even."""


class Slip(IntEnum):
    """The value is the loss, in points of chances, at which the name applies."""

    SLIP = 5
    BLUNDER = 15


def slip_of(loss: float) -> Slip | None:
    return max((slip for slip in Slip if 100 * loss >= slip), default=None)


def loss_of(ranked: Sequence[Scored], move: int) -> float:
    return ranked[0].score - next(scored.score for scored in ranked if scored.move == move)


class Grade(Struct, frozen=True):
    """One turn, from the mover's side."""

    turn: Played
    before: float
    ranked: tuple[Scored, ...]

    @property
    def luck(self) -> float:
        return self.ranked[0].score - self.before

    @property
    def loss(self) -> float:
        return loss_of(self.ranked, self.turn.move)

    @property
    def stake(self) -> float:
        """What picking blindly would lose on average."""
        return sum(self.ranked[0].score - scored.score for scored in self.ranked) / len(self.ranked)

    @property
    def best(self) -> int:
        """The move played, when none was better."""
        return self.ranked[0].move if self.loss else self.turn.move

    @property
    def mattered(self) -> bool:
        """False for a forced move, and when every move scores the same."""
        return self.ranked[0].score > self.ranked[-1].score

    def score_after_roll(self, player: int) -> float:
        return self.ranked[0].score if player == self.turn.player else 1 - self.ranked[0].score

    def score_after(self, player: int) -> float:
        movers = self.ranked[0].score - self.loss
        return movers if player == self.turn.player else 1 - movers


class Account(Struct, frozen=True):
    """For one side: start + luck - given + received is the result, or the chances so far."""

    start: float
    luck: float
    given: float
    received: float

    @property
    def play(self) -> float:
        return self.received - self.given

    @property
    def end(self) -> float:
        return self.start + self.luck - self.given + self.received


class Stakes(Struct, frozen=True):
    """What one side's choices lost, and what blind ones would have. Add them up over several matches."""

    lost: float = 0.0
    stake: float = 0.0

    def __add__(self, other: Self) -> Self:
        return type(self)(self.lost + other.lost, self.stake + other.stake)

    @property
    def accuracy(self) -> float | None:
        """100 for perfect play and 0 for blind picks, so it can be negative. None when nothing was at stake."""
        return 100 * (1 - self.lost / self.stake) if self.stake >= _LEAST_STAKE else None


def stakes_of(player: int, grades: Sequence[Grade]) -> Stakes:
    """Leaves out the moves that ended a round: taking a win shows no skill."""
    counted = (grade for grade in grades if grade.turn.player == player and not grade.turn.ended)
    return sum((Stakes(grade.loss, grade.stake) for grade in counted), Stakes())


def start_score(match: Match) -> float:
    """Player 0's score before the first roll."""
    return score(match.rules, match.opening, 0)


def grade_turns(match: Match, graded: Sequence[Grade] = ()) -> Iterator[Grade]:
    """Grades the turns after those already graded.

    Each starts from the score that the last one left, so the parts add up with no rounding gap.
    """
    last = graded[-1] if graded else None
    for turn in match.turns[len(graded) :]:
        before = last.score_after(turn.player) if last else score(match.rules, turn.before, turn.player)
        last = Grade(turn, before, tuple(rank_moves(match.rules, turn.before, turn.roll)))
        yield last


def account_for(player: int, start: float, grades: Sequence[Grade]) -> Account:
    own = [grade for grade in grades if grade.turn.player == player]
    other = [grade for grade in grades if grade.turn.player != player]
    return Account(
        start=1 - start if player else start,
        luck=sum(grade.luck for grade in own) - sum(grade.luck for grade in other),
        given=sum(grade.loss for grade in own),
        received=sum(grade.loss for grade in other),
    )


def lost_to_the_dice(loser: int, grades: Sequence[Grade]) -> bool:
    """The dice took more than twice what the loser's moves gave away, and none of those was a blunder."""
    account = account_for(loser, 0, grades)
    blundered = any(slip_of(grade.loss) is Slip.BLUNDER for grade in grades if grade.turn.player == loser)
    return account.luck <= -max(EVEN_LUCK, 2 * account.given) and not blundered
