"""The streak, the spacing of mistakes, the figures, and how all of it is stored."""

import time
from datetime import date, timedelta
from statistics import fmean, stdev

import pytest
from msgspec.structs import replace

from tests.support.databases import format_1, hampered, locked, seated, sql
from tests.support.learn import DAY, Clock, answer_day, keep_graded, slips_in, with_slips
from tests.support.matches import DATA, played
from tictacdice.engine.ideas import Idea
from tictacdice.engine.puzzle_search import Rated
from tictacdice.engine.puzzles import Puzzle
from tictacdice.engine.review import Stakes, account_for, grade_turns, stakes_of
from tictacdice.engine.rules import Position
from tictacdice.model.analysis.worker import Worker
from tictacdice.model.learn import clock as real_clock
from tictacdice.model.learn.daily_log import DailyLog
from tictacdice.model.learn.mistakes import Mistakes
from tictacdice.model.learn.performance import performance_of
from tictacdice.model.learn.practice import Practice
from tictacdice.model.learn.puzzle_source import PuzzleSource
from tictacdice.model.storage import database
from tictacdice.model.storage.files import read_match
from tictacdice.model.storage.progress import Outlook, Progress, read_puzzle
from tictacdice.model.storage.rows import Entry

PUZZLE = Rated(Puzzle("dice", None, Position(), (3, 4)), [], Idea.SPLIT, 1000)


@pytest.fixture
def clock(monkeypatch):
    return Clock(monkeypatch)


@pytest.fixture
def daily_log(archive):
    return DailyLog(archive, archive)


def mistakes_of(archive):
    mistakes = Mistakes(archive)
    mistakes.reload()
    return mistakes


def test_a_streak_stands_until_a_day_is_missed_and_catching_up_does_not_mend_it(daily_log, clock):
    for back in (1, 2, 4, 5, 6):
        answer_day(daily_log, DAY - timedelta(back), (False,) * 5)
    answer_day(daily_log, DAY - timedelta(3), on_time=False)
    answer_day(daily_log, DAY, (True,) * 4)
    assert daily_log.streak(clock.now) == 2
    clock.advance(days=1)
    assert daily_log.streak(clock.now) == 0


@pytest.mark.parametrize("days", [1, 2, 400])
def test_a_clock_set_back_loses_no_streak_and_hides_no_day(daily_log, clock, days):
    for back in range(3):
        answer_day(daily_log, DAY - timedelta(back))
    clock.advance(days=-days)
    today = clock.now.date()
    assert (daily_log.can_open(DAY, today), daily_log.span(today)[1]) == (True, DAY)
    assert daily_log.streak(clock.now) == (3 if days <= 2 else 0)
    assert not daily_log.can_open(DAY + timedelta(1), today)
    assert daily_log.nearest_open(today + timedelta(1), today, today) == max(today + timedelta(1), DAY - timedelta(2))
    clock.advance(days=days)
    assert daily_log.streak(clock.now) == 3


def test_a_clock_that_was_years_ahead_does_no_lasting_harm(archive, daily_log, clock):
    keep_graded(archive, with_slips(2))
    mistakes = mistakes_of(archive)
    mistakes.keep(mistakes.due[0], True)
    clock.advance(days=3653)
    answer_day(daily_log, clock.now.date())
    mistakes = mistakes_of(archive)
    assert [mistakes.keep(each, True).due is None for each in mistakes.due] == [True, False]
    clock.advance(days=-3653)
    mistakes = mistakes_of(archive)
    assert (daily_log.streak(clock.now), mistakes.outlook) == (0, Outlook(due=2))
    assert {mistakes.keep(each, True).due for each in mistakes.due} == {real_clock.start_of(DAY + timedelta(2))}
    assert mistakes_of(archive).outlook.later == 2


def test_the_time_of_day_does_not_change_how_soon_a_mistake_is_learnt(archive, clock):
    def waits(hours):
        entry, days = keep_graded(archive, with_slips(1)), []
        for hour in hours:
            clock.now = clock.now.replace(hour=hour)
            mistakes = mistakes_of(archive)
            if due := mistakes.keep(mistakes.due[0], True).due:
                days.append((due - real_clock.start_of(clock.now.date())) // 86_400)
                clock.advance(days=days[-1])
        assert mistakes_of(archive).outlook == Outlook(learnt=1)
        archive.delete(entry.uid)
        return days

    assert waits([18, 17, 16]) == waits([16, 17, 18])


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="needs TZ")
def test_the_day_on_which_summer_time_begins_is_an_hour_shorter(app, monkeypatch):
    monkeypatch.setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3")
    real_clock.now()
    assert real_clock.start_of(date(2027, 3, 29)) - real_clock.start_of(date(2027, 3, 28)) == 23 * 3600
    monkeypatch.undo()
    time.tzset()


