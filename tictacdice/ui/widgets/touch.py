"""Turns each finger on a window into a tap, a scroll or a drag.

Left to itself, Qt makes a mouse of the first finger alone, and presses with it before it knows whether it will scroll.
"""

from collections.abc import Iterator
from enum import Enum, auto

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QEventPoint, QGuiApplication, QInputDevice, QMouseEvent, QTouchEvent, QWindow
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSlider,
    QApplication,
    QScroller,
    QWidget,
)
from shiboken6 import isValid

# A finger that has moved no farther than this is still tapping.
_WOBBLE = 14
_TOUCHES = (QEvent.Type.TouchBegin, QEvent.Type.TouchUpdate, QEvent.Type.TouchEnd, QEvent.Type.TouchCancel)
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
_MOUSE = (*_PRESSES, QEvent.Type.MouseButtonRelease, QEvent.Type.MouseMove)
_LEFT, _NO_BUTTON = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton


class TouchInput(QObject):
    """Follows the fingers on a window, and on each dialog as it opens."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        follow_fingers(window.windowHandle())
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusWindowChanged.connect(self._follow)

    def _follow(self, window: QWindow | None) -> None:
        follow_fingers(window)


def follow_fingers(window: QWindow | None) -> None:
    if window and not window.findChild(_Fingers, options=Qt.FindChildOption.FindDirectChildrenOnly):
        window.installEventFilter(_Fingers(window))


class _Doing(Enum):
    TAPPING = auto()
    SCROLLING = auto()
    DRAGGING = auto()
    NOTHING = auto()


class _Finger:
    def __init__(self, start: QPointF, widget: QWidget | None, time: int) -> None:
        """Its places are on the screen."""
        self.start, self.widget, self.time = start, widget, time
        self.doing = _Doing.TAPPING
        self.area: QAbstractScrollArea | None = None

    def areas(self) -> Iterator[QAbstractScrollArea]:
        """Those that it began in, from the innermost. On a scroll bar it drags that instead."""
        widget = self.widget if self.widget and isValid(self.widget) else None
        while widget and not (widget.isWindow() or isinstance(widget, QAbstractSlider)):
            if isinstance(widget, QAbstractScrollArea):
                yield widget
            widget = widget.parentWidget()

    def show_press(self, pressed: bool) -> None:
        if isinstance(self.widget, QAbstractButton) and isValid(self.widget) and self.widget.isEnabled():
            self.widget.setDown(pressed)

    def start_scrolling(self, area: QAbstractScrollArea) -> None:
        if isinstance(area, QAbstractItemView):
            area.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.doing, self.area = _Doing.SCROLLING, area
        self.scroll(QScroller.Input.InputPress, self.start, self.time)

    def scroll(self, step: QScroller.Input, place: QPointF, time: int) -> None:
        if self.area and isValid(self.area):
            QScroller.scroller(self.area).handleInput(step, self.area.mapFromGlobal(place), time)


class _Fingers(QObject):
    def __init__(self, window: QWindow) -> None:
        super().__init__(window)
        self._window = window
        self._fingers: dict[int, _Finger] = {}
        """In the order in which they came down."""
        self._time = 0
        self._last_tap: _Finger | None = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in _MOUSE and isinstance(event, QMouseEvent):
            # Windows makes a mouse of a finger even so. Its long press, which is a right click, is of use.
            from_finger = event.deviceType() == QInputDevice.DeviceType.TouchScreen
            return from_finger and event.button() != Qt.MouseButton.RightButton
        if kind not in _TOUCHES or not isinstance(event, QTouchEvent):
            return False
        if event.deviceType() != QInputDevice.DeviceType.TouchScreen:
            return False
        self._time = event.timestamp()
        if kind in (QEvent.Type.TouchBegin, QEvent.Type.TouchCancel):
            while self._fingers:
                finger = self._fingers.popitem()[1]
                self._end(finger, finger.start)
        for point in event.points():
            if point.state() == QEventPoint.State.Pressed:
                self._press(point.id(), point.globalPosition())
            elif point.id() in self._fingers and point.state() == QEventPoint.State.Released:
                self._release(point.id(), point.globalPosition())
            elif point.id() in self._fingers and point.state() == QEventPoint.State.Updated:
                self._move(self._fingers[point.id()], point.globalPosition())
        event.accept()
        return True

    def _press(self, number: int, place: QPointF) -> None:
        finger = self._fingers[number] = _Finger(place, self._widget_at(place), self._time)
        for area in finger.areas():
            if QScroller.hasScroller(area) and QScroller.scroller(area).state() == QScroller.State.Scrolling:
                # It catches a page that is still gliding.
                finger.start_scrolling(area)
                return
        finger.show_press(True)

    def _move(self, finger: _Finger, place: QPointF) -> None:
        way = place - finger.start
        if finger.doing is _Doing.TAPPING and max(abs(way.x()), abs(way.y())) > _WOBBLE:
            self._decide(finger, upright=abs(way.y()) > abs(way.x()))
        if finger.doing is _Doing.SCROLLING:
            finger.scroll(QScroller.Input.InputMove, place, self._time)
        elif finger.doing is _Doing.DRAGGING:
            self._send(QEvent.Type.MouseMove, place, _NO_BUTTON, _LEFT)

    def _decide(self, finger: _Finger, *, upright: bool) -> None:
        """Where nothing scrolls, a finger may slide about on a button and still press it."""
        areas, on_button = list(finger.areas()), isinstance(finger.widget, QAbstractButton)
        bars = {area: area.verticalScrollBar() if upright else area.horizontalScrollBar() for area in areas}
        if area := next((area for area, bar in bars.items() if bar.maximum() > bar.minimum()), None):
            finger.start_scrolling(area)
        elif areas and (upright or on_button or isinstance(areas[0], QAbstractItemView)):
            finger.doing = _Doing.NOTHING
        elif on_button:
            return
        else:
            finger.doing = _Doing.DRAGGING
            self._send(QEvent.Type.MouseButtonPress, finger.start, _LEFT, _LEFT)
        finger.show_press(False)

    def _release(self, number: int, place: QPointF) -> None:
        # Any that came down before this one, and has outstayed it, is resting: lifting it will be no tap.
        earlier = list(self._fingers.values())[: list(self._fingers).index(number)]
        for resting in (each for each in earlier if each.doing is _Doing.TAPPING):
            resting.show_press(False)
            resting.doing = _Doing.NOTHING
        finger = self._fingers.pop(number)
        self._end(finger, place)
        if finger.doing is _Doing.TAPPING and self._widget_at(place) is finger.widget:
            self._tap(finger, place)

    def _end(self, finger: _Finger, place: QPointF) -> None:
        finger.show_press(False)
        finger.scroll(QScroller.Input.InputRelease, place, self._time)
        if finger.doing is _Doing.DRAGGING:
            self._send(QEvent.Type.MouseButtonRelease, place, _LEFT, _NO_BUTTON)

    def _tap(self, finger: _Finger, place: QPointF) -> None:
        last, interval = self._last_tap, QGuiApplication.styleHints().mouseDoubleClickInterval()
        double = last and finger.time - last.time < interval and (place - last.start).manhattanLength() < 2 * _WOBBLE
        self._last_tap = None if double else finger
        self._send(QEvent.Type.MouseMove, place, _NO_BUTTON, _NO_BUTTON)
        self._send(_PRESSES[bool(double)], place, _LEFT, _LEFT)
        self._send(QEvent.Type.MouseButtonRelease, place, _LEFT, _NO_BUTTON)
        # A finger does not hover.
        QApplication.sendEvent(self._window, QEvent(QEvent.Type.Leave))

    def _send(self, kind: QEvent.Type, place: QPointF, button: Qt.MouseButton, held: Qt.MouseButton) -> None:
        local = self._window.mapFromGlobal(place)
        event = QMouseEvent(kind, local, local, place, button, held, Qt.KeyboardModifier.NoModifier)
        event.setTimestamp(self._time)
        QApplication.sendEvent(self._window, event)

    def _widget_at(self, place: QPointF) -> QWidget | None:
        """An open list or menu takes all input."""
        top = QApplication.activePopupWidget() or QWidget.find(self._window.winId())
        return top.childAt(top.mapFromGlobal(place)) if top else None
