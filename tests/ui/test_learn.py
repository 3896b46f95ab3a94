"""Learn, through real clicks and keys."""

from datetime import date, timedelta

import pytest
from PySide6.QtCore import QLocale, QTimer
from PySide6.QtGui import QAccessible, QGuiApplication

from tests.support.databases import format_1, locked, sql
from tests.support.learn import DAY, Clock, answer_day, keep_graded, open_learn, pick, slips_in, solve, with_slips
from tests.support.matches import played
from tests.support.tour_learn import tour_learn
from tictacdice.engine import daily
from tictacdice.engine.daily import five_of
from tictacdice.engine.naming import idea_of
from tictacdice.engine.puzzles import answers_of
from tictacdice.model.storage.rows import Entry
from tictacdice.ui.destinations import Analyse
from tictacdice.ui.pages.learn.verdict import Judgement


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    return Clock(monkeypatch)


def do_five(game, results=(True,) * 5, by="keys"):
    for right in results:
        solve(game, right, by)
        game.keys("Space") if by == "keys" else game.click(game.page.button)


@pytest.mark.parametrize("by", ["keys", "mouse"])
def test_the_five_are_played_kept_and_shared(launch, by):
    game = launch()
    open_learn(game)
    assert game.header.tabs.buttons["learn"].flagged
    game.keys("Space")
    do_five(game, (True, False), by)
    game = launch()
    front, tab = open_learn(game), game.header.tabs.buttons["learn"]
    assert front.five.button.label == "Resume"
    game.click(front.five.button)
    assert game.page.puzzles.puzzle == five_of(DAY.toordinal())[2].puzzle
    do_five(game, (True,) * 3, by)
    assert (game.page, tab.flagged, front.five.streak.text()) == (front, False, "1 day in a row")
    game.click(front.five.copy)
    title, squares, streak = QGuiApplication.clipboard().text().splitlines()
    assert ("2027" in title, squares, streak) == (True, "✅⬜✅✅✅ 4/5", "1 day in a row")
    game.keys("Space")
    assert type(game.page).__name__ == "DicePage"


def test_an_answer_that_is_no_slip_is_close_but_not_solved_and_every_right_one_gets_a_word(launch):
    game = launch(newcomer=True)
    front = open_learn(game)
    game.click(front.five.dots.buttons[4])
    page = game.page
    game.wait(lambda: page.puzzles.ranked)
    pick(game, page.puzzles.ranked[len(answers_of(page.puzzles.ranked))].move)
    game.keys("Space")
    assert (page.verdict.text().startswith("Close!"), page.verdict.badge.judgement) == (True, Judgement.CLOSE)
    assert page.dots.buttons[4].label == "Puzzle 5, not solved"
    unexplained = next(
        (day, place)
        for day in (DAY - timedelta(back) for back in range(1, 300))
        for place, each in enumerate(five_of(day.toordinal()))
        if each.puzzle.game == "tactician" and not idea_of(each.puzzle.question(each.puzzle.ranked()))
    )
    game.keys("Esc")
    front.five.turn_to(unexplained[0])
    game.click(front.five.dots.buttons[unexplained[1]])
    solve(game)
    assert (page.verdict.text(), page.detail.text()) == ("Right!", "Well spotted!")


def test_a_game_that_was_never_played_gives_its_rule_until_one_of_its_puzzles_is_solved(launch):
    game = launch(newcomer=True)
    front = open_learn(game)
    places = [place for place, each in enumerate(five_of(DAY.toordinal())) if each.puzzle.game == "tactician"]
    game.click(front.five.dots.buttons[places[0]])
    page = game.page
    assert (page.first_rule.isVisible(), "a 4 places two" in page.read_out()) == (True, True)
    game.click(page.first_rule.show_how)
    assert (type(game.page).__name__, game.page.game) == ("TutorialPage", "tactician")
    game.keys("Esc")
    assert (game.page, page.puzzles.answered) == (page, False)
    solve(game)
    game.click(page.dots.buttons[places[1]])
    assert not page.first_rule.isVisible()
    game.click(page.dots.buttons[2])
    assert page.first_rule.text().startswith("Cross out numbers")


