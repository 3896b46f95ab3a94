"""A month of days to choose from, each coloured by how its five went."""

from calendar import monthrange
from datetime import date, timedelta

from PySide6.QtCore import QLocale, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QGridLayout, QWidget

from tictacdice.model.learn.daily_log import DailyLog
from tictacdice.model.messages.translation import tr
from tictacdice.ui.desktop.keyboard import ARROWS
from tictacdice.ui.pages.learn.words import long_date, score_of
from tictacdice.ui.style.look import TOUCH_TARGET, look
from tictacdice.ui.widgets.boxes import inset
from tictacdice.ui.widgets.button import Pressable, StepButton
from tictacdice.ui.widgets.label import Label
from tictacdice.ui.widgets.layouts import column, row
from tictacdice.ui.widgets.shapes import draw_focus, draw_panel
from tictacdice.ui.widgets.text import CENTRE, draw_text

_WEEK = 7
_LONGEST = 31


class _Day(Pressable):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.day = date.min
        self._results: list[bool | None] = []
        self._is_today = False

    def present(self, day: date, results: list[bool | None], *, is_today: bool) -> None:
        self.day, self._results, self._is_today = day, results, is_today
        self.setAccessibleName(long_date(day))
        self.setAccessibleDescription(score_of(results) if set(results) != {None} else "")
        self.update()

    def sizeHint(self) -> QSize:
        side = round(max(TOUCH_TARGET, look.px(40)))
        return QSize(side, side)

    minimumSizeHint = sizeHint

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours, face, radius = look.colours, inset(box, look.px(3)), look.px(10)
        tried = set(self._results) != {None}
        fill, ink = colours.cell, colours.dim
        if all(self._results):
            fill, ink = colours.right, colours.on_player
        elif tried:
            fill, ink = colours.right_tint, colours.text
        if self.isEnabled():
            draw_panel(painter, face, radius, fill, colours.right if tried and None not in self._results else None)
        draw_text(painter, face, str(self.day.day), look.line(13), ink, bold=tried or self._is_today)
        if self.hasFocus():
            draw_focus(painter, box, radius + look.px(3))
        elif self.isChecked() or self._is_today or (self.underMouse() and self.isEnabled()):
            edge, width = (colours.players[0], 2) if self.isChecked() else (colours.dim, 1)
            draw_panel(painter, box, radius + look.px(3), None, edge, width)


class Month(QWidget):
    """Arrows move by days and weeks, and Page Up and Page Down by months."""

    chosen = Signal(object)

    def __init__(self, parent: QWidget, daily_log: DailyLog) -> None:
        super().__init__(parent)
        self._daily_log = daily_log
        self._day = self._today = date.min
        self.heading = Label(self, 14, bold=True, dim=True, align=CENTRE)
        forward = -1 if look.mirrored else 1
        self.earlier = StepButton(self, tr("Previous month"), -forward)
        self.later = StepButton(self, tr("Next month"), forward)
        self._grid = QGridLayout()
        self._grid.setSpacing(0)
        self._first_weekday = QLocale().firstDayOfWeek().value
        self.weekdays = [Label(self, 12, dim=True, align=CENTRE) for _ in range(_WEEK)]
        for place, label in enumerate(self.weekdays):
            weekday = (self._first_weekday - 1 + place) % _WEEK + 1
            short = QLocale().standaloneDayName(weekday, QLocale.FormatType.ShortFormat)
            label.setText(
                short if len(short) <= 2 else QLocale().standaloneDayName(weekday, QLocale.FormatType.NarrowFormat)
            )
            self._grid.addWidget(label, 0, place)
            self._grid.setColumnStretch(place, 1)
        self.days = [_Day(self) for _ in range(_LONGEST)]
        for button in self.days:
            button.clicked.connect(self._report)
        self.setLayout(column(row(self.earlier, (self.heading, 1), self.later), self._grid, None, gap=2))
        self.earlier.clicked.connect(self._step_back)
        self.later.clicked.connect(self._step_on)

    def present(self, day: date, today: date) -> None:
        first, length, span = day.replace(day=1), monthrange(day.year, day.month)[1], self._daily_log.span(today)
        new_month, focused = first != self._day.replace(day=1), any(button.hasFocus() for button in self.days)
        self._day, self._today = day, today
        # Where months go by number, that form is the usual one.
        short = QLocale().standaloneMonthName(day.month, QLocale.FormatType.ShortFormat)
        name = short if short[:1].isdecimal() else QLocale().standaloneMonthName(day.month).capitalize()
        self.heading.setText(tr("{month} {year}", "above a calendar").format(month=name, year=day.year))
        self.earlier.set_state(available=span[0] < first)
        self.later.set_state(available=span[1] >= first + timedelta(length))
        for index, button in enumerate(self.days):
            each = first + timedelta(index)
            if new_month:
                week, place = divmod((first.isoweekday() - self._first_weekday) % _WEEK + index, _WEEK)
                self._grid.removeWidget(button)
                self._grid.addWidget(button, 1 + week, place)
            button.present(each, self._daily_log.results(each), is_today=each == today)
            button.setEnabled(each == day or self._daily_log.can_open(each, today))
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus if each == day else Qt.FocusPolicy.NoFocus)
            button.setVisible(index < length)
        self.days[day.day - 1].setChecked(True)
        if focused:
            self.days[day.day - 1].setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in ARROWS:
            down, across = ARROWS[key]
            self._choose(self._day + timedelta(_WEEK * down + (-across if look.mirrored else across)))
        elif key in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            (self.earlier if key == Qt.Key.Key_PageUp else self.later).click()
        else:
            event.ignore()

    def _choose(self, day: date) -> None:
        self.chosen.emit(self._daily_log.nearest_open(day, self._day, self._today))

    def _step_back(self) -> None:
        if self.earlier.available:
            self._choose(self._day.replace(day=1) - timedelta(1))

    def _step_on(self) -> None:
        if self.later.available:
            self._choose((self._day.replace(day=1) + timedelta(_LONGEST)).replace(day=1))

    def _report(self) -> None:
        self.chosen.emit(next(button.day for button in self.days if button.isChecked()))
