"""New match: stars, the player's level, and Make it even."""

from itertools import count

import pytest

from tests.support.matches import played
from tictacdice.engine.levels import MATCHES_ENOUGH, even_start, marks_of
from tictacdice.model.play.standing import Standing
from tictacdice.model.storage.rows import Entry
from tictacdice.ui.destinations import To

GAME = "tactician-3x3"


def matches_won_by(winner, opponent, how_many):
    matches = (played(GAME, f"{opponent}-{number}", opponent=opponent) for number in count())
    wanted = (match for match in matches if match.outcome.winner == winner)
    return [next(wanted) for _ in range(how_many)]


def keep(game, matches, **details):
    for match in matches:
        game.session.archive.save(Entry(match, **details))


def form_for(game, name=GAME):
    game.keys("Ctrl+N")
    game.click(game.page.games.buttons[name])
    return game.page


def stars(form):
    return {kind: rung.stars for kind, rung in form.opponent.rungs.items() if rung.stars}


def test_only_ones_own_wins_without_help_earn_stars_up_to_three_in_that_game(launch):
    game = launch()
    keep(game, [*matches_won_by(0, "chick", 4), *matches_won_by(0, "pup", 1), *matches_won_by(1, "cat", 1)])
    keep(game, [match.assisted() for match in matches_won_by(0, "beginner", 1)])
    keep(game, matches_won_by(0, "alden", 1), imported=True)
    form = form_for(game)
    assert stars(form) == {"chick": 3, "pup": 1}
    assert "1 star won" in form.opponent.rungs["pup"].accessibleDescription()
    game.click(form.games.buttons["dice"])
    assert stars(form) == {}
    other = game.session.players.add("Bo")
    assert Standing(game.session.archive.of_player(other.id), GAME).wins() == {}


def play_like(game, kind, matches):
    keep(game, matches_won_by(1, "beginner", matches))
    lost = 1 - marks_of(GAME)[kind] / 100
    game.session.database.write(lambda db: db.execute("UPDATE sides SET stake = 1, lost = ?", (lost,)))


@pytest.mark.parametrize("matches", [MATCHES_ENOUGH - 1, MATCHES_ENOUGH])
def test_the_level_is_marked_once_there_are_matches_enough(launch, matches):
    game = launch()
    play_like(game, "fox", matches)
    form, known = form_for(game), matches == MATCHES_ENOUGH
    assert form.about.level.text() == "About your strength: Fox" * known
    game.click(form.opponent.buttons["fox"], form.extras.make_it_even)
    assert (form.about.level.text(), form.start.label) == ("About your strength" * known, "Play Fox")
    assert form.extras.even.note.text().startswith("You play like Fox. No head start is needed") == known
    assert (form.start.available, form.note.text()) == (known, "" if known else "How well do you play?")


def test_make_it_even_gives_the_weaker_person_a_head_start_and_is_remembered(launch):
    game = launch()
    form = form_for(game, "dice")
    even = form.extras.even
    game.click(form.against.buttons["human"], form.extras.make_it_even)
    game.click(even.questions[0].tiles.tiles[-1], form.start)
    assert (game.page, form.note.text()) == (form, "How well does Player 2 play?")
    game.click(even.questions[1].tiles.tiles[0])
    start = game.match.rules.head_starts(1)[even_start("dice", ("alden", "chick")).size]
    assert f"Player 1 begins with a penalty of {start.totals[0]}." in even.note.text()
    game.keys("Return")
    assert (game.match.record.start, game.helped) == (start, False)
    form = form_for(launch(), "dice")
    (question,) = form.extras.even.questions
    assert (question.question.text(), question.tiles.level) == ("How well does Player 2 play?", "chick")
    assert form.extras.even.note.text().startswith("Player 1 plays like Alden.")


def test_it_says_when_no_head_start_is_enough_and_that_it_earns_no_star(launch):
    game = launch()
    form = form_for(game, "dice-shuffled")
    game.click(form.games.buttons["tactician"], form.opponent.buttons["perfect"], form.extras.make_it_even)
    game.click(form.extras.even.questions[0].tiles.tiles[0])
    assert "no head start is enough" in form.extras.even.note.text()
    assert "earns no star" in form.extras.even.note.text()


def test_keeping_it_simple_hides_the_chances_of_a_head_start(launch):
    game = launch()
    game.menu("Keep it simple")
    extras = form_for(game, "dice").extras
    game.click(extras.unfolded, extras.lead.buttons["0"])
    assert [button.note for button in extras.size.buttons.values()] == ["", "", ""]
    assert "chances" not in extras.size_note.text()


def result_of(game, match):
    """Plays the last turn of it again."""
    game.session.resume(Entry(match.first_turns(len(match.turns) - 1)))
    game.keys("Space")
    if game.state.choosing:
        game.step(move=match.turns[-1].move)
    return game.show_result()


def test_each_of_three_wins_earns_a_star_and_then_a_harder_opponent_is_offered(launch):
    game, seen = launch(), []
    for match in matches_won_by(0, "pup", 4):
        card = result_of(game, match)
        seen.append((card.star.text(), card.accept.isVisible()))
    stars_in_turn = ["A first star from Pup", "A second star from Pup", "All three stars from Pup", ""]
    assert seen == list(zip(stars_in_turn, [False, False, True, True], strict=True))
    game.keys("Space")
    assert game.match.players[1].kind == "pup"


@pytest.mark.parametrize(("opponent", "easier"), [("alden", "fox"), ("chick", None)])
def test_three_losses_offer_an_easier_opponent_if_there_is_one(launch, opponent, easier):
    game = launch()
    *earlier, last = matches_won_by(1, opponent, 3)
    keep(game, earlier)
    game.session.archive.save(entry := Entry(last))
    game.session.resume(entry)
    game.window.navigator.go(To.RESULT)
    assert game.page.invitation.text() == ("Would you like an easier opponent?" if easier else "")
    game.keys("T")
    assert (game.match.players[1].kind, game.match.outcome is None) == (easier or opponent, bool(easier))
