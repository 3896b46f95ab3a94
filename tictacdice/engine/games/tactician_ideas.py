"""The ideas of Tic Tactician.

A threat is an open line that one roll could finish. A live line is one that somebody can still win.
"""

from collections.abc import Callable
from functools import partial

from tictacdice.engine.bits import mask_of
from tictacdice.engine.games.tactician import ACTIONS, Action, marks_after
from tictacdice.engine.games.tactician_gauges import (
    BEGUN_LINES,
    OTHER_WINNING_FACES,
    OWN_WINNING_FACES,
    STRONG_LINES,
    WINNING_CELLS,
    nearest_threats,
    open_lines,
)
from tictacdice.engine.gauges import Gauge
from tictacdice.engine.highlights import Highlight, Highlights
from tictacdice.engine.ideas import FINISHING, Course, Idea, IdeaTest
from tictacdice.engine.rules import Move, Position, Roll, Rules, by_player

Count = Callable[[Rules, Position, Move], Highlights]
"""The lines that count for a move, each with what it adds."""


def _after(position: Position, move: Move) -> Position:
    """The mover stays the same, so that `mine` and `theirs` keep their sides."""
    return Position(by_player(position.mover, *marks_after(position.mine, position.theirs, move)), position.mover)


def _gives_up(roll: Roll) -> bool:
    return ACTIONS[roll[0]] is Action.REMOVE_OWN


def _threats(rules: Rules, own: int, other: int) -> list[int]:
    return open_lines(rules, own, other, len(rules.layout) - 2)


def _faces(rules: Rules, own: int, other: int) -> int:
    return len(nearest_threats(rules, own, other)[1])


# How much of each idea a move has


def _blocks(rules: Rules, position: Position, roll: Roll, move: Move) -> int:
    mine, theirs = marks_after(position.mine, position.theirs, move)
    return 0 if _gives_up(roll) else -_faces(rules, theirs, mine)


def _threatens(rules: Rules, position: Position, roll: Roll, move: Move) -> int:
    return 0 if _gives_up(roll) else _faces(rules, *marks_after(position.mine, position.theirs, move))


def _forks(rules: Rules, position: Position, roll: Roll, move: Move) -> bool:
    return not _gives_up(roll) and WINNING_CELLS[0].read(rules, _after(position, move), position.mover).figure > 1


def _own_threats(rules: Rules, position: Position, roll: Roll, move: Move) -> int:
    return len(_threats(rules, *marks_after(position.mine, position.theirs, move)))


def _lead_in_threats(rules: Rules, position: Position, roll: Roll, move: Move) -> int:
    mine, theirs = marks_after(position.mine, position.theirs, move)
    return len(_threats(rules, mine, theirs)) - len(_threats(rules, theirs, mine))


def _breaks_two(rules: Rules, position: Position, roll: Roll, move: Move) -> bool:
    return len(_show_broken(rules, position, move, move)) > 1


def _keeps(rules: Rules, position: Position, roll: Roll, move: Move) -> tuple[int, ...]:
    """First that it blocked nothing, then that it spoils no threat, then that most lines stay begun."""
    if not _gives_up(roll):
        return ()
    mine, theirs = marks_after(position.mine, position.theirs, move)
    return -_faces(rules, theirs, mine), _faces(rules, mine, theirs), len(open_lines(rules, mine, theirs, 1))


def _total(count: Count, rules: Rules, position: Position, roll: Roll, move: Move) -> int:
    """What is given up should count for little."""
    total = sum(each.counts for each in count(rules, position, move))
    return -total if _gives_up(roll) else total


def _blocks_then_threatens(rules: Rules, position: Position, roll: Roll, move: Move) -> tuple[int, int]:
    return _blocks(rules, position, roll, move), _threatens(rules, position, roll, move)


def _corners_taken(rules: Rules, position: Position, roll: Roll, move: Move) -> int:
    top, *_, bottom = rules.layout
    corners = mask_of((top[0], top[-1], bottom[0], bottom[-1]))
    return (move & corners & ~(position.mine | position.theirs)).bit_count()


# What counts for a move


def _live_lines(rules: Rules, position: Position, move: Move, *, with_markers: bool) -> Highlights:
    """For each marker that is placed, a live line through it counts 1, and 1 more for each marker on it if asked."""
    taken, found = position.mine | position.theirs, []
    for line in rules.lines:
        placed = (line & move & ~taken).bit_count()
        if placed and not (line & position.mine and line & position.theirs):
            side = position.mover ^ bool(line & position.theirs)
            found.append(Highlight(line, side, counts=placed * (1 + with_markers * (line & taken).bit_count())))
    return tuple(found)


def _work_of_marker(rules: Rules, position: Position, move: Move) -> Highlights:
    """A marker to remove counts 1 for each open line that it is on, and 1 for each marker that it alone blocks."""
    if not move & (position.mine | position.theirs):
        return ()
    owner = int(bool(move & position.marks[1]))
    own, other, found = position.marks[owner], position.marks[1 - owner], []
    for line in rules.lines:
        if line & move and not line & other:
            found.append(Highlight(line, owner, counts=1))
        elif line & own == move:
            found.append(Highlight(line, 1 - owner, counts=(line & other).bit_count()))
    return tuple(found)


