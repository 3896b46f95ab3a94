"""Rebuilds the list of five puzzles a day. A date's puzzles are promised for good, so a test pins the result.

Puzzles 1 and 2 have a gap of 9 points or more, and Alden finds them. Puzzle 3 is classic Dice, with a gap of 4 to 9.
Puzzles 4 and 5 have a gap of 2 to 4, and Alden misses them. No Tactician position or Shuffled grid comes twice.
A position of classic Dice comes again only after a year, and one's own grid with its roll after 60 days.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from itertools import count, islice
from random import Random

import numpy as np
from tqdm import tqdm

from tictacdice.engine.daily import DAYS, TABLE, Daily, pack_days
from tictacdice.engine.puzzles import AS_GOOD, LEAST_GAP, Find, answers_of, finds
from tictacdice.engine.solvers.symmetry import class_keys
from tictacdice.engine.solvers.table_file import pack_table, table_path

# Far above any difference in rounding between two machines.
MARGIN = 0.0005
WIDE_GAP, NARROW_GAP = 0.09, 0.04
CLASSIC_SEARCHES = 200
DAYS_BETWEEN_POSITIONS, DAYS_BETWEEN_ROLLS = 366, 60


def is_easy(find: Find) -> bool:
    return find.gap >= WIDE_GAP and find.alden_finds == 1


def is_hard(find: Find) -> bool:
    return find.gap < NARROW_GAP and find.alden_finds == 0


def clear_finds(game: str, seed: str, rounds: int) -> Iterator[Find]:
    for find in finds(game, seed, rounds):
        runner_up = find.ranked[0].score - find.ranked[1].score
        if find.gap >= LEAST_GAP + MARGIN and abs(runner_up - AS_GOOD) >= MARGIN:
            yield find


def identity(find: Find) -> Hashable:
    """The same for mirror images, and for two positions on one shuffled grid."""
    position = find.puzzle.position
    return find.puzzle.grid or int(class_keys(4, np.array([position.mine]), np.array([position.theirs]))[0])


def never_twice(game: str, wanted: Callable[[Find], bool], used: set[Hashable]) -> Iterator[Find]:
    for number in count():
        seed = f"daily:{game}:{wanted.__name__}:{number}"
        found = [find for find in clear_finds(game, seed, 12) if wanted(find) and find.puzzle.position.mine]
        if fresh := [find for find in found if identity(find) not in used]:
            chosen = Random(seed).choice(fresh)
            used.add(identity(chosen))
            yield chosen


def classics() -> Iterator[Find]:
    """The classic grid has few puzzles, so they are spaced out, across the end of the list too."""
    by_roll = defaultdict[Hashable, list[Find]](list)
    for number in tqdm(range(CLASSIC_SEARCHES), desc="dice", disable=None):
        for find in clear_finds("dice", f"daily:dice:{number}", 1000):
            if NARROW_GAP <= find.gap < WIDE_GAP:
                by_roll[find.puzzle.position.mine, sum(find.puzzle.roll)].append(find)
    generator, days_of = Random("daily:dice"), defaultdict[Hashable, list[int]](list)

    def is_free(key: Hashable, day: int, spacing: int) -> bool:
        return all(spacing < day - other < DAYS - spacing for other in days_of[key])

    for day in range(DAYS):
        roll, find = next(
            (roll, find)
            for roll in generator.sample(list(by_roll), len(by_roll))
            if is_free(("roll", roll), day, DAYS_BETWEEN_ROLLS)
            for find in generator.sample(by_roll[roll], len(by_roll[roll]))
            if is_free(find.puzzle.position.marks, day, DAYS_BETWEEN_POSITIONS)
        )
        days_of["roll", roll].append(day)
        days_of[find.puzzle.position.marks].append(day)
        yield find


def build() -> bytes:
    used: set[Hashable] = set()
    columns = [list(classics())]
    for game in ("tactician", "dice-shuffled"):
        for wanted in (is_easy, is_hard):
            found = islice(never_twice(game, wanted, used), DAYS)
            columns.append(list(tqdm(found, desc=game, total=DAYS, disable=None)))
            # The last to be found are the rarest, and should not all fall in the last year.
            Random(f"daily:{game}:{wanted.__name__}").shuffle(columns[-1])
    days = (sorted(day, key=lambda find: -find.gap) for day in zip(*columns, strict=True))
    listed = [[Daily(find.puzzle, tuple(answers_of(find.ranked))) for find in day] for day in days]
    return pack_table(TABLE, pack_days(listed))


if __name__ == "__main__":
    print(f"{table_path(TABLE).name}: {table_path(TABLE).write_bytes(build()):,} bytes")
