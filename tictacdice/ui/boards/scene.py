"""What a grid shows."""

from msgspec import Struct
from msgspec.structs import replace

from tictacdice.engine.bits import union
from tictacdice.engine.rules import Pair, Position, RoundEnd, Rules
from tictacdice.engine.selection import joinable
from tictacdice.model.play.snapshot import Choosing, Snapshot
from tictacdice.ui.words.captions import Caption
from tictacdice.ui.words.game import Words


class Scene(Struct, frozen=True):
    layout: tuple[tuple[int, ...], ...] = ()
    """Where the cells lie, if not as the grid was made."""
    marks: Pair = (0, 0)
    names: tuple[str, str] = ("", "")
    notes: tuple[str, str] = ("", "")
    """What stands beside each name."""
    markers: tuple[str, str] = ("X", "O")
    mover: int = 0
    pickable: int = 0
    """The cells that are lit while a person is choosing."""
    selection: int = 0
    best: int = 0
    best_was_missed: bool = False
    """Then `best` is a move of the side that has just played."""
    last_move: int = 0
    ended: RoundEnd | None = None
    muted: bool = False
    """The last round went to the side that lost the match, so its line must not look like the result."""
    traced: tuple[tuple[int, int], ...] = ()
    """Lines to draw attention to, each with the side whose colour it takes."""
    captions: tuple[Caption, ...] = ()
    cursor: tuple[int, int] | None = None
    """A side, and a cell of its grid."""
    keys: tuple[str, ...] = ()
    """The label of each cell's key, where it has one."""

    @property
    def last_mover(self) -> int:
        return self.mover if self.ended else 1 - self.mover

    @property
    def in_front(self) -> int | None:
        """The side whose card is outlined."""
        return self.ended.winner if self.ended else self.mover


def scene_of(position: Position, words: Words) -> Scene:
    return Scene(
        layout=words.rules.layout,
        marks=position.marks,
        names=(words.name(0), words.name(1)),
        notes=(words.grid_note(position, 0), words.grid_note(position, 1)),
        markers=words.match.record.markers,
        mover=position.mover,
    )


def won_scene(rules: Rules, marks: Pair, names: tuple[str, str] = ("", "")) -> Scene:
    """Player 0 has finished a line."""
    return Scene(rules.layout, marks, names, ended=RoundEnd(marks, 0, rules.full_lines(marks[0])))


def live_scene(state: Snapshot, words: Words) -> Scene:
    match, ended = state.match, state.ended
    last = match.turns[-1] if match.turns else None
    return replace(
        scene_of(position_shown(state), words),
        pickable=_lit_cells(state),
        selection=state.selection,
        last_move=last.move if last and (ended or not last.ended) else 0,
        ended=ended,
        muted=bool(ended and match.outcome and not state.busy and match.outcome.winner != ended.winner),
    )


def _lit_cells(state: Snapshot) -> int:
    """For a person who adds up, lighting only those that fit would give the answer away."""
    if isinstance(state.phase, Choosing) and state.phase.added_up and state.selection not in state.moves:
        return union(state.match.rules.lines) & ~state.match.position.mine
    return joinable(state.moves, state.selection)


def position_shown(state: Snapshot) -> Position:
    """A finished round stays on screen with its last marks and the score that it left."""
    position = state.match.position
    if state.ended is None:
        return position
    return replace(state.match.turns[-1].before, marks=state.ended.marks, totals=position.totals, wins=position.wins)