_lines_through = partial(_live_lines, with_markers=False)
_crowd_around = partial(_live_lines, with_markers=True)


# What shows each idea on the board


def _show_own(gauge: Gauge, rules: Rules, position: Position, move: Move, rival: Move) -> Highlights:
    return gauge.read(rules, _after(position, move), position.mover).highlights


def _show_unblocked(rules: Rules, position: Position, move: Move, rival: Move) -> Highlights:
    return OTHER_WINNING_FACES.read(rules, _after(position, rival), 1 - position.mover).highlights


def _show_broken(rules: Rules, position: Position, move: Move, rival: Move) -> Highlights:
    strong = open_lines(rules, position.theirs, position.mine, 2)
    return tuple(Highlight(line, 1 - position.mover) for line in strong if line & move & position.theirs)


def _show_own_threats(rules: Rules, position: Position, move: Move, rival: Move) -> Highlights:
    lines = _threats(rules, *marks_after(position.mine, position.theirs, move))
    return tuple(Highlight(line, position.mover) for line in lines)


def _show_threats_gained(rules: Rules, position: Position, move: Move, rival: Move) -> Highlights:
    """Those that the move makes or breaks. For a marker that is given up, those that the rival would lose or open."""
    gives_up = bool(move & position.mine)
    before, after = (_after(position, rival), position) if gives_up else (position, _after(position, move))
    made = {*_threats(rules, after.mine, after.theirs)} - {*_threats(rules, before.mine, before.theirs)}
    broken = {*_threats(rules, before.theirs, before.mine)} - {*_threats(rules, after.theirs, after.mine)}
    lines = sorted(made | broken)
    return tuple(Highlight(line, position.mover ^ (line in broken), counts=int(not gives_up)) for line in lines)


def _show_count(count: Count, rules: Rules, position: Position, move: Move, rival: Move) -> Highlights:
    return count(rules, position, move)


def _show_needed(rules: Rules, position: Position, move: Move, rival: Move) -> Highlights:
    """The lines for which the rival's marker should be kept."""
    return tuple(Highlight(each.line, each.side) for each in _work_of_marker(rules, position, rival))


def _show_block_and_threat(rules: Rules, position: Position, move: Move, rival: Move) -> Highlights:
    threats = _threats(rules, position.theirs, position.mine)
    blocked = (Highlight(line, 1 - position.mover) for line in threats if line & move)
    return *_show_own(OWN_WINNING_FACES, rules, position, move, rival), *blocked


def _counting(count: Count) -> IdeaTest:
    return IdeaTest(partial(_total, count), partial(_show_count, count), (*STRONG_LINES, *BEGUN_LINES))


_ON_ANY_BOARD = FINISHING | {
    Idea.BLOCK: IdeaTest(_blocks, _show_unblocked),
    Idea.FORK: IdeaTest(_forks, partial(_show_own, WINNING_CELLS[0]), WINNING_CELLS),
    Idea.THREAT: IdeaTest(_threatens, partial(_show_own, OWN_WINNING_FACES), (OWN_WINNING_FACES,)),
    Idea.BLOCK_AND_THREAT: IdeaTest(_blocks_then_threatens, _show_block_and_threat),
    Idea.BUSY_CELL: _counting(_lines_through),
    Idea.CROWDED_CELL: _counting(_crowd_around),
    Idea.GIVE_UP_LEAST: IdeaTest(_keeps, _show_needed),
}
TACTICIAN_IDEAS = _ON_ANY_BOARD | {
    Idea.COUNT_THREATS: IdeaTest(_lead_in_threats, _show_threats_gained, STRONG_LINES),
    Idea.RIGHT_MARKER: _counting(_work_of_marker),
    Idea.TWO_THREATS: IdeaTest(_breaks_two, _show_broken, STRONG_LINES[1:]),
}
SMALL_BOARD_IDEAS = _ON_ANY_BOARD | {
    Idea.MANY_LINES: IdeaTest(_own_threats, _show_own_threats, BEGUN_LINES),
    Idea.CORNERS: IdeaTest(_corners_taken, partial(_show_own, OWN_WINNING_FACES), (OWN_WINNING_FACES,)),
}

TACTICIAN_COURSE: Course = {
    Idea.FINISH: (),
    Idea.BLOCK: (),
    Idea.COUNT_THREATS: (Idea.THREAT, Idea.FORK, Idea.TWO_THREATS),
    Idea.CROWDED_CELL: (Idea.BUSY_CELL,),
    Idea.RIGHT_MARKER: (Idea.GIVE_UP_LEAST,),
}
SMALL_BOARD_COURSE: Course = {
    Idea.FINISH: (),
    Idea.BLOCK: (),
    Idea.GIVE_UP_LEAST: (),
    Idea.MANY_LINES: (Idea.THREAT, Idea.FORK),
    Idea.BUSY_CELL: (),
}
