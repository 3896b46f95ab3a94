"""Themes, sizes and touch."""

from itertools import combinations

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox, QApplication, QLineEdit, QWidget

from tests.support.fitting import watch_for_cut_text
from tests.support.tour import tour_at_sizes
from tictacdice.ui.boards.grid import Cell
from tictacdice.ui.style import theme
from tictacdice.ui.style.colours import CONTRAST, DARK, LIGHT, PALETTES
from tictacdice.ui.style.look import look


def contrast(one, other):
    def luminance(colour):
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()[:3]]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    low, high = sorted(map(luminance, (one, other)))
    return (high + 0.05) / (low + 0.05)


def faded(colour, ground, opacity):
    pairs = zip(QColor(colour).getRgbF()[:3], QColor(ground).getRgbF(), strict=False)
    return QColor.fromRgbF(*(top * opacity + below * (1 - opacity) for top, below in pairs)).name()


@pytest.mark.parametrize("colours", PALETTES.values(), ids=PALETTES)
def test_contrast(colours):
    from tictacdice.ui.boards.marker_grid import FAINT

    grounds = (colours.page, colours.card, colours.cell, colours.tray, colours.gold, *colours.tints)
    pairs = [(ink, ground) for ink in (colours.text, colours.dim, *colours.players) for ground in grounds]
    pairs += [
        (colours.text, colours.raised),
        (colours.pip, colours.die),
        (colours.text, colours.right_tint),
        (colours.on_player, colours.right),
        *((colours.on_player, p) for p in colours.players),
    ]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []
    marks = [
        (faded(player, ground, FAINT), ground)
        for player in colours.players
        for ground in (colours.cell, *colours.tints)
    ]
    assert [pair for pair in marks if contrast(*pair) < 3] == []


def is_only_looked_at(grid, game):
    out_of_play = game.page.of_live_match and (game.state.watching or not game.window.navigator.playing)
    return grid.owner not in (None, grid.scene.mover) or out_of_play


def test_the_theme_follows_the_system_live_unless_one_is_chosen(launch, monkeypatch):
    game = launch()
    game.keys("F1")
    for name, colours in (("dark", DARK), ("contrast", CONTRAST), ("light", LIGHT)):
        monkeypatch.setattr(theme, "system_theme", lambda name=name: name)
        QApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Dark)
        QApplication.processEvents()
        picture = game.window.grab().toImage()
        assert picture.pixelColor(2, 300) == QColor(colours.page)
        assert picture.pixelColor(
            game.page.browser.mapTo(game.window, game.page.browser.rect().topLeft()).x() + 5, 400
        ) == QColor(colours.card)
        assert QApplication.palette().color(QPalette.ColorRole.Text) == QColor(colours.text)
    game.menu("Dark")
    assert look.colours is DARK
    launch()
    assert look.colours is DARK


@pytest.mark.parametrize(
    ("sizes", "font"),
    [
        ([(360, 600), (800, 1200), (640, 400), (800, 480), (900, 600)], 1),
        ([(3840, 2160)], 1),
        ([(360, 640), (1080, 720)], 2),
    ],
)
def test_nothing_is_clipped_overlaps_or_is_too_small_to_touch(launch, monkeypatch, sizes, font):
    cut = watch_for_cut_text(monkeypatch)
    monkeypatch.setattr(look, "font_factor", font)
    game = launch(size=sizes[0])
    for stop in tour_at_sizes(game, sizes):
        assert cut(game) == set(), stop
        assert game.window.size().toTuple() == stop[1]
        controls = [
            w
            for w in game.window.host.findChildren(QWidget)
            if isinstance(w, QAbstractButton | QLineEdit | QAbstractSpinBox) and w.isVisible()
            if not isinstance(w.parent(), QAbstractSpinBox)
        ]
        for control in controls:
            assert control.parentWidget().rect().adjusted(-1, -1, 1, 1).contains(control.geometry()), (stop, control)
            if not (isinstance(control, Cell) and is_only_looked_at(control.parentWidget(), game)):
                assert min(control.width(), control.height()) >= 44, (stop, control.accessibleName() or control.text())
        boxes = [c.geometry().adjusted(1, 1, -1, -1) for c in controls if c.parentWidget() is game.page]
        assert not any(one.intersects(other) for one, other in combinations(boxes, 2)), stop


@pytest.mark.parametrize("size", [(640, 400), (696, 420), (800, 480)])
@pytest.mark.parametrize("name", ["dice", "tactician"])
def test_a_low_window_shows_every_part_of_play(launch, name, size):
    game = launch(size=size, game=name)
    page = game.page
    assert game.window.size().toTuple() == size
    for part in (*page.grids, *page.dice, page.status, page.roll_button, page.clear_button):
        assert part.isVisible()
        assert page.rect().adjusted(-1, -1, 1, 1).contains(part.geometry())
        assert min(part.width(), part.height()) >= 44
    game.finish("mouse")


def test_in_a_narrow_window_the_large_grid_is_that_of_the_person_to_move(launch):
    game = launch(size=(360, 640), seed="demo", opponent="human")
    first, second = game.page.grids
    assert first.width() > second.width()
    game.keys("Space", "3", "Space")
    assert first.width() < second.width()


def test_quick_taps_in_different_places_all_count(launch):
    game = launch(size=(360, 640), seed="demo")
    game.tap(game.page.dice[0], game.cell(3), game.page.confirm_button)
    assert len(game.match.turns) == 2


def test_a_tap_works_on_a_page_that_scrolls(launch):
    game = launch(size=(360, 640))
    game.keys("Ctrl+N")
    game.tap(game.page.opponent.buttons["perfect"])
    assert game.page.opponent.value == "perfect"


def test_the_window_remembers_its_place_and_comes_back_on_screen(launch):
    launch().window.setGeometry(QRect(60, 80, 500, 600))
    game = launch(size=None)
    assert game.window.size().toTuple() == (500, 600)
    game.window.move(9000, 9000)
    window = launch(size=None).window
    assert window.screen().geometry().contains(window.geometry())


def test_full_screen(launch):
    game = launch()
    game.keys("F11")
    assert game.window.isFullScreen()
    game.keys("F11")
    assert not game.window.isFullScreen()


def test_reduced_motion_moves_nothing_and_keeps_the_pace(launch):
    from PySide6.QtCore import QAbstractAnimation

    game = launch(seed="demo", speed="slow")
    game.menu("Reduced motion")
    game.keys("Space")
    assert game.state.busy
    game.keys("3", "Space")
    assert game.window.findChildren(QAbstractAnimation) == []


def test_the_help_opens_at_its_top_after_a_change_of_size(launch):
    game = launch()
    game.keys("F1")
    game.settle()
    bar = game.page.browser.verticalScrollBar()
    bar.setValue(bar.maximum())
    assert bar.value()
    game.keys("Escape")
    game.window.resize(960, 640)
    game.keys("F1")
    game.settle()
    assert bar.value() == 0
