"""Fingers, through Qt's simulated touch screen."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QApplication, QScroller

from tests.support.tour import tour
from tictacdice.model.friends.code import new_code
from tictacdice.ui.destinations import To
from tictacdice.ui.widgets.dropdown import Dropdown

SMALL = (360, 600)


class Hand:
    def __init__(self, window):
        self.handle, self.down = window.windowHandle(), set()
        self._window, self._touch = window, QTest.touchEvent(self.handle, QTest.createTouchDevice(), False)

    def middle(self, widget):
        return widget.mapTo(self._window, widget.rect().center())

    def press(self, finger, place):
        self._send("press", finger, place)
        self.down.add(finger)

    def lift(self, finger, place):
        self._send("release", finger, place)
        self.down.remove(finger)

    def tap(self, finger, place):
        self.press(finger, place)
        self.lift(finger, place)

    def slide(self, finger, start, way):
        self.press(finger, start)
        for step in range(1, 7):
            self._send("move", finger, start + way * (step / 6))

    def _send(self, step, finger, place):
        for other in self.down - {finger}:
            self._touch.stationary(other)
        getattr(self._touch, step)(finger, place, self.handle).commit()


def scroll(game, hand, area, start, finger=0):
    """By less than a button's height, so that the finger is lifted on what it began on."""
    bar = area.verticalScrollBar()
    before = bar.value()
    way = QPoint(0, 60 if before > bar.maximum() / 2 else -60)
    hand.slide(finger, start, way)
    game.wait(lambda: bar.value() != before)
    hand.lift(finger, start + way)
    QScroller.scroller(area).stop()


