"""The automatic copies, by date and contents, beside the way to a backup in a file."""

from functools import partial

from PySide6.QtCore import QDateTime, QLocale, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tictacdice.model.messages.names import shown_name, sorted_by_name
from tictacdice.model.messages.notices import Notices, Topic
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.copies import Copy, CopyKind, contents_of, delete_copy, list_copies
from tictacdice.model.storage.files import reason_of
from tictacdice.model.storage.paths import Paths
from tictacdice.ui.destinations import RestoreCopy, To
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, inset, rows
from tictacdice.ui.widgets.button import Button
from tictacdice.ui.widgets.dialogs import ask
from tictacdice.ui.widgets.label import Card, Label
from tictacdice.ui.widgets.layouts import column, row, tab_after
from tictacdice.ui.widgets.scrolling import ScrollingPage
from tictacdice.ui.widgets.shapes import draw_focus, draw_panel
from tictacdice.ui.widgets.text import LEFT, draw_text
from tictacdice.ui.words.titles import joined, listed, short_name, with_plain_digits

_WIDEST = 680
_NAMED_AT_MOST = 3


class CopyButton(Button):
    def __init__(self, copy: Copy, parent: QWidget) -> None:
        super().__init__(parent)
        self.copy, self._lines = copy, (_when(copy), _contents(copy))
        self.set_label(", ".join(self._lines))
        self.setCheckable(True)
        self.setAutoExclusive(True)

    def sizeHint(self) -> QSize:
        return QSize(round(look.px(200)), round(max(look.target, look.line(56))))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours, radius = look.colours, look.px(10)
        if self.isChecked():
            draw_panel(painter, box, radius, colours.tints[0], colours.players[0], 1.5)
        elif self.underMouse():
            draw_panel(painter, box, radius, colours.cell)
        upper, lower = rows(inset(box, look.px(12), look.line(7)), [REST, REST])
        draw_text(painter, upper, self._lines[0], look.line(15), colours.text, LEFT, bold=True)
        draw_text(painter, lower, self._lines[1], look.line(13), colours.dim, LEFT, elide=True)
        if self.hasFocus():
            draw_focus(painter, box, radius)


class RestorePage(ScrollingPage):
    is_read_on_arrival = True

    def __init__(self, paths: Paths, notices: Notices, parent: QWidget) -> None:
        super().__init__(parent, tr("Restore"))
        self._paths, self._notices = paths, notices
        card = Card(self.content)
        self._heading = Label(card, 24, tr("Restore"), bold=True)
        self.about = Label(card, 14, dim=True, wrap=True)
        self._list = QWidget(card)
        self._rows = column(gap=2)
        self._list.setLayout(self._rows)
        self.copies: list[CopyButton] = []
        card.setLayout(column(self._heading, self.about, self._list, margin=18))
        self.fill_centred(card, _WIDEST)
        self.restore, self.from_file = Button(self, tr("Restore"), size=16), Button(self, tr("From a file…"), size=16)
        self.delete = Button(self, tr("Delete…"), size=16)
        self.pin_below(row((self.restore, 1), (self.from_file, 1), (self.delete, 1), gap=8))
        self.restore.clicked.connect(self._restore)
        self.from_file.clicked.connect(self._choose_files)
        self.delete.clicked.connect(self._ask_to_delete)

    def open(self) -> None:
        for button in self.copies:
            button.hide()
            button.deleteLater()
        self.copies = [CopyButton(copy, self._list) for copy in list_copies(self._paths)]
        for button in self.copies:
            self._rows.addWidget(button)
            button.show()
        tab_after(self._list, *self.copies)
        if self.copies:
            self.copies[0].setChecked(True)
            self.about.setText(
                tr("The app made these copies. Restoring one adds what is missing, and removes nothing.")
            )
        else:
            self.about.setText(tr("The app makes a copy whenever you close it after playing. There is none yet."))
        for needs_a_copy in (self.restore, self.delete):
            needs_a_copy.setVisible(bool(self.copies))
        self.restore.set_state(primary=True)
        self.from_file.set_state(primary=not self.copies)

    def read_out(self) -> str:
        return self.about.text()

    def restyle(self) -> None:
        self._heading.setVisible(not look.compact)
        super().restyle()

    @property
    def _chosen(self) -> CopyButton:
        return next(button for button in self.copies if button.isChecked())

    def _restore(self) -> None:
        self.go.emit(RestoreCopy(self._chosen.copy.paths.database))

    def _choose_files(self) -> None:
        self.go.emit(To.RESTORE_FROM_FILES)

    def _ask_to_delete(self) -> None:
        copy, detail = self._chosen.copy, self._chosen.label
        if copy.kind is CopyKind.BEFORE_UPGRADE:
            detail += "\n" + tr("Without this copy, you cannot go back to the older version of the app.")
        ask(self, tr("Delete this copy forever?"), detail, {tr("Delete"): partial(self._delete, copy)})

    def _delete(self, copy: Copy) -> None:
        try:
            delete_copy(copy)
        except OSError as error:
            self._notices.post(Topic.FILE, tr("The copy cannot be deleted: {reason}.").format(reason=reason_of(error)))
        self.open()
        self.take_focus()


def _when(copy: Copy) -> str:
    time = QDateTime.fromSecsSinceEpoch(int(copy.made.timestamp()))
    kinds = {
        CopyKind.BEFORE_DELETING: tr("before deleting", "a copy that was made before players were deleted"),
        CopyKind.BEFORE_UPGRADE: tr("before the upgrade", "a copy that an older version of the app can open"),
    }
    date = with_plain_digits(QLocale().toString(time, QLocale.FormatType.ShortFormat))
    return joined(date, kinds.get(copy.kind, ""))


def _contents(copy: Copy) -> str:
    if (contents := contents_of(copy)) is None:
        return tr("It cannot be read.", "a copy")
    who = tr("%n player(s)", "", len(contents.names))
    if len(contents.names) <= _NAMED_AT_MOST and contents.names and all(contents.names):
        names = sorted_by_name(contents.names, str)
        who = listed([short_name(shown_name(name), among=names) for name in names])
    return joined(tr("%n match(es)", "", contents.matches), who)
