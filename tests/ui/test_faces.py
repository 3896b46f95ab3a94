"""Each person's animal: picking it, at the table, and on the result card."""

from itertools import count, product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QRegion

from tests.support.matches import played
from tests.ui.test_players import until_rebuilt
from tests.ui.test_stars_and_levels import GAME, keep, matches_won_by, result_of
from tictacdice.engine.opponents import ladder
from tictacdice.model.messages.names import cut_apart
from tictacdice.model.messages.notices import Topic
from tictacdice.model.play.fairer_match import heavy_loser
from tictacdice.model.play.setup import Setup, new_entry
from tictacdice.model.storage.avatars import COLOURS
from tictacdice.model.storage.choices import HeadStart
from tictacdice.model.storage.rows import Entry
from tictacdice.ui.destinations import EditPlayer
from tictacdice.ui.play.player_pictures import face_of_player
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets import names
from tictacdice.ui.widgets.faces import Mood
from tictacdice.ui.widgets.pixmap_cache import pixmap_cache
from tictacdice.ui.widgets.portraits import AnimalFace, draw_portrait
from tictacdice.ui.widgets.shapes import smooth_painter

ALIKE = ("Alexandra Montgomery-Smith A", "Alexandra Montgomery-Smith B")


def picture_of(face):
    """With a margin of 10 pixels all round."""
    image = QImage(120, 120, QImage.Format.Format_ARGB32)
    image.fill(0)
    with smooth_painter(image) as painter:
        draw_portrait(painter, QRectF(10, 10, 100, 100), face, Mood.CALM)
    return image


def test_forty_players_all_look_different(launch):
    players = launch().session.players
    for number in range(39):
        players.add(f"Pupil {number}")
    pictures = [picture_of(face_of_player(player)) for player in players.all]
    assert len({bytes(picture.constBits()) for picture in pictures}) == 40


def test_each_opponent_has_a_hat_that_fits_the_frame_and_hides_no_animals_face(app):
    for animal, hat in product(COLOURS, ladder()):
        picture, unknown = picture_of(AnimalFace(animal, "", hat)), picture_of(AnimalFace(animal, "", "nobody"))
        assert picture != unknown
        assert not any(picture.pixelColor(x, 8).alpha() for x in range(120)), (animal, hat)
        below_the_eyes = (0, 60, 120, 60)
        assert picture.copy(*below_the_eyes) == picture_of(AnimalFace(animal, "", "cat")).copy(*below_the_eyes)


@given(st.lists(st.text("ab …1", min_size=1, max_size=12).map("Alex".__add__), max_size=8), st.integers(4, 12))
def test_names_are_cut_to_length_and_stay_different(given_names, longest):
    cuts = cut_apart(given_names, longest)
    assert len(set(cuts.values())) == len(set(given_names))
    assert all(cut == name if len(name) <= longest else len(cut) <= longest for name, cut in cuts.items())


@pytest.mark.parametrize("name", ["dice", "tactician"])
def test_two_long_names_that_begin_alike_are_told_apart_on_screen(launch, monkeypatch, name):
    game, drawn = launch(size=(360, 640)), set()
    game.session.resume(new_entry(Setup(name, "human", ALIKE)))
    monkeypatch.setattr(names, "draw_text", lambda painter, box, text, *style, **more: drawn.add(text))
    pixmap_cache.forget()
    game.window.grab()
    assert sorted(text[-1] for text in drawn) == ["A", "B"]
    assert game.status.startswith(("Alexan…A,", "Alexan…B,", "Alexan…Smith A,", "Alexan…Smith B,"))


def test_a_new_player_gets_a_free_picture_and_meets_the_opponent_of_their_level(launch):
    game = launch(player="Ann")
    game.window.navigator.go(EditPlayer(None))
    page = game.page
    assert page.animals.tiles[page.animals.chosen].label == "Bear"
    game.click(page.animals.tiles[0])
    assert page.colours.tiles[page.colours.chosen].label == "Blue"
    page.name.setText("Bo")
    game.click(page.colours.tiles[-1], page.save)
    assert page.note.text() == "Pick how well Bo plays."
    until_rebuilt(game, lambda: game.click(page.level.tiles[1], page.save))
    assert (game.page.portraits[0].face, game.match.players[1].kind) == (AnimalFace("frog", "pink"), "beginner")
    game.keys("Ctrl+N")
    game.click(game.page.extras.make_it_even)
    assert game.page.extras.even.note.text().startswith("You play like Beginner. No head start is needed.")


