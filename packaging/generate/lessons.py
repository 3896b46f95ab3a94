"""Rebuilds the lessons from positions that play reaches in the deciding round of a level match.

In each, the moves that have the idea are exactly the best ones, by 2 points or more. The earlier lessons agree with
them, but do not single them out.
"""

from collections.abc import Container, Iterator
from itertools import takewhile
from random import Random

import msgspec

from generate.daily import MARGIN
from tictacdice.engine.ideas import Idea
from tictacdice.engine.lessons import FILE, Exercise, Lesson, following
from tictacdice.engine.naming import idea_of
from tictacdice.engine.puzzles import LEAST_GAP, Puzzle, answers_of, examine, play_round
from tictacdice.engine.rating import difficulty_of
from tictacdice.engine.registry import GAMES
from tictacdice.engine.review import slip_of
from tictacdice.engine.rules import Move, Position
from tictacdice.resources import resource

ROUNDS = 3000
PLACES = (0.45, 0.85)
"""Where the second and third exercises stand among all that were found, from the plainest."""
_LEAST_MOVES, _MOST_ANSWERS = 3, 2
_FEW_MOVES, _FEW_LINES = 16, 3
_OPENINGS = {"dice": Position(round=5, totals=(100, 100)), "dice-shuffled": Position(round=5, wins=(2, 2))}


def positions(game: str, seed: str) -> Iterator[Puzzle]:
    generator, grid = Random(seed), GAMES[game].rules.deal(seed)
    rules = GAMES[game].rules.arranged(grid)
    turns = (turn for _ in range(ROUNDS) for turn in play_round(rules, _OPENINGS.get(game, Position()), generator))
    return iter(dict.fromkeys(Puzzle.of(game, grid, position, roll) for position, roll, _ in turns))


def decided_by(idea: Idea, puzzle: Puzzle) -> tuple[float, Exercise] | None:
    """With how subtle it is. None unless the moves that have the idea are clearly the best, and it is the one named.

    The earlier lessons must agree with it, and must not be enough.
    """
    game, turn = GAMES[puzzle.game], (puzzle.rules, puzzle.position, puzzle.roll)
    having = game.ideas[idea].moves(*turn)
    if not 0 < len(having) <= _MOST_ANSWERS or len(ranked := puzzle.ranked()) < _LEAST_MOVES:
        return None
    answers, rival = answers_of(ranked), ranked[len(having)]
    if {*answers} != having or ranked[0].score - rival.score < LEAST_GAP + MARGIN:
        return None
    earlier = takewhile(lambda each: each is not idea, game.course)
    if not having < {*following(earlier, *turn)} or idea_of(puzzle.question(ranked)) is not idea:
        return None
    close = (each.move for each in ranked[len(answers) :] if not slip_of(ranked[0].score - each.score))
    exercise = Exercise(puzzle, tuple(answers), rival.move, tuple(close))
    if idea is Idea.FINISH:
        # A win hides best in a move of several cells on a crowded board.
        return 100 * answers[0].bit_count() + sum(map(int.bit_count, puzzle.position.marks)), exercise
    find = examine(puzzle)
    return (difficulty_of(find), exercise) if find else None


def clutter(idea: Idea, exercise: Exercise, shown: Container[Move]) -> tuple[int, ...]:
    """An example has one answer, which no other lesson shows, and little on the board besides its idea."""
    puzzle, (answer, *others) = exercise.puzzle, exercise.answers
    rules, position = puzzle.rules, puzzle.position
    many = len(rules.moves(position, puzzle.roll)) > _FEW_MOVES
    removes = rules.shared_board and bool(answer & position.theirs)
    threatens_already = rules.shared_board and idea is not Idea.FINISH and bool(rules.threats(position, 0))
    lines = len(GAMES[puzzle.game].ideas[idea].highlights(rules, position, answer, exercise.next_best))
    marks = sum(map(int.bit_count, position.marks)) * rules.shared_board
    again = answer in shown and not rules.shared_board
    return many, removes, len(others), threatens_already, again, not position.mine, not lines, lines > _FEW_LINES, marks


def lesson_on(game: str, idea: Idea, puzzles: list[Puzzle], shown: Container[Move]) -> Lesson:
    found = sorted(filter(None, (decided_by(idea, puzzle) for puzzle in puzzles)), key=lambda pair: pair[0])
    # On grids of their own, the other side's marks would make one exercise look like many.
    distinct: dict[tuple[int, int], Exercise] = {}
    for _, each in found:
        distinct.setdefault((each.puzzle.position.mine, sum(each.puzzle.roll)), each)
    example = min(distinct.values(), key=lambda each: clutter(idea, each, shown))
    rest = [each for each in distinct.values() if each is not example]
    print(f"{game}, {idea}: {len(distinct)} positions")
    middling, subtle = (int(place * len(rest)) for place in PLACES)
    plain = min(rest[:middling], key=lambda each: clutter(idea, each, example.answers))
    return Lesson(game, idea, example, (plain, rest[middling], rest[subtle]))


def build() -> Iterator[Lesson]:
    for name, game in GAMES.items():
        puzzles = list(positions(name, f"lessons:{name}"))
        shown: set[Move] = set()
        for idea in game.course:
            lesson = lesson_on(name, idea, puzzles, shown)
            shown.update(lesson.example.answers)
            yield lesson


if __name__ == "__main__":
    lines = b",\n".join(map(msgspec.json.encode, build()))
    resource(*FILE).write_bytes(b"[\n" + lines + b"\n]\n")
