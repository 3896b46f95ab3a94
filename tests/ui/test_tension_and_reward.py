"""Threats, the ending of a round, the result card, feats and remarks."""

from itertools import groupby

import pytest
from PySide6.QtCore import QAbstractAnimation

from tests.support.matches import InProgress, cells, example, fill, played, stored
from tictacdice.engine.feats import Feat
from tictacdice.engine.review import account_for, grade_turns
from tictacdice.engine.rules import PASS, wins_round
from tictacdice.model.play import pacer
from tictacdice.model.play.snapshot import MatchOver
from tictacdice.model.storage.rows import Entry
from tictacdice.ui.destinations import To
from tictacdice.ui.games.registry import words_for
from tictacdice.ui.pages.result.words import best_move, kind_word
from tictacdice.ui.play.remarks import occasion_now, remark_on
from tictacdice.ui.words.characters import Occasion


def before_the_end(launch, paths, match, **flags):
    fill(paths, [InProgress(match.first_turns(len(match.turns) - 1))])
    return launch(**flags)


def ended_by(winner, game="tactician", **setup):
    matches = (played(game, str(seed), by="beginner", **setup) for seed in range(99))
    return next(match for match in matches if match.outcome.winner == winner == match.turns[-1].player)


@pytest.mark.parametrize("name", ["dice", "dice-shuffled"])
def test_the_strip_lights_exactly_the_rolls_that_win_and_ignores_the_selection(launch, name):
    from msgspec.structs import replace

    game = launch(game=name)

    def check():
        rules, position = game.match.rules, game.match.position
        for side in (0, 1) if not game.state.ended else ():
            mine = replace(position, mover=side)
            rolls = [(a, b) for a in range(1, 7) for b in range(1, 7)]
            wins = [roll for roll in rolls if any(wins_round(rules, mine, roll, m) for m in rules.moves(mine, roll))]
            assert game.page.strips[side].totals == sorted({sum(roll) for roll in wins})
            assert not wins or f"on {len(wins)} of 36" in game.page.strips[side].text()

    game.model.changed.connect(check)
    game.finish()
    game.model.changed.disconnect(check)
    assert not game.match.record.assisted


def test_one_setting_hides_the_threats_of_both_games(launch):
    game = launch(game="tactician-3x3", seed="demo", opponent="human")
    game.keys("Space", "C", "3", "Space", "A", "1", "Space", "C", "3", "Space", "A", "2")
    assert game.page.grids[0].scene.traced == ((cells("tactician-3x3", "a1 a2 a3"), 1),)
    game.menu("Show what wins")
    assert game.page.grids[0].scene.traced == ()
    game.keys("Ctrl+1")
    assert not any(strip.isVisible() for strip in game.page.strips)


def test_the_page_says_when_a_round_can_decide_the_match(launch):
    game, said = launch(game="dice-shuffled"), set()
    game.model.changed.connect(lambda s: s.choosing and said.add((max(s.match.position.wins), "match" in game.status)))
    game.finish()
    assert said == {(0, False), (1, False), (2, True)}


@pytest.mark.parametrize("by", ["Space", "Return", "click"])
def test_a_forced_move_takes_one_press(launch, paths, by):
    fill(paths, [InProgress(example().first_turns(2))])
    game = launch()
    game.click(game.page.dice[0])
    assert game.status == "There is only one way to make 4. Confirm to cross out 4."
    game.click(game.page.confirm_button) if by == "click" else game.keys(by)
    assert game.match.turns[-1].move == cells("dice", "4")


