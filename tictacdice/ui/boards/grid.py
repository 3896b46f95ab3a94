"""A card of cells. It shows a scene and reports clicks; it holds no rules."""

from collections.abc import Hashable
from enum import Enum, auto

from msgspec import Struct
from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tictacdice.engine.bits import union
from tictacdice.engine.rules import Rules
from tictacdice.model.messages.translation import tr
from tictacdice.ui.boards.caption_layer import CaptionLayer
from tictacdice.ui.boards.line_layer import LineLayer
from tictacdice.ui.boards.scene import Scene
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, columns, inset, place, rows
from tictacdice.ui.widgets.button import Pressable
from tictacdice.ui.widgets.motion import Motion
from tictacdice.ui.widgets.shapes import draw_bulb, draw_focus, draw_ground, smooth_painter


class Use(Enum):
    IDLE = auto()
    PICKABLE = auto()
    UNFIT = auto()
    SELECTED = auto()


class Face(Struct, frozen=True):
    """How one cell looks."""

    holder: int | None = None
    use: Use = Use.IDLE
    mover: int = 0
    changed_by: int | None = None
    winning: bool = False
    muted: bool = False
    best: bool = False
    cursor: bool = False
    markers: tuple[str, str] = ("X", "O")
    key: str = ""
    faint: bool = False
    """Others of the grid's marks can be removed, but not this one."""
    penalty_of: int | None = None
    """The side whose penalty this number is a part of."""


def _bulb_in(cell: QRectF) -> QRectF:
    side = max(16.0, min(cell.width(), cell.height()) * 0.27)
    return QRectF(cell.right() - 1.2 * side, cell.top() + 0.2 * side, side, side)


class Cell(Pressable):
    def __init__(self, grid: "Grid", index: int, name: str) -> None:
        super().__init__(grid)
        # The page moves focus here with the cursor, so that a screen reader follows it.
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.index, self.name = index, name
        self.row = self.column = 0
        self.face = Face()
        self.previous = self.face
        self.grid = grid
        self.clicked.connect(self._report)

    @property
    def changing(self) -> bool:
        return (self.previous.holder, self.previous.winning) != (self.face.holder, self.face.winning)

    @property
    def drawn(self) -> float:
        """How far a new mark has been drawn, or an old one has faded. A round’s last makes way for the flourish."""
        if self.previous.holder == self.face.holder:
            return 1.0
        return min(1.0, self.grid.motion.progress * (5 if self.grid.scene.ended else 1))

    @property
    def lit(self) -> bool:
        """A winning line lights up cell by cell, once its last mark is drawn."""
        reached = self.grid.motion.progress > 0.2 + (self.row + self.column) / 24
        return self.face.winning and reached and not self.face.muted

    @property
    def offer(self) -> Hashable:
        """How it shows that it can be picked, or has been."""
        face = self.face
        return (face.use, face.mover, self.underMouse()) if face.use in (Use.PICKABLE, Use.SELECTED) else None

    def content(self) -> str:
        """What the cell holds, for screen readers."""
        raise NotImplementedError

    def paint_face(self, painter: QPainter, box: QRectF, radius: float) -> None:
        raise NotImplementedError

    def face_at_rest(self) -> Hashable:
        """All that `paint_face` shows once nothing moves, and no more: a cell is painted only when this changes."""
        raise NotImplementedError

    def appearance(self) -> Hashable:
        face = self.face
        if self.drawn < 1 or self.isDown():
            return None
        return (self.face_at_rest(), face.best, face.cursor) if face.best or face.cursor else self.face_at_rest()

    def show_face(self, face: Face, *, new_marks: bool, moved: bool) -> None:
        if new_marks:
            self.previous = self.face
        if face == self.face and self.accessibleName() and not moved:
            return
        before = self.appearance()
        self.face = face
        place = tr("{name}, row {row}, column {column}").format(
            name=self.name, row=self.row + 1, column=self.column + 1
        )
        notes = (
            (face.use is Use.SELECTED, tr("picked", "of a cell")),
            (face.use is Use.PICKABLE, tr("can be picked")),
            (face.winning, tr("in the winning line")),
            (face.best, tr("best move")),
        )
        self.setAccessibleName(", ".join([place, self.content(), *(note for applies, note in notes if applies)]))
        if face.use is Use.PICKABLE:
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        else:
            self.unsetCursor()
        if before is None or before != self.appearance():
            self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if self.isDown():
            # It gives way, by drawing back from its edges.
            box = inset(box, min(box.width(), box.height()) * 0.05).translated(0, 1)
        side = min(box.width(), box.height())
        radius = min(side * 0.17, look.px(15))
        self.paint_face(painter, box, radius)
        if self.face.best:
            bulb = _bulb_in(box)
            draw_bulb(painter, bulb.center(), bulb.width() / 2)
        if self.face.cursor:
            draw_focus(painter, box, radius)

    def _report(self) -> None:
        self.grid.picked.emit(self.index, self.grid.owner)