def test_a_mistake_keeps_the_opponent_and_the_markers_of_its_match(launch):
    game = launch()
    matches = (played("tactician", str(seed), opponent="fox", marker="O") for seed in range(50))
    keep_graded(game.session.archive, next(match for match in matches if slips_in(match)))
    game.click(open_learn(game).mistakes.button)
    assert "You play O. Fox plays X." in game.page.read_out()


def test_an_answer_is_committed_before_it_is_shown_and_there_is_no_second_try(launch, paths):
    game, seen = launch(), []
    front = open_learn(game)
    game.keys("Space")
    page = game.page
    assert (page.worths.isVisible(), page.analyse.isVisible(), page.worths.text()) == (False, False, "")
    page.verdict.tell = lambda *facts, tell=page.verdict.tell: (
        seen.append(sql(paths, "SELECT solved FROM daily_answers")),
        tell(*facts),
    )
    wrong = solve(game, right=False)
    assert (seen, page.verdict.text().startswith("Not quite."), page.worths.in_focus) == ([[(0,)]], True, wrong)
    game.keys("Esc")
    game.click(front.five.dots.buttons[0])
    game.wait(lambda: page.puzzles.answered)
    pick(game, page.puzzles.ranked[0].move, "mouse")
    assert (page.puzzles.move, page.worths.isVisible(), page.button.label) == (wrong, True, "Next")


def test_a_move_needs_confirming_and_the_cursor_reaches_it(launch, monkeypatch, clock):
    clock.set("2027-01-31T12:00Z")
    game, spoken = launch(), []
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda event: spoken.append(event.message()))
    open_learn(game)
    game.click(game.page.five.dots.buttons[2])
    page = game.page
    assert "Find the best move." in spoken[-1]
    game.keys("Space")
    assert spoken[-1].startswith("Pick a move first")
    game.keys("Esc", "Space", "Down", "Space")
    assert (spoken[-1].startswith("Confirm to play"), page.puzzles.move) == (True, None)
    game.keys("Return")
    game.wait(lambda: page.puzzles.answered and page.detail.text())
    assert spoken[-1] == f"{page.verdict.text()} {page.detail.text()}"


def test_each_move_in_the_list_gets_its_reason_and_the_puzzle_opens_in_the_analysis_board(launch):
    game, asked = launch(), []
    open_learn(game)
    game.keys("Space")
    page = game.page
    solve(game)
    first = page.detail.text()
    page.worths.setFocus()
    game.keys("End")
    game.wait(lambda: page.detail.text() != first)
    page.go.connect(asked.append)
    game.keys("A")
    puzzle = page.puzzles.puzzle
    assert asked == [Analyse(page.board.words.match, puzzle.position, puzzle.roll)]
    game.keys("Esc")
    assert (game.page, page.puzzles.answered) == (page, True)


def test_five_begun_before_midnight_count_and_the_page_turns_to_the_new_day(launch, clock):
    clock.set(f"{DAY}T23:59+01:00")
    game = launch()
    front = open_learn(game)
    assert front.alarm.interval() == 60_000
    game.keys("Space")
    do_five(game, [True])
    clock.advance(minutes=2)
    do_five(game, [True] * 4)
    assert (front.five.day, front.five.streak.text()) == (DAY + timedelta(1), "1 day in a row")
    clock.advance(days=1)
    front.alarm.timeout.emit()
    assert (front.five.day, front.five.streak.text(), front.five.button.label) == (DAY + timedelta(2), "", "Start")
    game.keys("Esc")
    assert not [timer for timer in (*game.session.learn.findChildren(QTimer), front.alarm) if timer.isActive()]


