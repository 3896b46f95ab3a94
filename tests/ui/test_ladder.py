"""The eight opponents in the window."""

import pytest
from msgspec.structs import replace

from tests.support.matches import cells, played
from tictacdice.engine.opponents import ladder
from tictacdice.engine.record import write_record
from tictacdice.ui.play.remarks import occasion_now
from tictacdice.ui.words.characters import CHARACTERS, Occasion
from tictacdice.ui.words.titles import seat_name


def test_each_rung_of_the_ladder_has_a_character():
    assert list(CHARACTERS) == ladder()
    for make in CHARACTERS.values():
        assert set(Occasion) - set(make().remarks) <= {Occasion.I_OVERLOOKED_A_WIN}


@pytest.mark.parametrize("kind", ladder())
def test_each_rung_plays_from_new_match_and_is_remembered(kind, launch):
    game = launch()
    game.keys("Ctrl+N")
    form = game.page
    game.click(form.games.buttons["tactician-3x3"], form.opponent.buttons[kind])
    game.click(form.start)
    game.finish()
    assert not game.match.record.assisted
    game = launch()
    assert (game.match.seating.opponent, game.notice) == (kind, "")


@pytest.mark.parametrize("kind", ["chick", "pup"])
def test_an_overlooked_win_is_owned_up_to(launch, tmp_path, kind):
    match = played("tactician-3x3", "overlooked", turns=0, opponent=kind, starter="second")
    for cell in ("a1", "a2", "b1", "c3", "a3"):
        assert occasion_now(match) is not Occasion.I_OVERLOOKED_A_WIN
        match = match.play((1,), cells("tactician-3x3", cell))
    game = launch()
    game.drop(tmp_path / "overlooked.ttdice", write_record(replace(match.record, seed=None)))
    game.answer("Resume")
    assert game.page.speech.text() == {"chick": "Oops! I missed a win.", "pup": "Oh! I could have won."}[kind]


def test_a_person_with_the_name_of_an_opponent_keeps_it_in_any_language(launch):
    launch().choose_language("de")
    match = played(turns=0, opponent="perfect", names=("Perfect", ""))
    assert seat_name(match, 0) == "Perfect" != seat_name(match, 1)
