"""The dice as cubes, the sounds of their landing, and what is lit once they have landed."""

from random import Random

import pytest
from PySide6.QtCore import QAbstractAnimation, QPointF, Qt
from PySide6.QtGui import QQuaternion
from PySide6.QtTest import QTest

from tictacdice.model.play.setup import Setup, new_match
from tictacdice.model.storage.rows import Entry
from tictacdice.ui.boards.cube import faces_in_view, ways_to_lie
from tictacdice.ui.boards.grid import Use
from tictacdice.ui.boards.tumble import Tumble
from tictacdice.ui.games.dice.total_dots import TotalDots


def face_in_front(sides, turn):
    return max(faces_in_view(sides, turn), key=lambda seen: seen[1])[0]


@pytest.mark.parametrize("face", range(1, 7))
def test_opposite_faces_make_seven_and_a_tumble_ends_on_its_face(face):
    assert len(ways_to_lie(face)) == 4
    half_turn = QQuaternion.fromAxisAndAngle(0, 1, 0, 180)
    for seed in range(8):
        tumble = Tumble(face, 0.8, 0.2, Random(seed))
        for turn in (tumble.turn(step / 20) for step in range(16)):
            assert face_in_front(tumble.sides, turn) + face_in_front(tumble.sides, half_turn * turn) == 7
        assert [seen[0] for seen in faces_in_view(tumble.sides, tumble.turn(0.8))] == [face]
        assert tumble.offset(0.8) == QPointF()
        assert [tumble.offset(hit).y() for hit in tumble.bounces] == [0, 0]


def test_the_dice_bounce_and_land_in_turn_and_the_total_comes_with_the_last(launch):
    game = launch(seed="demo", speed="slow")
    game.keys("Space")
    page, in_the_air = game.page, []
    animation = page.throw.findChild(QAbstractAnimation)
    for step in range(101):
        animation.setCurrentTime(animation.duration() * step // 100)
        in_the_air.append(tuple(die.in_the_air for die in page.dice))
        assert game.sounds.count("land") == in_the_air[-1].count(False)
        assert page.tray.caption == ""
    assert list(dict.fromkeys(in_the_air)) == [(True, True), (False, True), (False, False)]
    assert game.sounds[0] == "bounce"
    game.tick()
    assert (page.tray.caption, game.sounds.count("land")) == ("3", 2)


def test_the_same_roll_never_tumbles_the_same_way_and_starts_within_a_small_page(launch):
    game, turns = launch(size=(360, 640), speed="slow"), set()
    for _ in range(20):
        game.page.throw.start((3, 3), 1000)
        for die, tumble in game.page.throw.tumbles.items():
            assert die.place_of_rest().x() + (tumble.offset(0).x() + 0.75) * die.side < game.page.width()
        turns |= {tumble.turn(0.2).toVector4D().toTuple() for tumble in game.page.throw.tumbles.values()}
    assert len(turns) == 40


@pytest.mark.parametrize("skipped_by", ["a key", "reduced motion", "instant"])
def test_a_tumble_that_is_skipped_makes_one_sound_as_the_faces_show(launch, skipped_by):
    game = launch(seed="demo", speed="instant" if skipped_by == "instant" else "slow")
    game.session.settings.update(reduced_motion=skipped_by == "reduced motion")
    game.keys("Space")
    if skipped_by != "instant":
        assert (game.sounds, bool(game.page.throw.tumbles)) == ([], skipped_by == "a key")
        game.keys("X") if skipped_by == "a key" else game.tick()
    assert (game.sounds, game.page.throw.tumbles) == (["land"], {})
    assert [(die.face, die.in_the_air) for die in game.page.dice] == [(face, False) for face in game.state.roll]


def test_a_tile_gives_way_under_a_press(launch):
    game = launch(seed="demo")
    game.keys("Space")
    cell, handle = game.cell(3), game.window.windowHandle()
    QTest.mouseMove(handle, game.spot(cell))
    edge = cell.grab().toImage().pixelColor(1, cell.height() // 2)
    QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=game.spot(cell))
    assert cell.grab().toImage().pixelColor(1, cell.height() // 2) != edge
    QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=game.spot(cell))


def lit(game):
    return [int(cell.name) for cell in game.page.grids[0].cells if cell.face.use is Use.PICKABLE]


def test_after_a_pick_only_the_numbers_that_can_join_it_stay_lit(launch):
    game = launch()
    game.session.resume(Entry(new_match(Setup(opponent="human", starter="first", real_dice=True))))
    game.keys("2", "3")
    assert lit(game) == [1, 2, 3, 4, 5]
    game.click(game.cell(1))
    assert lit(game) == [4]
    game.click(game.cell(2))
    assert (lit(game), game.state.selection) == ([3], 0b10)
    game.click(game.cell(3))
    assert lit(game) == []


def test_the_lit_numbers_do_not_answer_for_a_person_who_adds_up(launch):
    game = launch(seed="demo")
    game.session.preferences.update(adds_up=True)
    game.keys("Space")
    assert (lit(game), game.page.tray.caption) == ([], "?")
    game.keys("3", "1")
    assert lit(game) == [*range(2, 13)]


def test_the_dots_under_the_total_fill_as_numbers_are_picked_unless_that_is_the_answer(launch):
    game = launch(seed="twelve-20")
    game.keys("Space", "2", "3")
    assert game.page.tray.roll_picture == TotalDots(12, (2, 3), 0)
    game.session.preferences.update(adds_up=True)
    game.session.resume(Entry(new_match(Setup(seed="twelve-20"))))
    for key in ("Space", "=", "2"):
        game.keys(key)
        assert game.page.tray.roll_picture is None


def test_tactician_shows_how_many_markers_come_or_whose_goes(launch):
    game, shown = launch(), {}
    game.session.resume(Entry(new_match(Setup("tactician", "human", starter="first", real_dice=True))))
    for face in (4, 1, 6, 3, 2):
        game.keys(str(face))
        picture = game.page.tray.roll_picture
        shown[face] = (picture.marker, picture.count, picture.removes)
        game.step()
    assert shown == {4: ("X", 2, False), 1: ("O", 1, False), 6: ("O", 1, True), 3: ("O", 1, False), 2: ("X", 1, True)}
