"""The table of players, in which a click ticks a row and a heading sorts."""

from collections.abc import Sequence
from enum import IntEnum

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRect,
    QRectF,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView, QWidget

from tictacdice.model.learn.class_list import ClassRow
from tictacdice.model.messages.names import shown_name, sorted_by_name
from tictacdice.model.messages.translation import tr
from tictacdice.ui.play.player_pictures import face_of_player
from tictacdice.ui.style.look import look
from tictacdice.ui.style.theme import style_sheet
from tictacdice.ui.widgets.boxes import REST, centred, columns, inset, rows
from tictacdice.ui.widgets.faces import Mood
from tictacdice.ui.widgets.names import draw_name
from tictacdice.ui.widgets.portraits import draw_portrait
from tictacdice.ui.widgets.shapes import draw_chevron, draw_focus, draw_panel, draw_tick_box
from tictacdice.ui.widgets.text import CENTRE, LEFT, draw_text, text_width
from tictacdice.ui.words.titles import percent

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_ASCENDING = Qt.SortOrder.AscendingOrder
_NEEDS_HELP_BELOW = 0.7


class Column(IntEnum):
    NAME = 0
    MATCHES = 1
    LESSONS = 2
    ADDING = 3

    @property
    def heading(self) -> str:
        return (tr("Name"), tr("Matches"), tr("Lessons"), tr("Adding", "a column: how well a pupil adds up"))[self]

    def figure(self, row: ClassRow) -> float | None:
        return (None, row.matches, row.lessons, row.share_right)[self]