@pytest.mark.parametrize(("zone", "streak"), [("+11:00", 2), ("-05:00", 1)])
def test_a_day_lost_at_the_date_line_is_no_gap(daily_log, clock, zone, streak):
    answer_day(daily_log, DAY - timedelta(2), zone="-08:00")
    answer_day(daily_log, DAY, zone=zone)
    assert daily_log.streak(clock.now) == streak


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="needs TZ")
def test_the_clock_follows_a_new_time_zone(app, monkeypatch):
    for zone, hours in (("AAA-14", 14), ("BBB+11", -11)):
        monkeypatch.setenv("TZ", zone)
        assert real_clock.now().utcoffset() == timedelta(hours=hours)
    monkeypatch.undo()
    time.tzset()


def test_a_mistake_comes_back_ever_later_until_it_is_learnt(archive, clock):
    match = with_slips(1)
    keep_graded(archive, match)
    waits = []
    for solved in (False, True, True, True, True, True, True):
        mistakes = mistakes_of(archive)
        (mistake,) = mistakes.due
        due = mistakes.keep(mistake, solved).due
        assert mistakes_of(archive).due == []
        if due is None:
            break
        waits.append(timedelta(seconds=due - clock.now.timestamp()))
        clock.now += waits[-1] + timedelta(hours=13)
    assert (waits[0], waits) == (timedelta(minutes=10), sorted(waits))
    assert mistakes_of(archive).outlook == Outlook(learnt=1)
    keep_graded(archive, match)
    assert mistakes_of(archive).outlook == Outlook(due=1)


def test_grading_again_keeps_progress_and_deleting_removes_only_that_matchs_positions(archive, paths, clock):
    match = with_slips(2)
    first, second = keep_graded(archive, match), keep_graded(archive, match)
    mistakes = mistakes_of(archive)
    assert mistakes.outlook.due == 2
    mistakes.keep(mistakes.due[0], True)
    archive.keep_grades(first, list(grade_turns(match)))
    archive.delete(second.uid)
    assert (mistakes_of(archive).outlook.due, mistakes_of(archive).outlook.later) == (1, 1)
    archive.delete(first.uid)
    assert sql(paths, "SELECT * FROM mistakes") == []


def test_whose_slips_come_back(archive):
    match = with_slips(2)
    keep_graded(archive, match, imported=True)
    keep_graded(archive, seated(match, "human", "human"))
    keep_graded(archive, seated(match, "alden", "perfect"))
    assert (mistakes_of(archive).due, archive.progress(Progress.own_matches, [])) == ([], [])
    keep_graded(archive, match.assisted())
    assert [each.played for each in mistakes_of(archive).due] == [grade.turn.move for grade in slips_in(match)]


def test_a_match_with_a_friend_counts_for_the_side_that_is_here(archive):
    match = replace(read_match(DATA / "format-2" / "distant.ttdice"), here=1)
    keep_graded(archive, match, friend="f00d")
    slips, due = slips_in(match, 1), mistakes_of(archive).due
    assert [read_puzzle(each.puzzle).ranked() for each in due] == [list(grade.ranked) for grade in slips] != []
    (score,) = performance_of(match.record.game, archive.progress(Progress.own_matches, [])).scores
    assert (score.opponent, score.name) == ("friend", match.players[0].name)


def test_the_rating_follows_the_answers_for_each_game_and_lasts(archive, clock):
    puzzle_source, ratings = PuzzleSource(archive, None, archive), []
    for solved in (False, True, True):
        puzzle_source.keep(PUZZLE, solved)
        ratings.append(puzzle_source.rating("dice"))
    assert ratings == [960, 1003, 1041]
    later = PuzzleSource(archive, None, archive)
    assert (later.rating("dice"), later.rating("tactician"), later.game_or("tactician")) == (1041, 1000, "dice")


def test_the_figures_follow_their_definitions(archive):
    matches = [played("tactician", str(seed), by="alden" if seed % 2 else "beginner") for seed in range(24)]
    for count, match in enumerate(matches, 1):
        keep_graded(archive, match)
        assert bool(performance_of("tactician", archive.progress(Progress.own_matches, [])).line) == (count >= 5)
    keep_graded(archive, played("tactician", "helped", assisted=True))
    performance, grades = (
        performance_of("tactician", archive.progress(Progress.own_matches, [])),
        [list(grade_turns(m)) for m in matches],
    )
    stakes = [stakes_of(0, each) for each in grades]
    assert len(performance.line) == 20
    assert performance.line[-1] == pytest.approx(sum(stakes[4:], Stakes()).accuracy)
    assert performance.line[0] == pytest.approx(sum(stakes[:5], Stakes()).accuracy)
    scores = [0.5 - account.given + account.received for account in (account_for(0, 0.5, each) for each in grades)]
    (fair,) = performance.scores
    assert fair.score == pytest.approx(fmean(scores))
    assert fair.margin == pytest.approx(2.069 * stdev(scores) / 24**0.5, rel=0.01)


def give_answers(archive):
    daily_log, puzzle_source, mistakes = (
        DailyLog(archive, archive),
        PuzzleSource(archive, None, archive),
        mistakes_of(archive),
    )

    def give():
        answer_day(daily_log, DAY)
        for _ in range(80):
            puzzle_source.keep(PUZZLE, True)
        mistakes.keep(mistakes.due[0], True)
        for part in (daily_log, puzzle_source, mistakes):
            part.reload()
        assert (daily_log.results(DAY), len(puzzle_source.answers("dice")), len(mistakes.due)) == ([True] * 5, 80, 1)

    return give


