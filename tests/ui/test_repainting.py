"""A frame paints only what has changed, and copies what it has painted before."""

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtTest import QTest

from tictacdice.engine.bits import cells_of
from tictacdice.model.play.snapshot import MatchOver
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.pixmap_cache import PixmapCache, pixmap_cache


def assert_as_if_painted_anew(game):
    game.wait(lambda: game.page.moves.view or look.compact)
    game.settle()
    shown = game.window.screen().grabWindow(game.window.winId()).toImage()
    room, pixmap_cache.room = pixmap_cache.room, 0
    fresh = game.window.grab().toImage().convertToFormat(shown.format())
    pixmap_cache.room = room
    one, other = (np.frombuffer(image.constBits(), np.uint8) for image in (shown, fresh))
    # Smoothed edges can differ by a shade.
    assert (np.maximum(one, other) - np.minimum(one, other)).max() < 24


@pytest.mark.parametrize(
    ("name", "opponent", "size"),
    [
        ("dice", "human", (1080, 720)),
        ("dice-shuffled", "alden", (640, 400)),
        ("tactician", "alden", (1080, 720)),
        ("tactician", "human", (360, 640)),
    ],
)
def test_nothing_stale_is_left_on_screen(launch, name, opponent, size):
    game = launch(size=size, game=name, opponent=opponent, seed="demo")
    for step in range(26):
        if game.state.choosing and len(game.state.moves) > 1 and step % 3 == 0:
            cell = game.cell(game.match.rules.cell_names[cells_of(game.state.moves[-1])[0]])
            QTest.mouseMove(game.window.windowHandle(), game.spot(cell))
            assert_as_if_painted_anew(game)
            game.keys("Right")
            assert_as_if_painted_anew(game)
        if step == 20:
            game.menu("Dark")
        game.step(by="mouse")
        if isinstance(game.state.phase, MatchOver):
            game.keys("Escape")
        assert_as_if_painted_anew(game)
    assert pixmap_cache.used


def test_a_hint_and_a_selection_show_on_a_cell_that_was_painted_before(launch):
    game = launch(game="tactician", opponent="human", seed="demo")
    while not (game.state.choosing and game.state.moves[0].bit_count() > 1):
        game.step()
        game.settle()
    game.keys("H")
    game.wait(lambda: game.session.hints.advice.hint)
    assert_as_if_painted_anew(game)
    game.click(game.page.grids[0].cells[cells_of(game.state.moves[0])[0]])
    assert game.state.selection
    assert_as_if_painted_anew(game)


class Easel:
    def __init__(self, room):
        self.cache, self.painted = PixmapCache(), []
        self.cache.room = room

    def draw(self, colour, side=10, ratio=1):
        def paint(painter, box):
            self.painted.append(colour)
            painter.fillRect(box, QColor(colour))

        image = QImage(side * ratio, side * ratio, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(ratio)
        image.fill(QColor("black"))
        with QPainter(image) as painter:
            self.cache.draw(painter, QRectF(0, 0, side, side), paint, Easel, colour)
        assert image.pixelColor(image.rect().bottomRight()) == QColor(colour)


def test_the_picture_that_was_used_longest_ago_makes_way(qapp):
    easel = Easel(room=500)
    five = ["red", "green", "blue", "cyan", "yellow"]
    for colour in (*five, "red", "white", "red", "green"):
        easel.draw(colour)
    assert easel.painted == [*five, "white", "green"]
    assert easel.cache.used == 500


def test_a_very_large_picture_is_not_kept(qapp):
    easel = Easel(room=500)
    easel.draw("red", side=20)
    assert (easel.painted, easel.cache.used) == (["red"], 0)


def test_a_sharper_screen_gets_a_sharper_picture(qapp):
    easel = Easel(room=5000)
    easel.draw("red")
    easel.draw("red", ratio=2)
    assert easel.cache.used == 100 + 400
