"""The list of stored matches."""

from collections.abc import Sequence

from PySide6.QtCore import (
    QAbstractListModel,
    QDateTime,
    QLocale,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    Qt,
)
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView, QWidget

from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.history_table import Summary
from tictacdice.ui.games.registry import pairing_text
from tictacdice.ui.style.look import look
from tictacdice.ui.style.theme import style_sheet
from tictacdice.ui.widgets.boxes import REST, columns, inset, rows, whole
from tictacdice.ui.widgets.shapes import draw_panel, smooth_painter
from tictacdice.ui.widgets.text import LEFT, RIGHT, draw_text, text_width
from tictacdice.ui.words.titles import names_between_friends, player_name, result_text, short_name, with_plain_digits

Index = QModelIndex | QPersistentModelIndex

# The key that a Mac calls "delete" is Backspace.
DELETE_KEYS = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)
_ROOT = QModelIndex()


def describe(summary: Summary) -> tuple[str, str, str, str]:
    """The result, any remark, the game and players, and the date."""
    full = [summary.name0, summary.name1]
    away = 1 - summary.home
    full[away] = player_name(full[away], summary.opponent)
    full = names_between_friends(full, summary.you) if summary.friend else full
    names = short_name(full[0], among=full), short_name(full[1], among=full)
    if summary.outcome:
        result = result_text(summary.outcome, names, summary.you)
    else:
        result = tr("In progress") if summary.in_progress else tr("Unfinished")
    remark = tr("imported") if summary.imported else tr("with help", "a remark on a match") if summary.assisted else ""
    if summary.in_cup:
        remark = remark or tr("cup match")
    pairing = pairing_text(summary.game, full[::-1] if summary.you else full)
    return result, remark, pairing, _date_text(summary.played_at)


def _date_text(played_at: str) -> str:
    """As the clock showed it then, wherever the player is now."""
    moment = QDateTime.fromString(played_at[:19], Qt.DateFormat.ISODate)
    return with_plain_digits(QLocale().toString(moment, QLocale.FormatType.ShortFormat))


class _Matches(QAbstractListModel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.summaries: Sequence[Summary] = ()

    def replace(self, summaries: Sequence[Summary]) -> None:
        self.beginResetModel()
        self.summaries = summaries
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.summaries)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return ", ".join(filter(None, describe(self.summaries[index.row()])))
        return None


class _MatchDelegate(QStyledItemDelegate):
    def __init__(self, matches: _Matches, view: QTableView) -> None:
        super().__init__(view)
        self._matches, self._view = matches, view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colours, summary = look.colours, self._matches.summaries[index.row()]
        result, remark, pairing, date = describe(summary)
        box = QRectF(option.rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if index == self._view.currentIndex():
            draw_panel(painter, box, look.px(10), colours.tints[0], colours.players[0], 1.5)
        ink = colours.text if summary.winner is None else colours.players[summary.winner != summary.home]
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


class MatchList(QTableView):
    """A table of one column, since Qt's list view visits every row and its table view only those in sight."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, showGrid=False)
        self.setTabKeyNavigation(False)
        self.when_empty = ""
        self._matches = _Matches(self)
        self.setAccessibleName(tr("Stored matches"))
        self.setModel(self._matches)
        self.setItemDelegate(_MatchDelegate(self._matches, self))
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().hide()
        self.verticalHeader().hide()
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def chosen(self) -> Summary | None:
        return self._matches.summaries[self.currentIndex().row()] if self.currentIndex().isValid() else None

    def present(self, summaries: Sequence[Summary], row: int) -> None:
        self._matches.replace(summaries)
        self.setCurrentIndex(self._matches.index(max(0, min(row, len(summaries) - 1))))

    def restyle(self) -> None:
        self.setStyleSheet(style_sheet() + "QTableView { selection-background-color: transparent; }")
        self.verticalHeader().setDefaultSectionSize(round(max(look.target, look.line(52))))
        self.setMinimumHeight(round(look.line(290 if look.narrow else 170)))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._matches.summaries:
            with smooth_painter(self.viewport()) as painter:
                box = inset(whole(self.viewport()), look.px(12))
                draw_text(painter, box, self.when_empty, look.line(15), look.colours.dim, wrap=True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Letters, Enter and Delete belong to the page, not to a search of the list."""
        if event.text() or event.key() in DELETE_KEYS:
            event.ignore()
        elif event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.setCurrentIndex(
                self._matches.index(self._matches.rowCount() - 1 if event.key() == Qt.Key.Key_End else 0)
            )
        else:
            super().keyPressEvent(event)
