"""The ideas of Tic Tactician. A threat is an open line that one roll could finish."""

from tictacdice.engine.games.tactician import ACTIONS, Action, marks_after
from tictacdice.engine.games.tactician_gauges import (
    OTHER_STRONG_LINES,
    OTHER_WINNING_FACES,
    OWN_WINNING_CELLS,
    OWN_WINNING_FACES,
    open_lines,
)
from tictacdice.engine.gauges import Gauge
from tictacdice.engine.ideas import FINISHING, Idea, IdeaTest
from tictacdice.engine.rules import Move, Position, Roll, Rules


def _after(position: Position, move: Move) -> Position:
    """With the mover as player 0."""
    return Position(marks_after(position.mine, position.theirs, move))


def _figure(gauge: Gauge, rules: Rules, position: Position, move: Move) -> int:
    """More is better for the mover."""
    figure = int(gauge.read(rules, _after(position, move), gauge.of_other_side).figure)
    return -figure if gauge.of_other_side else figure


def _gives_up(roll: Roll) -> bool:
    return ACTIONS[roll[0]] is Action.REMOVE_OWN


def _blocks(rules: Rules, position: Position, roll: Roll, move: Move) -> int:
    return 0 if _gives_up(roll) else _figure(OTHER_WINNING_FACES, rules, position, move)


def _forks(rules: Rules, position: Position, roll: Roll, move: Move) -> bool:
    return not _gives_up(roll) and _figure(OWN_WINNING_CELLS, rules, position, move) > 1


def _threatens(rules: Rules, position: Position, roll: Roll, move: Move) -> int:
    return 0 if _gives_up(roll) else _figure(OWN_WINNING_FACES, rules, position, move)


def _lines_through(rules: Rules, position: Position, roll: Roll, move: Move) -> int:
    """Counts those that somebody can still win, for each marker that is placed."""
    placed = move & ~(position.mine | position.theirs)
    live = (line for line in rules.lines if not (line & position.mine and line & position.theirs))
    return sum((line & placed).bit_count() for line in live)


def _breaks_two(rules: Rules, position: Position, roll: Roll, move: Move) -> bool:
    threats = open_lines(rules, position, 1 - position.mover, 2).lines
    return sum(bool(line & move & position.theirs) for line in threats) > 1


def _keeps(rules: Rules, position: Position, roll: Roll, move: Move) -> tuple[int, ...]:
    """First that it blocked nothing, then that it spoils no threat, then that most lines stay begun."""
    if not _gives_up(roll):
        return ()
    faces = (_figure(gauge, rules, position, move) for gauge in (OTHER_WINNING_FACES, OWN_WINNING_FACES))
    return *faces, len(open_lines(rules, _after(position, move), 0, 1).lines)


TACTICIAN_IDEAS = FINISHING | {
    Idea.TWO_THREATS: IdeaTest(_breaks_two, OTHER_STRONG_LINES),
    Idea.BLOCK: IdeaTest(_blocks),
    Idea.FORK: IdeaTest(_forks, OWN_WINNING_CELLS),
    Idea.THREAT: IdeaTest(_threatens, OWN_WINNING_FACES),
    Idea.BUSY_CELL: IdeaTest(_lines_through),
    Idea.GIVE_UP_LEAST: IdeaTest(_keeps),
}
SMALL_BOARD_IDEAS: dict[Idea, IdeaTest] = {
    idea: test for idea, test in TACTICIAN_IDEAS.items() if idea is not Idea.TWO_THREATS
}
