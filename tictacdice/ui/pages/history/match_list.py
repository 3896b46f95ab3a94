"""The list of stored matches."""

from collections.abc import Sequence

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    QSize,
    Qt,
)
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.rows import Summary
from tictacdice.ui.play.titles import pairing_text, result_text, short_name
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, columns, inset, rows
from tictacdice.ui.widgets.scrolling import scroll_by_touch
from tictacdice.ui.widgets.shapes import draw_panel
from tictacdice.ui.widgets.text import LEFT, RIGHT, draw_text, text_width

Index = QModelIndex | QPersistentModelIndex

_BATCH = 200
_ROOT = QModelIndex()


def describe(summary: Summary) -> tuple[str, str, str, str]:
    """The result, any remark, the game and players, and the date."""
    names = short_name(summary.name0), short_name(summary.name1)
    if summary.outcome:
        result = result_text(summary.outcome, names, you=None if summary.opponent == "human" else 0)
    else:
        result = tr("In progress") if summary.in_progress else tr("Unfinished")
    remark = tr("imported") if summary.imported else tr("assisted") if summary.assisted else ""
    pairing = pairing_text(summary.game, names)
    return result, remark, pairing, summary.stored_at[:16].replace("T", " ")


class _Matches(QAbstractListModel):
    """Hands rows to the view in batches, since the view visits every row that it is told of."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.summaries: Sequence[Summary] = ()
        self._told = 0

    def replace(self, summaries: Sequence[Summary], at_least: int) -> None:
        self.beginResetModel()
        self.summaries, self._told = summaries, min(len(summaries), at_least + _BATCH)
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._told

    def canFetchMore(self, parent: Index) -> bool:
        return self._told < len(self.summaries)

    def fetchMore(self, parent: Index) -> None:
        told = min(len(self.summaries), self._told + _BATCH)
        self.beginInsertRows(_ROOT, self._told, told - 1)
        self._told = told
        self.endInsertRows()

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return ", ".join(filter(None, describe(self.summaries[index.row()])))
        return None


class _Row(QStyledItemDelegate):
    def __init__(self, matches: _Matches, view: QListView) -> None:
        super().__init__(view)
        self._matches, self._view = matches, view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, round(max(look.target, look.line(52))))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colours, summary = look.colours, self._matches.summaries[index.row()]
        result, remark, pairing, date = describe(summary)
        box = QRectF(option.rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if index == self._view.currentIndex():
            draw_panel(painter, box, look.px(10), colours.tints[0], colours.players[0], 1.5)
        ink = colours.players[summary.result] if summary.result in (0, 1) else colours.text
        upper, lower = rows(inset(box, look.px(10), look.line(6)), [REST, REST])
        for line, main, aside, size in ((upper, result, date, 14.5), (lower, pairing, remark, 12.5)):
            left, right = columns(line, [REST, text_width(aside, 12) + 2 if aside else 0], look.px(8))
            first = line is upper
            draw_text(
                painter,
                left,
                main,
                look.line(size),
                ink if first else colours.dim,
                LEFT,
                bold=first,
                elide=True,
            )
            draw_text(painter, right, aside, look.line(12), colours.dim, RIGHT)
        painter.restore()


class MatchList(QListView):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._matches = _Matches(self)
        self.setAccessibleName(tr("Stored matches"))
        self.setModel(self._matches)
        self.setItemDelegate(_Row(self._matches, self))
        self.setUniformItemSizes(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroll_by_touch(self)

    @property
    def chosen(self) -> Summary | None:
        return self._matches.summaries[self.currentIndex().row()] if self.currentIndex().isValid() else None

    def present(self, summaries: Sequence[Summary], row: int) -> None:
        self._matches.replace(summaries, row)
        self.setCurrentIndex(self._matches.index(max(0, min(row, len(summaries) - 1))))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Letters, Enter and Delete belong to the page, not to a search of the list."""
        if event.text() or event.key() == Qt.Key.Key_Delete:
            event.ignore()
        else:
            super().keyPressEvent(event)