def test_with_several_players_the_start_asks_who_and_space_goes_on_with_the_last(launch):
    game = launch(may_ask_who=True, player="Zoë")
    assert game.window.navigator.playing
    game.session.players.add("Ann")
    game = launch(may_ask_who=True)
    assert (game.page.title(), game.window.focusWidget().label) == ("Who is playing?", "Zoë")
    game.keys("Space")
    assert (game.window.navigator.playing, game.match.players[0].name) == (True, "Zoë")


def test_the_faces_show_whose_turn_it_is_who_won_the_round_and_who_is_ahead(launch):
    game, match = launch(), played(opponent="human")
    for number, turn in enumerate(match.turns[:-1], 1):
        if turn.ended or number < 3:
            game.session.resume(Entry(match.first_turns(number)))
            (first, second), portraits = turn.after.totals, game.page.portraits
            in_front = turn.ended.winner if turn.ended else turn.after.mover
            assert [each.has_medal for each in portraits] == [first < second, second < first]
            assert [each.lit for each in portraits] == [in_front == 0, in_front == 1]
            assert [each.mood is Mood.PLEASED for each in portraits] == [bool(turn.ended) and e.lit for e in portraits]
    assert portraits[0].face != portraits[1].face


def test_an_opponents_first_star_in_any_game_brings_its_hat(launch):
    game = launch()
    card = result_of(game, matches_won_by(0, "pup", 1)[0])
    assert (card.podium.winner, card.hat.label) == (0, "A new hat: Pup’s party hat!")
    assert card.podium.faces[0].hat == game.header.player.face.hat == "pup"
    card = result_of(game, matches_won_by(0, "chick", 1)[0])
    assert (card.hat.isVisible(), card.podium.faces[0].hat) == (True, "pup")
    game.click(card.hat)
    assert card.podium.faces[0].hat == "chick"
    other_game = (played("tactician", str(seed), opponent="chick") for seed in count())
    card = result_of(game, next(match for match in other_game if match.outcome.winner == 0))
    assert (card.star.stars, card.hat.isVisible()) == (1, False)
    assert game.sounds.count("star") == 3


def test_a_hint_asks_only_while_a_star_is_at_stake(launch):
    game = launch(game=GAME, opponent="pup")
    keep(game, matches_won_by(0, "pup", 3))
    game.play_until(lambda: game.state.choosing)
    game.keys("H")
    game.wait(lambda: game.helped)


@pytest.mark.parametrize(
    ("opponent", "level", "offered"),
    [("alden", None, "fox"), ("alden", "chick", "chick"), ("chick", None, "chick"), ("human", None, "human")],
)
def test_a_heavy_loss_offers_an_easier_opponent_or_else_a_head_start(launch, opponent, level, offered):
    game = launch()
    game.session.preferences.update(level=level)
    matches = (played("dice", str(seed), opponent=opponent, by="random") for seed in count())
    card = result_of(game, next(match for match in matches if heavy_loser(match) == 0))
    assert card.podium.winner == 1
    game.click(card.accept)
    assert (game.match.players[1].kind, game.match.position.totals) == (offered, (0, 70 * (offered == opponent)))


def test_the_result_mentions_a_head_start(launch):
    game = launch()
    game.session.resume(new_entry(Setup(GAME, "human", ("Ann", "Bo"), head_start=HeadStart(1, 0))))
    assert game.show_result().margin.text().endswith("Bo had a head start.")


def test_each_player_has_a_text_size_of_up_to_half_as_large_again(launch):
    game = launch(player="Ann")
    game.keys(*["Ctrl++"] * 4)
    assert look.text_scale == 1.5
    launch(player="Bo")
    assert look.text_scale == 1
    launch(player="Ann").keys("Ctrl+-")
    assert look.text_scale == 1.3


@pytest.mark.parametrize("size", [(360, 640), (1080, 720)])
def test_a_long_notice_moves_the_page_down_instead_of_covering_it(launch, size):
    game = launch(size=size)
    before = game.page.geometry()
    game.session.notices.post(Topic.FILE, "This is a long notice. " * 14)
    game.settle()
    assert not QRegion(game.window.host.notice.geometry()).intersects(game.page.geometry())
    game.click(game.window.host.notice.dismiss)
    game.settle()
    assert game.page.geometry() == before


def test_keep_it_simple_folds_items_away_but_not_their_keys(launch):
    game, items = launch(), []
    menus = [action.menu() for action in game.window.menuBar().actions()]
    for _ in range(2):
        menus[0].popup(game.window.pos())
        items.append({action.text().replace("&", "") for m in menus for action in m.actions() if action.isVisible()})
        menus[0].hide()
        game.menu("Keep it simple")
    assert items[0] - items[1] == {"Open…", "Export…", "Chances bar", "Show what wins next"}
    assert all(action.isVisible() for action in game.window.actions())