def test_after_a_sleep_copy_result_copies_and_the_new_day_follows(launch, clock):
    game = launch()
    answer_day(game.session.learn.daily_log, DAY)
    front = open_learn(game)
    QGuiApplication.clipboard().clear()
    clock.advance(days=1)
    game.click(front.five.copy)
    assert (game.page, "5/5" in QGuiApplication.clipboard().text(), front.five.button.label) == (front, True, "Start")


def test_the_play_page_notices_the_new_day(launch, clock):
    game = launch()
    answer_day(game.session.learn.daily_log, DAY)
    tab = game.header.tabs.buttons["learn"]
    assert not tab.flagged
    clock.advance(days=1)
    game.keys("Space")
    game.wait(lambda: tab.flagged)


def open_calendar(game):
    game.click(open_learn(game).past_days)
    game.settle()
    return game.page.five, game.page.month


def test_catching_up_by_the_calendar_does_not_mend_the_streak(launch):
    game = launch()
    answer_day(game.session.learn.daily_log, DAY - timedelta(2))
    five, month = open_calendar(game)
    game.click(month.days[DAY.day], month.days[DAY.day - 2])
    assert (five.day, "catch up" in five.sentence.text()) == (DAY - timedelta(1), True)
    game.keys("Space")
    do_five(game)
    assert (five.sentence.text(), five.streak.text()) == ("5 of 5 right.", "")


def test_the_calendars_keys_stay_within_the_days_that_can_be_opened(launch):
    game = launch()
    (five, month), seen = open_calendar(game), []
    month.days[DAY.day - 1].setFocus()
    for key in ("Right", "Up", "Left", "PgUp", "Down", "PgDown", "PgUp", "PgDown"):
        game.keys(key)
        seen.append(f"{five.day:%m-%d}")
        assert month.days[five.day.day - 1].hasFocus()
    assert seen == ["01-20", "01-13", "01-12", "12-31", "01-07", "01-07", "12-31", "01-01"]
    game.keys(*["PgUp"] * 15, *["Up"] * 6)
    assert five.day == date(2026, 1, 1)


@pytest.mark.parametrize(("locale", "column"), [("en_GB", 4), ("en_US", 5), ("ar_EG", 6)])
def test_the_week_starts_as_the_locale_has_it(launch, locale, column):
    game, usual = launch(), QLocale()
    QLocale.setDefault(QLocale(locale))
    try:
        _, month = open_calendar(game)
    finally:
        QLocale.setDefault(usual)
    assert month.days[0].x() == month.weekdays[column].x()


def test_a_slip_in_a_match_comes_back_and_goes_with_the_match(launch, clock):
    game, match = launch(), with_slips(2)
    game.session.resume(entry := Entry(match.first_turns(len(match.turns) - 1)))
    game.step()
    game.step(move=match.turns[-1].move)
    game.show_result()
    front = open_learn(game)
    game.click(front.mistakes.button)
    page, slip = game.page, slips_in(match)[0].turn
    assert (page.puzzles.puzzle.position.marks, page.puzzles.puzzle.roll) == (slip.before.marks, slip.roll)
    solve(game, right=False)
    assert f"In the match you played {page.board.words.move_label(slip.move)}" in page.verdict.text()
    assert page.verdict.text().endswith("It comes back in a few minutes.")
    game.keys("Space")
    solve(game)
    assert page.verdict.text().endswith("It comes back in 2 days.")
    assert page.board.words.move_label(slips_in(match)[1].turn.move) in page.detail.text()
    game.keys("Space")
    assert (game.page, front.alarm.interval(), front.mistakes.button.available) == (front, 600_000, False)
    clock.advance(minutes=10)
    front.alarm.timeout.emit()
    assert front.mistakes.count.text() == "1"
    game.session.open_matches.delete(entry.uid)
    assert not front.mistakes.button.available


