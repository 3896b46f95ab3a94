"""Decides which idea explains a move: one that it would have been enough to follow."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct

from tictacdice.engine.evaluator import TIE, Scored
from tictacdice.engine.ideas import Idea
from tictacdice.engine.registry import GAMES
from tictacdice.engine.review import Grade, loss_of, slip_of
from tictacdice.engine.rules import Move, Position, Roll, Rules


class Question(Struct, frozen=True):
    """Why is `better` so good?"""

    rules: Rules
    position: Position
    roll: Roll
    ranked: Sequence[Scored]
    better: Move
    played: Move | None = None
    """A worse move. There is none in a hint, nor for a move that was right."""

    @classmethod
    def about(cls, rules: Rules, position: Position, roll: Roll, ranked: Sequence[Scored], move: Move) -> Self:
        """Why a move is the best, or else why the best is better."""
        if loss_of(ranked, move):
            return cls(rules, position, roll, ranked, ranked[0].move, move)
        return cls(rules, position, roll, ranked, move)

    @property
    def scores(self) -> dict[Move, float]:
        """The best move's first."""
        return {scored.move: scored.score for scored in self.ranked}

    def having(self, idea: Idea) -> set[Move]:
        return GAMES[self.rules.name].ideas[idea].moves(self.rules, self.position, self.roll)


class Named(Struct, frozen=True):
    idea: Idea
    rival: Move
    """The move played, or else the best one that lacks the idea."""


def name_idea(question: Question) -> Named | None:
    """The first idea that the better move has, where every move that has it beats the rival and is no slip."""
    scores = question.scores
    for idea in GAMES[question.rules.name].ideas_as_taught:
        having = question.having(idea)
        if question.better in having:
            lacking = (move for move in scores if move not in having)
            rival = next(lacking) if question.played is None else question.played
            weakest = min(scores[move] for move in having)
            if weakest > scores[rival] + TIE and not slip_of(question.ranked[0].score - weakest):
                return Named(idea, rival)
    return None


def idea_of(question: Question) -> Idea | None:
    named = name_idea(question)
    return named.idea if named else None


def lesson_overruled(question: Question) -> Idea | None:
    """The first lesson that the move played follows and the better move breaks."""
    for idea in GAMES[question.rules.name].course if question.played is not None else ():
        having = question.having(idea)
        if question.played in having and question.better not in having:
            return idea
    return None


def missed_idea(rules: Rules, grade: Grade) -> Idea | None:
    turn = grade.turn
    return idea_of(Question(rules, turn.before, turn.roll, grade.ranked, grade.best, turn.move))