class Grid(QWidget):
    picked = Signal(int, object)
    """A cell, and the grid's owner."""

    def __init__(self, rules: Rules, parent: QWidget, owner: int | None, cell_type: type[Cell]) -> None:
        super().__init__(parent)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.owner = owner
        self.scene = Scene()
        self.motion = Motion(self, self._repaint_changes)
        self.cells = [cell_type(self, index, name) for index, name in enumerate(rules.cell_names)]
        self.line_layer = LineLayer(self, self.cells, self._bulbs, numbered=not rules.shared_board)
        self.caption_layer = CaptionLayer(self, self.cells)
        self._layout = rules.layout
        self._arranged_for: object = None
        self._under_cells = QRectF()
        self._painted: dict[Cell, tuple[float, bool]] = {}

    def cell_area(self) -> tuple[QRectF, float]:
        """Where the cells go, and the gap between them."""
        raise NotImplementedError

    def caption_area(self) -> QRectF:
        """Where nothing else would cover a caption."""
        return QRectF(self.rect())

    def paint_card(self, painter: QPainter) -> None:
        raise NotImplementedError

    def update_card(self, before: Scene) -> None:
        """Asks for a paint of whatever has changed around the cells."""

    def neighbour(self, index: int, down: int, across: int) -> int | None:
        here = self.cells[index]
        wanted = (here.row + down, here.column + across)
        return next((cell.index for cell in self.cells if (cell.row, cell.column) == wanted), None)

    def present(self, scene: Scene, milliseconds: int = 0) -> None:
        """A change of marks takes this long to be drawn."""
        before, self.scene = self.scene, scene
        moved = scene.layout != before.layout or not self.cells[0].accessibleName()
        if moved:
            self._layout = scene.layout or self._layout
            self.arrange()
        new_marks = scene.marks != before.marks
        if new_marks:
            self.motion.finish()
        ended = scene.ended
        won = ended.lines if ended and self.owner in (None, ended.winner) else ()
        for cell in self.cells:
            cell.show_face(self._face(cell.index, union(won)), new_marks=new_marks, moved=moved)
        traced = tuple((line, side) for line, side in scene.traced if self.owner in (None, side))
        self.line_layer.present(() if scene.muted else won, scene.last_mover, traced)
        self.caption_layer.present(tuple(each for each in scene.captions if self.owner in (None, each.side)))
        if new_marks:
            self.motion.start(milliseconds)
        self.update_card(before)

    def arrange(self) -> None:
        area, gap = self.cell_area()
        self.line_layer.setGeometry(self.rect())
        self.caption_layer.setGeometry(self.rect())
        self.caption_layer.room = self.caption_area()
        if self._arranged_for == (area, gap, self._layout):
            return
        self._arranged_for, self._under_cells = (area, gap, self._layout), inset(area, -1)
        for row, (indices, line) in enumerate(
            zip(self._layout, rows(area, [REST] * len(self._layout), gap), strict=True)
        ):
            for column, (index, box) in enumerate(
                zip(indices, columns(line, [REST] * len(indices), gap, mirror=False), strict=True)
            ):
                self.cells[index].row, self.cells[index].column = row, column
                place(self.cells[index], box)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            # Under an animating cell there is only the card's plain ground.
            if self._under_cells.contains(QRectF(event.rect())):
                draw_ground(painter, QRectF(event.rect()), look.colours.card)
            else:
                self.paint_card(painter)
            self.line_layer.paint_under(painter)

    def _bulbs(self) -> list[QRectF]:
        return [_bulb_in(QRectF(cell.geometry())) for cell in self.cells if cell.face.best]

    def _face(self, index: int, winning: int) -> Face:
        scene, bit = self.scene, 1 << index
        sides = (0, 1) if self.owner is None else (self.owner,)
        in_play = scene.mover in sides
        use = Use.IDLE
        if in_play and scene.selection & bit:
            use = Use.SELECTED
        elif in_play and scene.pickable:
            use = Use.PICKABLE if scene.pickable & bit else Use.UNFIT
        return Face(
            holder=next((side for side in sides if scene.marks[side] & bit), None),
            use=use,
            mover=scene.mover if use is not Use.IDLE else 0,
            changed_by=scene.last_mover if scene.last_move & bit and scene.last_mover in sides else None,
            winning=bool(winning & bit),
            muted=scene.muted and bool(winning & bit),
            best=(scene.mover ^ scene.best_was_missed) in sides and bool(scene.best & bit),
            cursor=any(scene.cursor == (side, index) for side in sides),
            markers=scene.markers,
            faint=use is Use.UNFIT and bool(scene.pickable & (scene.marks[0] | scene.marks[1])),
            penalty_of=next((s for s in sides if scene.ended and scene.ended.penalties[s]), None),
            key=scene.keys[index] if in_play and scene.keys else "",
        )

    def _repaint_changes(self) -> None:
        for cell in self.cells:
            if cell.changing and self._painted.get(cell) != (cell.drawn, cell.lit):
                self._painted[cell] = (cell.drawn, cell.lit)
                cell.update()
        self.line_layer.advance(self.motion.progress)