def test_puzzles_of_any_game_follow_the_answers(launch):
    game = launch(game="tactician")
    front = open_learn(game)
    game.click(front.puzzles.button)
    page, seen = game.page, set()
    for _ in range(2):
        solve(game)
        seen.add(page.puzzles.puzzle)
        game.keys("Space")
    rating = game.session.learn.practice.puzzle_source.rating
    assert (page.note.text(), rating("tactician") > 1000, len(seen)) == (f"Your rating: {rating('tactician')}", True, 2)
    game.click(page.games.buttons["dice-shuffled"])
    solve(game, right=False, by="mouse")
    now = rating("dice-shuffled")
    assert (page.puzzles.puzzle.game, page.note.text()) == ("dice-shuffled", f"Your rating: {now} (−{1000 - now})")
    game.keys("Esc")
    assert (front.puzzles.rating.text(), front.puzzles.sentence.text()) == (str(now), "Your rating in Shuffled.")


def test_old_matches_are_graded_while_learn_shows_and_not_before(launch, paths):
    matches = [played("tactician", str(seed), by="beginner") for seed in range(7)]
    format_1(paths, matches)
    sql(paths, "UPDATE matches SET record = 'junk' WHERE id = 1")
    game = launch(game="tactician")
    game.settle()
    assert sql(paths, "SELECT count(slips) FROM sides") == [(0,)]
    play = open_learn(game).play
    assert play.sentence.text() == "Grading 7 older matches…"
    game.wait(lambda: play.sentence.text().startswith("Finish 4 more matches of Tactician"))
    game.click(play.button)
    assert (game.page.about.text(), "Against Alden: " in game.page.scores.text()) == (
        "Tactician · last 6 matches",
        True,
    )
    assert sql(paths, "SELECT count(*) FROM mistakes") == [(sum(len(slips_in(match)) for match in matches[1:]),)]


def test_your_play_says_whom_one_plays_like_and_shows_no_empty_chart(launch):
    game = launch()
    for name, count in (("tactician", 10), ("tactician-3x3", 2)):
        for seed in range(count):
            keep_graded(game.session.archive, played(name, str(seed), by="perfect"))
    front = open_learn(game)
    game.click(front.play.button)
    assert game.page is front
    game.click(front.lessons.games.buttons["tactician"])
    assert front.play.sentence.text() == "In Tactician you play about like Perfect."
    game.click(front.play.button)
    play = game.page
    assert (play.figure.text(), play.trend.text(), play.chart.isVisible()) == ("100", "accuracy, steady", True)
    game.click(play.games.buttons["tactician-3x3"])
    assert (play.chart.isVisible(), play.trend.text()) == (
        False,
        "Too few matches to tell. Finish 3 more without help.",
    )


def test_missing_tables_are_told_of_and_cost_no_try(launch, tables):
    daily._planes.cache_clear()
    game = launch(game="tactician")
    front = open_learn(game)
    game.keys("Space")
    assert (game.page, "daily.table" in game.notice) == (front, True)
    game.click(front.puzzles.button)
    game.wait(lambda: "tactician.table" in game.page.detail.text())
    game.keys("Space", "1", "Esc")
    assert (game.page, front.five.button.label) == (front, "Start")


@pytest.mark.parametrize("size", [(360, 640), (640, 400), (900, 600)])
def test_nothing_is_wider_than_the_window(launch, size):
    game = launch(size=size)
    for stop in tour_learn(game):
        game.settle()
        assert game.page.area.widget().width() <= game.page.area.viewport().width(), stop


def test_help_opens_on_learn(launch):
    game = launch(size=(360, 640))
    open_learn(game)
    game.keys("F1")
    assert "Your slips" in game.page.browser.toPlainText()


def test_quitting_asks_first_while_an_answer_is_unsaved(launch, paths):
    game = launch()
    open_learn(game)
    game.keys("Space")
    do_five(game, (True,))
    with locked(paths):
        solve(game, right=True)
        assert not game.window.close()
        game.answer("Cancel")
    assert game.window.close()
    assert sql(paths, "SELECT count(*) FROM daily_answers") == [(2,)]