class _Rows(QAbstractTableModel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.rows: list[ClassRow] = []
        self.names: list[str] = []

    def replace(self, unsorted: Sequence[ClassRow], by: Column, order: Qt.SortOrder) -> None:
        """Equal figures go by name, and those with no answer yet come last either way."""
        self.beginResetModel()
        self.rows, sign = sorted_by_name(unsorted, lambda row: row.player.label), 1 if order == _ASCENDING else -1
        if by is Column.NAME:
            self.rows = self.rows[::sign]
        self.rows.sort(key=lambda row: (by.figure(row) is None, sign * (by.figure(row) or 0)))
        self.names = [shown_name(row.player.label) for row in self.rows]
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(Column)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return None
        return Column(section).heading if orientation == Qt.Orientation.Horizontal else self.names[section]

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return None
        row, adding = self.rows[index.row()], tr("No answers yet")
        if row.share_right is not None:
            adding = tr("{share} of %n answer(s)", "", row.answers).format(share=percent(row.share_right))
        return (self.names[index.row()], str(row.matches), str(row.lessons), adding)[index.column()]


class _Headings(QHeaderView):
    """Qt would cut a heading that is too long, where this shrinks it."""

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        colours, is_sorted = look.colours, section == self.sortIndicatorSection()
        painter.fillRect(rect, colours.card)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        text, mark = rows(inset(QRectF(rect), look.px(2 if section else 10), 0), [REST, look.line(12)])
        ink = colours.players[0] if is_sorted else colours.dim
        heading = Column(section).heading
        draw_text(
            painter, text, heading, look.line(13), ink, CENTRE if section else LEFT, bold=True, wrap=" " in heading
        )
        if is_sorted:
            mark = mark if section else columns(mark, [look.line(24), REST])[0]
            draw_chevron(painter, mark.center() - QPointF(0, 3), ink, up=self.sortIndicatorOrder() == _ASCENDING)


class _Cells(QStyledItemDelegate):
    def __init__(self, model: _Rows, view: QTableView) -> None:
        super().__init__(view)
        self._model, self._view = model, view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, box, colours = self._model.rows[index.row()], QRectF(option.rect), look.colours
        ticked = self._view.selectionModel().isSelected(index)
        painter.save()
        painter.fillRect(box, colours.tints[0] if ticked else colours.card)
        painter.fillRect(rows(box, [1, REST])[0], colours.line)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if index.column() == Column.NAME:
            self._paint_name(painter, box, row, ticked=ticked)
        elif index.column() == Column.ADDING:
            _paint_adding(painter, inset(box, look.px(6)), row)
        else:
            draw_text(painter, box, index.data(), look.line(15), colours.text)
        if self._view.hasFocus() and index == self._view.currentIndex() and look.shows_keys:
            draw_focus(painter, box, look.px(6))
        painter.restore()

    def _paint_name(self, painter: QPainter, box: QRectF, row: ClassRow, *, ticked: bool) -> None:
        colours, side = look.colours, 0 if look.narrow else box.height() - look.px(8)
        tick, face, name = columns(inset(box, look.px(6), 0), [look.line(22), side, REST], look.px(8))
        draw_tick_box(painter, centred(tick, tick.width()), ticked=ticked)
        if side:
            draw_portrait(painter, centred(face, side), face_of_player(row.player), Mood.CALM, 0)
        draw_name(painter, name, shown_name(row.player.label), self._model.names, look.line(15), colours.text)


def _paint_adding(painter: QPainter, box: QRectF, row: ClassRow) -> None:
    colours, share = look.colours, row.share_right
    if share is None:
        draw_text(painter, box, "–", look.line(15), colours.dim)
        return
    ink = colours.players[1] if share < _NEEDS_HELP_BELOW else colours.right
    figure, bar = (box, None) if look.narrow else columns(box, [look.line(64), REST], look.px(8))
    upper, lower = rows(figure, [REST, look.line(14)])
    draw_text(painter, upper, percent(share), look.line(15), ink, bold=True)
    draw_text(painter, lower, tr("of {count}", "80% of 50").format(count=row.answers), look.line(12), colours.dim)
    if bar:
        bar = centred(bar, bar.width(), look.px(10))
        draw_panel(painter, bar, bar.height() / 2, colours.tray)
        if share:
            draw_panel(painter, columns(bar, [bar.width() * share, REST])[0], bar.height() / 2, ink)


class ClassTable(QTableView):
    """Space ticks a row, and Enter sorts by the column that the cursor is in."""

    copy_wanted = Signal()
    delete_wanted = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._rows = _Rows(self)
        self.setAccessibleName(tr("Players"))
        self.setAccessibleDescription(tr("Space ticks a player. Enter sorts by this column."))
        self.setHorizontalHeader(headings := _Headings(Qt.Orientation.Horizontal, self))
        self.setModel(self._rows)
        self.setItemDelegate(_Cells(self._rows, self))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.MultiSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        headings.setSectionsClickable(True)
        headings.setSortIndicator(Column.NAME, _ASCENDING)
        headings.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        headings.setSectionResizeMode(Column.NAME, QHeaderView.ResizeMode.Stretch)
        headings.sortIndicatorChanged.connect(self._sort)

    @property
    def rows(self) -> list[ClassRow]:
        return self._rows.rows

    @property
    def ticked(self) -> list[ClassRow]:
        places = {index.row() for index in self.selectionModel().selectedRows()}
        return [row for place, row in enumerate(self.rows) if place in places]

    def present(self, unsorted: Sequence[ClassRow]) -> None:
        """The ticks stay with their players."""
        ticked, headings = {row.player.id for row in self.ticked}, self.horizontalHeader()
        self._rows.replace(unsorted, Column(headings.sortIndicatorSection()), headings.sortIndicatorOrder())
        flags = QItemSelectionModel.SelectionFlag
        for place, row in enumerate(self.rows):
            if row.player.id in ticked:
                self.selectionModel().select(self._rows.index(place, 0), flags.Select | flags.Rows)
        self.selectionModel().setCurrentIndex(self._rows.index(0, headings.sortIndicatorSection()), flags.NoUpdate)

    def restyle(self) -> None:
        self.setStyleSheet(style_sheet())
        height = round(max(look.target, look.line(46)))
        self.verticalHeader().setDefaultSectionSize(height)
        self.horizontalHeader().setFixedHeight(height)
        self.setMinimumHeight(3 * height)
        for column in (Column.MATCHES, Column.LESSONS, Column.ADDING):
            least = max(
                look.line(60 if column is Column.ADDING else 40), text_width(column.heading, 12, bold=True) + look.px(8)
            )
            roomy = look.line(200 if column is Column.ADDING else 110)
            self.setColumnWidth(column, round(least if look.narrow else roomy))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            headings, column = self.horizontalHeader(), max(0, self.currentIndex().column())
            turns = (headings.sortIndicatorSection(), headings.sortIndicatorOrder()) == (column, _ASCENDING)
            headings.setSortIndicator(column, Qt.SortOrder.DescendingOrder if turns else _ASCENDING)
        elif event.matches(QKeySequence.StandardKey.Copy):
            self.copy_wanted.emit()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.delete_wanted.emit()
        else:
            super().keyPressEvent(event)

    def _sort(self) -> None:
        self.present(self.rows)
