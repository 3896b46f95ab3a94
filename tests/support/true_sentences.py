"""What each idea's sentence claims, worked out afresh from its words and the rules."""

from collections import Counter
from functools import cache
from itertools import product

from tictacdice.engine.bits import cells_of
from tictacdice.engine.rules import Position, wins_round

TOTALS = Counter(map(sum, product(range(1, 7), repeat=2)))


@cache
def winning_totals(rules, marks, side):
    """For a side that is about to roll."""
    if rules.shared_board:
        lacking = {(line & ~marks[side]).bit_count() for line in rules.lines if not line & marks[1 - side]}
        return [1, 3, 4, 5] if 1 in lacking else [4] if 2 in lacking else []
    position, rolls = Position(marks, side), {total: rules.roll_of(total) for total in TOTALS}
    return [
        total
        for total, roll in rolls.items()
        if any(wins_round(rules, position, roll, move) for move in rules.moves(position, roll))
    ]


def left_in(line, marks):
    return sum(cell + 1 for cell in cells_of(line & ~marks))


class Outcome:
    """The facts about one move that wins nothing."""

    def __init__(self, rules, position, roll, move):
        self.rules, self.before, self.move = rules, position, move
        self.marks = rules.play(position, roll, move).position.marks
        self.mine, self.theirs = self.marks[position.mover], self.marks[1 - position.mover]
        self.placed = cells_of(move & ~(position.mine | position.theirs))

    def wins(self, other_side=False):
        marks = self.marks if self.rules.shared_board else (self.mine, 0)
        return winning_totals(self.rules, marks, self.before.mover ^ other_side if self.rules.shared_board else 0)

    def winning_rolls(self, other_side=False):
        return sum(TOTALS[total] if self.rules.dice == 2 else 1 for total in self.wins(other_side))

    def unblocked(self, own, other, least):
        return {line for line in self.rules.lines if not line & other and (line & own).bit_count() >= least}

    def threats_changed(self):
        sides = (self.before.mine, self.before.theirs), (self.before.theirs, self.before.mine)
        after = (self.mine, self.theirs), (self.theirs, self.mine)
        return sum(
            len(self.unblocked(*was, 2) ^ self.unblocked(*now, 2)) for was, now in zip(sides, after, strict=True)
        )

    def open_lines_through(self):
        """A line comes once for each new marker on it."""
        live = [line for line in self.rules.lines if not (line & self.before.mine and line & self.before.theirs)]
        return [line for cell in self.placed for line in live if line >> cell & 1]

    def crowd(self):
        return sum(
            1 + (line & (self.before.mine | self.before.theirs)).bit_count() for line in self.open_lines_through()
        )

    def builds_and_blocks(self):
        own, other = sorted(self.before.marks, key=lambda marks: not marks & self.move)
        through = [line for line in self.rules.lines if line & self.move]
        blocked = sum((line & other).bit_count() for line in through if line & own == self.move)
        return sum(not line & other for line in through) + blocked

    def in_cheapest_begun_line(self):
        begun = {line: left_in(line, self.before.mine) for line in self.rules.lines if line & self.before.mine}
        return any(not self.move & ~line and left == min(begun.values()) for line, left in begun.items())

    def winning_cells(self):
        lines = self.unblocked(self.mine, self.theirs, len(self.rules.layout) - 1)
        return len({line & ~self.mine for line in lines})

    def lines_spoiled(self):
        return sum(bool(line & self.move) for line in self.unblocked(self.before.theirs, self.before.mine, 2))

    def begun(self):
        return len(self.unblocked(self.mine, self.theirs, 1))


CLAIMS = {
    "Stay with one line: {} goes into the nearest line that you have begun.": Outcome.in_cheapest_begun_line,
    "Split the roll: {} crosses out more numbers.": lambda it: it.move.bit_count(),
    "Spend low numbers: {} fills more of the first column.": lambda it: (it.move & it.rules.columns[0]).bit_count(),
    "Save low numbers: {} keeps more of them for later.": lambda it: -sum(cell < 4 for cell in cells_of(it.mine)),
    "Go for the cheapest line: after {}, a line needs the smallest sum.": (
        lambda it: -min(left_in(line, it.mine) for line in it.rules.lines)
    ),
    "Get ready to win: {} leaves the most winning rolls.": Outcome.winning_rolls,
    "Aim for 5 to 9: after {}, the most of those totals would win.": lambda it: len({5, 6, 7, 8, 9} & {*it.wins()}),
    "Use few numbers: {} keeps the most for later.": lambda it: 12 - it.mine.bit_count(),
    "Block: {} leaves the other side the fewest winning rolls.": lambda it: -it.winning_rolls(other_side=True),
    "Make a fork: {} leaves two ways to win.": lambda it: it.winning_cells() >= 2,
    "Make a threat: {} leaves the most winning rolls.": Outcome.winning_rolls,
    "Block and threaten: of the best blocks, {} leaves the most winning rolls.": (
        lambda it: (-it.winning_rolls(other_side=True), it.winning_rolls())
    ),
    "Make and break threats: {} makes or breaks the most of them.": Outcome.threats_changed,
    "Make and break threats: removing {} loses or unblocks the fewest threats.": lambda it: -it.threats_changed(),
    "Begin many lines: {} leaves the most that are not blocked.": Outcome.begun,
    "Break two threats: removing {} spoils two lines at once.": lambda it: it.lines_spoiled() >= 2,
    "Take a busy cell: {} is on the most open lines.": lambda it: len({*it.open_lines_through()}),
    "Take busy cells: add up the open lines of each cell, and {} has the most.": (
        lambda it: len(it.open_lines_through())
    ),
    "Take a crowded cell: add up open lines and their markers, and {} has the most.": Outcome.crowd,
    "Take crowded cells: add up each cell’s open lines and their markers, and {} has the most.": Outcome.crowd,
    "Take corners: {} takes the most of them.": lambda it: len({0, 2, 6, 8} & {*it.placed}),
    "Remove the right marker: {} builds and blocks the most.": Outcome.builds_and_blocks,
    "Remove the right marker: {} builds and blocks the least.": lambda it: -it.builds_and_blocks(),
    "Give up the least: {} is needed least to block or to build.": (
        lambda it: (-it.winning_rolls(other_side=True), it.winning_rolls(), it.begun())
    ),
}
"""By sentence: how much of what it praises a move has."""


def moves_that_fit(sentence, label, rules, position, roll):
    """Those of which the sentence, said of the move with this label, could be said as well."""
    moves = rules.moves(position, roll)
    if sentence == f"Finish the line: {label} wins at once.":
        return {move for move in moves if wins_round(rules, position, roll, move)}
    claim = next(claim for form, claim in CLAIMS.items() if form.format(label) == sentence)
    amounts = {move: claim(Outcome(rules, position, roll, move)) for move in moves}
    most = max(amounts.values())
    return {move for move, amount in amounts.items() if amount == most}