def progress_in(paths):
    return [sql(paths, f"SELECT * FROM {table}") for table in ("daily_answers", "puzzle_answers", "mistakes")]


@pytest.mark.parametrize("fault", ["locked", "full", "read-only"])
def test_answers_wait_for_a_database_that_cannot_be_written(archive, paths, notices, monkeypatch, clock, fault):
    monkeypatch.setattr(database, "_PATIENCE", 0)
    keep_graded(archive, with_slips(2))
    give = give_answers(archive)
    archive.database.close()
    with locked(paths) if fault == "locked" else hampered(monkeypatch, fault):
        give()
        assert "Your play is not being saved" in " ".join(notices._sentences.values())
    archive.database.retry()
    daily, puzzles, mistakes = progress_in(paths)
    assert (len(daily), len(puzzles), [bool(row[-1]) for row in mistakes], notices.newest) == (5, 80, [True, False], "")


def test_a_rescue_keeps_all_progress(archive, paths, clock):
    keep_graded(archive, with_slips(2))
    give_answers(archive)()
    archive.database.close()
    before = progress_in(paths)
    paths.database.write_bytes(b"\xff" * 200 + paths.database.read_bytes()[200:])
    assert DailyLog(archive, archive).results(DAY) == [True] * 5
    assert progress_in(paths) == before


def test_mistakes_that_have_come_back_go_first_then_the_latest_matchs_then_those_of_a_lost_match(archive, paths, clock):
    lost, tried, older, latest = (keep_graded(archive, with_slips(count)).uid for count in (4, 1, 3, 2))
    sql(paths, "UPDATE mistakes SET match = NULL WHERE match = (SELECT id FROM matches WHERE uid = ?)", lost)
    sql(paths, "UPDATE mistakes SET due = 5 WHERE match = (SELECT id FROM matches WHERE uid = ?)", tried)
    assert [each.uid for each in mistakes_of(archive).due] == [tried, *[latest] * 2, *[older] * 3, *[""] * 4]


def test_new_grades_reach_the_figures_without_every_match_being_read_again(archive, daily_log, monkeypatch):
    older, newer = Entry(with_slips(2)), Entry(with_slips(3))
    archive.save(older)
    archive.save(newer)
    practice = Practice(archive, daily_log, Worker(archive), archive)
    practice.watch(True)
    asked, read = [], Progress.own_matches
    monkeypatch.setattr(Progress, "own_matches", lambda kept, uid=None: asked.append(uid) or read(kept, uid))
    archive.keep_grades(older, list(grade_turns(older.match)))
    assert ([match.slips for match in practice.own], asked) == ([None, 2], [older.uid])
    practice.watch(False)


def test_a_match_whose_mistakes_a_rescue_lost_is_due_for_grading(archive, paths):
    keep_graded(archive, with_slips(2))
    archive.database.close()
    paths.database.write_bytes(b"\xff" * 200 + paths.database.read_bytes()[200:].replace(b'"position"', b'"pos\0tion"'))
    assert [match.slips for match in archive.progress(Progress.own_matches, [])] == [None]


@pytest.mark.parametrize("due", [2**63 - 1, 10**12])
def test_a_mistake_that_is_due_impossibly_far_off_is_due_now(archive, paths, clock, due):
    keep_graded(archive, with_slips(1))
    sql(paths, "UPDATE mistakes SET due = ?", due)
    assert mistakes_of(archive).outlook == Outlook(due=1)


@pytest.mark.parametrize(
    "damage",
    [
        "puzzle = 'junk'",
        "puzzle = replace(puzzle, 'tactician', 'chess')",
        "puzzle = json_set(puzzle, '$.position.marks[0]', 1 << 40)",
        "puzzle = json_set(puzzle, '$.roll[0]', 9)",
        "played = -1",
        "turn = 'x'",
    ],
)
def test_a_damaged_mistake_is_left_out(archive, paths, damage):
    keep_graded(archive, with_slips(1))
    sql(paths, f"UPDATE mistakes SET {damage}")
    assert (mistakes_of(archive).due, mistakes_of(archive).outlook.due) == ([], 0)


@pytest.mark.parametrize("card", ["{", "[]", '{"state": 2}'])
def test_a_damaged_card_starts_afresh(archive, paths, clock, card):
    keep_graded(archive, with_slips(1))
    sql(paths, "UPDATE mistakes SET card = ?", card)
    mistakes = mistakes_of(archive)
    assert mistakes.keep(mistakes.due[0], False).due == clock.now.timestamp() + 600


def test_an_old_database_that_cannot_be_upgraded_reads_as_having_no_progress(archive, paths, notices, monkeypatch):
    format_1(paths, [with_slips(1)])
    with hampered(monkeypatch, "read-only"):
        assert (DailyLog(archive, archive).results(DAY), mistakes_of(archive).outlook) == ([None] * 5, Outlook())
        assert ([match.slips for match in archive.progress(Progress.own_matches, [])], notices.newest) == ([None], "")
