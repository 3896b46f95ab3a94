"""Every move's worth, best first; and before the roll, every roll's."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from PySide6.QtCore import QAbstractListModel, QModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from tictacdice.engine.evaluator import Scored
from tictacdice.engine.fair_dice import ways_to_roll
from tictacdice.engine.rules import Move
from tictacdice.model.messages.translation import tr
from tictacdice.ui.boards.move_view import LIST_KEYS, Index
from tictacdice.ui.style.look import look
from tictacdice.ui.style.theme import style_sheet
from tictacdice.ui.widgets.boxes import REST, Share, columns, inset
from tictacdice.ui.widgets.shapes import draw_bulb, draw_focus, draw_panel
from tictacdice.ui.widgets.text import LEFT, RIGHT, draw_text, text_width
from tictacdice.ui.words.game import Words
from tictacdice.ui.words.titles import percent

_ROOT = QModelIndex()


class _Worth(Struct, frozen=True):
    key: int
    """The move, or the roll's total."""
    label: str
    score: float
    note: str = ""
    best: bool = False

    def __str__(self) -> str:
        return ", ".join(filter(None, (self.label, self.note, percent(self.score, 1))))


def _note(*, best: bool, played: bool) -> str:
    if best:
        return tr("Best, played") if played else tr("Best", "the best move")
    return tr("Played", "the move that was made") if played else ""


class _Worths(QAbstractListModel):
    rows: Sequence[_Worth] = ()
    player = 0

    def replace(self, rows: Sequence[_Worth], player: int) -> None:
        self.beginResetModel()
        self.rows, self.player = rows, player
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        spoken = role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
        return str(self.rows[index.row()]) if spoken and index.isValid() else None


class _Bar(QStyledItemDelegate):
    def __init__(self, worths: _Worths, view: QListView) -> None:
        super().__init__(view)
        self._worths, self._view = worths, view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, round(look.target))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        worth, player, colours = self._worths.rows[index.row()], self._worths.player, look.colours
        box, radius, size = inset(QRectF(option.rect), 0, look.px(2)), look.px(9), look.line(15)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_panel(painter, box, radius, colours.cell)
        if (bar := columns(box, [Share(worth.score), Share(1 - worth.score)])[0]).width() > radius:
            draw_panel(painter, bar, radius, colours.tints[player], colours.tints[player])
        if index == self._view.currentIndex():
            draw_panel(painter, box, radius, None, colours.players[player], 2)
            if self._view.hasFocus():
                draw_focus(painter, box, radius)
        widths = [text_width(worth.label, 15, bold=True) + 2, size * 1.2 * worth.best, REST, size * 4]
        label, bulb, note, figure = columns(inset(box, look.px(12), 0), widths, look.px(6))
        draw_text(painter, label, worth.label, size, colours.text, LEFT, bold=True)
        if worth.best:
            draw_bulb(painter, bulb.center(), size * 0.52)
        draw_text(painter, note, worth.note, look.line(13), colours.dim, LEFT, wrap=True)
        draw_text(painter, figure, percent(worth.score, 1), size, colours.text, RIGHT, bold=True)
        painter.restore()


class _WorthList(QListView):
    focused = Signal(object)
    """What the player has clicked on or moved to. `present` and `point_at` do not emit it."""

    def __init__(self, parent: QWidget, name: str, least_rows: float) -> None:
        super().__init__(parent, uniformItemSizes=True)
        self._worths, self._least_rows, self._quiet = _Worths(self), least_rows, False
        self.setAccessibleName(name)
        self.setFrameShape(QListView.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setModel(self._worths)
        self.setItemDelegate(_Bar(self._worths, self))

    @property
    def in_focus(self) -> int | None:
        index = self.currentIndex()
        return self._worths.rows[index.row()].key if index.isValid() else None

    def point_at(self, key: int | None) -> None:
        row = next((row for row, worth in enumerate(self._worths.rows) if worth.key == key), -1)
        self._quiet = True
        self.setCurrentIndex(self._worths.index(row))
        self._quiet = False

    def restyle(self) -> None:
        self.verticalScrollBar().setStyleSheet(style_sheet())
        self.doItemsLayout()

    def minimumSizeHint(self) -> QSize:
        return QSize(round(look.line(200)), round(self._least_rows * round(look.target)))

    sizeHint = minimumSizeHint

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.isValid() and not self._quiet:
            self.focused.emit(self._worths.rows[current.row()].key)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Every other key is the page's."""
        if event.key() in LIST_KEYS:
            super().keyPressEvent(event)
        event.setAccepted(event.key() in LIST_KEYS)


class MoveWorths(_WorthList):
    def __init__(self, parent: QWidget, least_rows: float = 3) -> None:
        super().__init__(parent, tr("The chances after each move"), least_rows)
        self._played: Move | None = None

    def present(self, words: Words, player: int, ranked: Sequence[Scored], played: Move | None = None) -> None:
        """`ranked` is from `rank_moves`, and may be empty. No move is marked as best when all score the same."""
        top = ranked[0].score if ranked and ranked[0].score > min(each.score for each in ranked) else None
        rows = []
        for each in ranked:
            note = _note(best=each.score == top, played=each.move == played)
            rows.append(_Worth(each.move, words.move_label(each.move), each.score, note, each.score == top))
        self._played = played
        self._worths.replace(rows, player)
        self.point_at(played)
        self.scrollToTop()

    def text(self) -> str:
        """The first few moves and the one played, to be read aloud."""
        rows = enumerate(self._worths.rows)
        return "; ".join(str(worth) for row, worth in rows if row < 3 or worth.key == self._played)


class RollWorths(_WorthList):
    def __init__(self, parent: QWidget, least_rows: float) -> None:
        super().__init__(parent, tr("The chances after each roll"), least_rows)

    def present(self, words: Words, player: int, by_roll: Mapping[int, Scored]) -> None:
        ways, rows = ways_to_roll(words.rules.dice), []
        for total, best in by_roll.items():
            often = tr("comes %n time(s) in {rolls}", "how likely a roll is", ways[total]).format(
                rolls=sum(ways.values())
            )
            rows.append(_Worth(total, tr("Roll {roll}", "a noun: a roll of 7").format(roll=total), best.score, often))
        self._worths.replace(rows, player)

    def text(self) -> str:
        return "; ".join(map(str, self._worths.rows))