def test_the_penalty_counts_up_as_the_numbers_land_and_any_key_ends_it(launch, paths):
    fill(paths, [InProgress(example().first_turns(8))])
    game = launch(speed="slow")
    game.keys("Space", "3", "5", "Space")
    animation, to_come = game.page.flight.findChild(QAbstractAnimation), []
    for step in range(20):
        animation.setCurrentTime(animation.duration() // 20 * step)
        to_come.append(game.page.scoreboard._to_come[1])
    assert (to_come[0], to_come, len(set(to_come)) > 3) == (42, sorted(to_come, reverse=True), True)
    game.keys("X")
    assert (game.page.scoreboard._to_come, game.page.flight._flying) == ([0, 0], [])


@pytest.mark.parametrize("speed", ["slow", "instant"])
@pytest.mark.parametrize("by", ["keys", "mouse"])
def test_presses_that_keep_coming_never_start_a_rematch(launch, paths, monkeypatch, speed, by):
    game = before_the_end(launch, paths, ended_by(1), speed=speed)
    monkeypatch.setattr(pacer, "_FLURRY_MS", 10_000_000)
    for _ in range(12):
        button = getattr(game.page, "rematch", None) or game.page.roll_button
        game.keys("Space") if by == "keys" else game.click(button)
    assert (type(game.state.phase), game.page.headline.text()) == (MatchOver, "Alden won")
    monkeypatch.setattr(pacer, "_FLURRY_MS", 0)
    game.keys("Space")
    assert (game.match.turns, game.window.navigator.playing) == ((), True)


def test_the_card_comes_after_the_last_move_and_escape_shows_the_board(launch, paths):
    game = before_the_end(launch, paths, ended_by(0, "dice-shuffled"), speed="slow")
    game.keys("Space")
    game.tick()
    game.step(move=next(m for m in game.state.moves if game.match.play(game.state.roll, m).outcome))
    assert game.window.navigator.playing
    game.tick()
    card = game.page
    assert (card.headline.text(), card.margin.text()[:11], card.motion.progress < 1) == (
        "You won!",
        "3 rounds to",
        True,
    )
    game.keys("Esc")
    assert (game.window.navigator.playing, type(game.state.phase), card.motion.progress) == (True, MatchOver, 1)


def test_the_card_has_no_figures_and_the_review_opens_on_the_costliest_move(launch):
    game = launch()
    card, grades = game.show_result(), list(grade_turns(game.match))
    assert ("%" in card.read_out(), "Accuracy" in card.read_out()) == (False, False)
    game.keys("R")
    game.wait(lambda: game.page.reviewer.done)
    assert grades[game.page.selected].loss == max(grade.loss for grade in grades if grade.turn.player == 0)


def test_the_card_does_not_wait_for_its_figures(launch, paths):
    import threading

    from tictacdice.model.analysis.worker import Priority

    game, gate = before_the_end(launch, paths, ended_by(1)), threading.Event()
    game.session.worker.submit(Priority.MOVE, gate.wait, bool, game.session)
    game.keys("Space")
    game.tick()
    waiting = game.page.kind_word.text()
    gate.set()
    assert (waiting, game.page.motion.progress) == ("", 1)
    game.wait(lambda: game.page.kind_word.text())


def test_a_loss_is_blamed_on_the_dice_only_when_it_was_the_dice(app):
    blamed = set()
    for match in (played("tactician", str(seed), by=("alden", "beginner")[seed % 2]) for seed in range(120)):
        grades = list(grade_turns(match))
        account, text = account_for(0, 0, grades), kind_word(words_for(match), grades)
        if match.outcome.winner == 1:
            blamed.add(text.startswith("That was the dice"))
            if text.startswith("That was the dice"):
                assert account.luck < -2 * account.given
                assert all(grade.loss < 0.15 for grade in grades if grade.turn.player == 0)
            assert text
    assert blamed == {True, False}


@pytest.mark.parametrize("name", ["dice", "tactician"])
def test_praise_is_for_a_best_move_of_ones_own(app, name):
    deeds = set()
    for match in (played(name, str(seed), by="alden", opponent="beginner") for seed in range(12)):
        words, grades = words_for(match), list(grade_turns(match))
        if (text := kind_word(words, grades)).startswith("Well played"):
            best = best_move(words, grades)
            assert (best.turn.player, best.loss, best.mattered) == (0, 0, True)
            assert words.cells(best.turn.move) in text
            deeds.add(text.split("! ")[1][:12])
    assert len(deeds) >= 2


@pytest.mark.parametrize("name", ["dice", "tactician"])
@pytest.mark.parametrize("winner", [0, 1])
def test_the_winners_line_stays_in_view(launch, paths, name, winner):
    match = ended_by(winner, name)
    game = before_the_end(launch, paths, match)
    game.session.resume(Entry(match))
    game.window.navigator.go(To.RESULT)
    grid = game.page.board.grid
    assert grid.isVisible()
    assert {cell.face.holder for cell in grid.cells if cell.face.winning} == {match.outcome.winner}


def test_a_feat_is_on_the_card_and_in_history(launch, paths):
    matches = (played("dice-shuffled", str(seed), by="alden") for seed in range(99))
    shutout = next(match for match in matches if match.outcome.wins == (3, 0))
    game = before_the_end(launch, paths, shutout)
    game.keys("Space")
    game.step(move=shutout.turns[-1].move)
    assert game.show_result().feat.text().startswith(("Every round!", "Best moves only!"))
    game.click(game.header.player)
    assert [game.page.feats.badges[feat].times for feat in (Feat.SHUTOUT, Feat.COMEBACK)] == [1, 0]


def test_shuffled_is_offered_once_after_a_few_matches(launch, paths, monkeypatch):
    # Between two people, so that no other opponent is offered in its place.
    monkeypatch.setattr("tictacdice.model.play.fairer_match.heavy_loser", lambda match: None)
    game, invited = launch(opponent="human"), []
    for _ in range(4):
        invited.append(game.show_result().accept.isVisible())
        game.keys("Space")
    assert invited == [False, False, True, False]
    game.session.preferences.update(prompts_seen=())
    game.click(game.show_result().accept)
    assert (game.match.record.game, game.window.navigator.playing, len(stored(paths))) == ("dice-shuffled", True, 5)


@pytest.mark.parametrize("name", ["dice", "dice-shuffled", "tactician"])
def test_a_remark_is_true_and_never_repeats(app, name):
    truths = {
        Occasion.I_PASS: lambda turn: turn.player == 1 and turn.move == PASS,
        Occasion.YOU_PASS: lambda turn: turn.player == 0 and turn.move == PASS,
        Occasion.MY_ROUND: lambda turn: turn.ended.winner == 1,
        Occasion.YOUR_ROUND: lambda turn: turn.ended.winner == 0,
        Occasion.YOUR_QUICK_ROUND: lambda turn: turn.ended.winner == 0 and sum(turn.roll) == 10,
        Occasion.DOUBLES: lambda turn: turn.player == 1 and turn.roll[0] == turn.roll[1],
        Occasion.YOU_REMOVED_MINE: lambda turn: (turn.player, turn.roll) == (0, (6,)) and turn.move,
        Occasion.I_REMOVED_MINE: lambda turn: (turn.player, turn.roll) == (1, (2,)) and turn.move,
        Occasion.YOU_PLACED_TWO: lambda turn: (turn.player, turn.roll) == (0, (4,)),
    }
    for match in (played(name, str(seed), opponent=("beginner", "alden", "perfect")[seed % 3]) for seed in range(30)):
        moments = [match.first_turns(count) for count in range(len(match.turns) + 1)]
        said = [next(run) for text, run in groupby(moments, lambda moment: remark_on(moment)[1]) if text]
        assert 2 <= len(said) == len({remark_on(moment)[1] for moment in said})
        assert all(truths[occasion_now(moment)](moment.turns[-1]) for moment in said[1:-1])


def test_remarks_can_be_turned_off_and_two_people_get_none(launch):
    game = launch()
    assert game.page.speech.text() == "Shall we play?"
    game.menu("Opponents talk")
    assert (game.page.speech.isVisible(), game.page.portraits[1].isVisible()) == (False, True)
    assert not game.show_result().remark.isVisible()
