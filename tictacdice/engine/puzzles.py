"""Puzzles: positions that play reaches, in which one or two moves stand out."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Self

from msgspec import Struct

from tictacdice.engine.evaluator import Scored, rank_moves
from tictacdice.engine.match import Match
from tictacdice.engine.naming import Question
from tictacdice.engine.opponents import OPPONENTS, PERSON, aldens_choices
from tictacdice.engine.record import FORMAT, Marker, Record, RecordedPlayer
from tictacdice.engine.registry import GAMES
from tictacdice.engine.rules import Grid, Move, Position, Roll, Rules, by_player

AS_GOOD = 0.002
"""A move this near the best is an answer too."""
LEAST_GAP = 0.02
_LEAST_MOVES = 3
_MOST_ANSWERS = 2
_PLAYERS = ("beginner", "alden")
_CLOSE_LEAD = 45


class Puzzle(Struct, frozen=True):
    """Player 0 is to move."""

    game: str
    grid: Grid | None
    position: Position
    roll: Roll

    @classmethod
    def of(cls, game: str, grid: Grid | None, position: Position, roll: Roll) -> Self:
        """Seats the mover as player 0."""
        side = position.mover
        marks, totals, wins = (by_player(side, *pair) for pair in (position.marks, position.totals, position.wins))
        return cls(game, grid, Position(marks, 0, position.starter ^ side, position.round, totals, wins), roll)

    @property
    def rules(self) -> Rules:
        return GAMES[self.game].rules.arranged(self.grid)

    def ranked(self) -> list[Scored]:
        return rank_moves(self.rules, self.position, self.roll)

    def question(self, ranked: Sequence[Scored], move: Move | None = None) -> Question:
        """Why this move is an answer, or else why the best one is better. Without a move, why the best is best."""
        if move is None or move in answers_of(ranked):
            return Question(self.rules, self.position, self.roll, ranked, ranked[0].move if move is None else move)
        return Question(self.rules, self.position, self.roll, ranked, ranked[0].move, move)

    def match(self, own: str, other: str, markers: tuple[Marker, Marker] = ("X", "O")) -> Match:
        """An empty match of its game and grid between these two names."""
        players = RecordedPlayer(own, PERSON, markers[0]), RecordedPlayer(other, "perfect", markers[1])
        return Match.replay(Record(FORMAT, self.game, None, players, 0, (), grid=self.grid))


class Find(Struct, frozen=True):
    """A puzzle, and what makes it easy or hard."""

    puzzle: Puzzle
    ranked: list[Scored]
    gap: float
    """From the best move to the best that is no answer."""
    alden_finds: float
    """The share of Alden's choices that are answers."""


def answers_of(ranked: Sequence[Scored]) -> list[Move]:
    return [scored.move for scored in ranked if scored.score >= ranked[0].score - AS_GOOD]


def examine(puzzle: Puzzle) -> Find | None:
    """None unless it really is a puzzle."""
    rules, position, roll = puzzle.rules, puzzle.position, puzzle.roll
    moves = rules.moves(position, roll)
    if len(moves) < _LEAST_MOVES or any(rules.play(position, roll, move).ended for move in moves):
        return None
    ranked = puzzle.ranked()
    answers = answers_of(ranked)
    if len(answers) > _MOST_ANSWERS or (gap := ranked[0].score - ranked[len(answers)].score) < LEAST_GAP:
        return None
    choices = aldens_choices(rules, position, roll)
    return Find(puzzle, ranked, gap, sum(move in answers for move in choices) / len(choices))


def finds(game: str, seed: str, rounds: int) -> Iterator[Find]:
    """The puzzles met in so many plays of one round of one match, which spares solving more than that round."""
    generator, grid = Random(seed), GAMES[game].rules.deal(seed)
    rules = GAMES[game].rules.arranged(grid)
    opening = _open_round(rules, generator)
    turns = (turn for _ in range(rounds) for turn in play_round(rules, opening, generator))
    met = set()
    for puzzle in (Puzzle.of(game, grid, position, roll) for position, roll, _ in turns):
        if puzzle not in met and (find := examine(puzzle)):
            yield find
        met.add(puzzle)


def _open_round(rules: Rules, generator: Random) -> Position:
    """The start of some round of a match that is still close."""
    while True:
        position = rules.start(0)
        for _ in range(generator.randrange(rules.rounds)):
            if not rules.outcome(position):
                *_, (_, _, position) = play_round(rules, position, generator)
        if not rules.outcome(position) and abs(position.lead) <= _CLOSE_LEAD:
            return position


def play_round(rules: Rules, position: Position, generator: Random) -> Iterator[tuple[Position, Roll, Position]]:
    """Each turn's position, its roll, and the position after it."""
    players = [OPPONENTS[generator.choice(_PLAYERS)].choose for _ in range(2)]
    while True:
        roll = tuple(generator.randint(1, 6) for _ in range(rules.dice))
        step = rules.play(position, roll, players[position.mover](rules, position, roll, generator))
        yield position, roll, step.position
        if step.ended:
            return
        position = step.position