def test_on_every_page_a_finger_scrolls_and_presses_nothing(launch):
    game, scrolled = launch(size=SMALL), set()
    hand = Hand(game.window)
    for stop in tour(game, ("Ann", "Bo")):
        game.settle()
        page = game.page
        for area in page.findChildren(QAbstractScrollArea):
            if area.visibleRegion().isEmpty() or not area.verticalScrollBar().maximum():
                continue
            buttons = [each for each in area.findChildren(QAbstractButton) if not each.visibleRegion().isEmpty()]
            under, pressed = buttons[len(buttons) // 2] if buttons else area.viewport(), []
            for button in buttons:
                button.clicked.connect(lambda *_, pressed=pressed: pressed.append(True))
            focus = QApplication.focusWidget()
            scroll(game, hand, area, under.mapTo(game.window, under.visibleRegion().boundingRect().center()))
            assert (pressed, game.page, QApplication.focusWidget()) == ([], page, focus), stop
            assert not any(button.isDown() for button in buttons), stop
            area.verticalScrollBar().setValue(0)
            scrolled.add(type(page).__name__)
    assert len(scrolled) >= 7, scrolled


def test_scrolling_who_is_playing_switches_nobody_and_a_tap_does(launch):
    game = launch(size=SMALL)
    for number in range(20):
        game.session.players.add(f"Child {number}")
    game.window.navigator.go(To.PLAYERS)
    game.settle()
    hand, first = Hand(game.window), game.session.preferences.player
    tile = next(
        each for each in game.page.findChildren(QAbstractButton) if "Child 2" in each.text() and each.isVisible()
    )
    game.page.area.ensureWidgetVisible(tile)
    scroll(game, hand, game.page.area, hand.middle(tile))
    game.settle()
    assert game.session.preferences.player == first
    game.page.area.ensureWidgetVisible(tile)
    hand.tap(0, hand.middle(tile))
    game.wait(lambda: game.session.preferences.player.name == "Child 2")


@pytest.mark.parametrize("rests_on", ["the margin", "a button"])
def test_taps_work_while_a_finger_rests_and_lifting_it_presses_nothing(launch, rests_on):
    game = launch(size=SMALL, seed="demo")
    hand, page = Hand(game.window), game.page
    rest = QPoint(2, 300) if rests_on == "the margin" else hand.middle(page.roll_button)
    hand.press(0, rest)
    for widget in (page.dice[0], game.cell(3), page.confirm_button):
        hand.tap(1, hand.middle(widget))
    hand.lift(0, rest)
    assert (len(game.match.turns), game.state.rolled, page.roll_button.isDown()) == (2, False, False)


def test_a_finger_scrolls_while_another_rests(launch):
    game = launch(size=SMALL)
    game.keys("F1")
    game.settle()
    hand = Hand(game.window)
    hand.press(0, QPoint(2, 300))
    scroll(game, hand, game.page.browser, hand.middle(game.page.browser), finger=1)
    hand.lift(0, QPoint(2, 300))


def test_two_thumbs_may_overlap_and_a_double_tap_is_one_pick(launch):
    game = launch(size=SMALL, seed="demo")
    game.keys("Space")
    hand = Hand(game.window)
    one, two = hand.middle(game.cell(1)), hand.middle(game.cell(2))
    hand.press(0, one)
    hand.press(1, two)
    assert (game.cell(1).isDown(), game.cell(2).isDown()) == (True, True)
    hand.lift(0, one)
    hand.lift(1, two)
    QApplication.styleHints().setMouseDoubleClickInterval(1_000_000)
    hand.tap(0, two)
    QApplication.styleHints().setMouseDoubleClickInterval(-1)
    assert (game.state.selection, game.cell(2).underMouse()) == (0b11, False)


def test_a_finger_may_wobble_on_a_button_but_not_leave_it(launch):
    game = launch(size=SMALL, seed="demo")
    hand = Hand(game.window)
    start = hand.middle(game.page.roll_button)
    for way, rolled in ((QPoint(0, -90), False), (QPoint(25, 0), True)):
        hand.slide(0, start, way)
        hand.lift(0, start + way)
        assert game.state.rolled == rolled


def test_a_list_that_drops_down_scrolls_by_finger_and_takes_a_tap(launch):
    game = launch(size=SMALL)
    game.keys("Ctrl+L")
    game.settle()
    dropdown = game.page.findChild(Dropdown)
    dropdown.addItems([f"Friend {number}" for number in range(40)])
    game.page.area.ensureWidgetVisible(dropdown)
    game.tap(dropdown)
    view = dropdown.view()
    game.wait(view.isVisible)
    hand = Hand(view.window())
    scroll(game, hand, view, hand.middle(view))
    assert (view.isVisible(), dropdown.currentIndex()) == (True, 0)
    assert view.sizeHintForRow(0) >= 44
    spot = view.viewport().rect().center() + QPoint(30, 0)
    wanted = view.indexAt(spot).row()
    hand.tap(0, view.viewport().mapTo(view.window(), spot))
    game.wait(lambda: not view.isVisible())
    assert dropdown.currentIndex() == wanted > 0


def test_a_finger_drags_along_the_chart_of_a_review(launch):
    game = launch(seed="demo")
    game.show_result()
    game.keys("R")
    game.wait(lambda: game.page.reviewer.done)
    game.settle()
    hand, chart, picked = Hand(game.window), game.page.chart, []
    chart.picked.connect(picked.append)
    hand.slide(0, hand.middle(chart), QPoint(120, 0))
    hand.lift(0, hand.middle(chart) + QPoint(120, 0))
    assert (len(set(picked)) > 2, picked) == (True, sorted(picked))


def test_a_friends_code_is_pasted_by_a_tap(launch):
    game, code = launch(size=SMALL), new_code("")
    QApplication.clipboard().setText(f"Play with me!\n{code}\n")
    game.window.navigator.go(To.NEW_MATCH_WITH_FRIEND)
    rows = game.page.friend
    game.click(rows.role.buttons["join"])
    game.settle()
    game.page.area.ensureWidgetVisible(rows.paste)
    game.tap(rows.paste)
    assert rows.code() == code
