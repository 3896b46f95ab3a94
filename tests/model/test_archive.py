"""Counts, lists and grades of a database that works."""

import msgspec
import pytest
from msgspec.structs import replace

from tests.support.archives import DRAW, LOSS, WIN, counts_of, emissions, feats, flawless_match, opened, streaks
from tests.support.databases import seated, sql
from tests.support.matches import InProgress, example, fill, played, stored
from tictacdice.engine.feats import Feat, feats_of
from tictacdice.engine.match import Match
from tictacdice.engine.record import MAX_BYTES
from tictacdice.engine.review import account_for, grade_turns, stakes_of
from tictacdice.model.storage.open_matches import OpenMatches
from tictacdice.model.storage.progress import Progress
from tictacdice.model.storage.result_table import ResultTable
from tictacdice.model.storage.rows import Entry
from tictacdice.model.storage.statistics import Counts, Rivalry


def test_counts_are_per_game_and_opponent(archive, paths):
    others = [played("dice"), played("tactician", opponent="perfect"), played("tactician-3x3")]
    fill(paths, map(Entry, [WIN, WIN, LOSS, DRAW, WIN.assisted(), WIN.first_turns(2), *others]))
    fill(paths, [Entry(WIN, imported=True), InProgress(LOSS.first_turns(3))])
    assert archive.counts(Entry(WIN)) == Counts(3, 1, 1, 1, with_help=1)


def test_two_people_are_counted_as_a_pair_in_either_seat(archive, paths):
    def between(*names):
        return played("tactician", WIN.record.seed, opponent="human", names=names)

    odd = "x'); DROP TABLE matches; --"
    fill(paths, map(Entry, [between(odd, "Bo"), between(odd, "Bo"), between("Bo", odd), between("Bo", "Cy")]))
    assert archive.counts(Entry(between(odd, "Bo"))) == Counts(2, 1)
    assert archive.counts(Entry(between("Bo", odd))) == Counts(1, 2)


def test_a_reset_deletes_no_match_and_spares_other_counts(archive, paths):
    dice = played("dice")
    fill(paths, map(Entry, [WIN, LOSS, dice]))
    archive.reset_counts(Entry(WIN))
    assert archive.counts(Entry(WIN)) == Counts()
    assert archive.counts(Entry(dice)).finished == 1
    assert len(stored(paths)) == 3


def test_statistics_leave_out_an_imported_match(archive, paths):
    matches = [WIN, WIN, WIN, LOSS, WIN, LOSS.assisted(), WIN]
    fill(paths, [*map(Entry, matches), Entry(LOSS, imported=True)])
    assert counts_of(archive) == Counts(5, 2, with_help=1)
    assert streaks(archive) == (1, 3)
    sixes = sum(turn.roll == (6,) and turn.player == 1 for match in matches for turn in match.turns)
    assert archive.rolls("tactician").seen[1][5] == sixes > 0


def test_dice_totals_are_counted_against_their_chances(archive, paths):
    fill(paths, [Entry(example("dice"), seats=(1, None))])
    counts = archive.rolls("dice")
    assert counts.chances[7] == 1 / 6
    assert counts.seen[0] == [sum(sum(t.roll) == n and t.player == 0 for t in example().turns) for n in range(2, 13)]


def test_a_file_is_stored_once_even_after_playing_on(archive, paths):
    begun = WIN.first_turns(3)
    entry = archive.add(begun)
    archive.save_open(replace(entry, match=WIN), entry)
    assert archive.add(begun).uid == archive.add(WIN).uid == entry.uid
    assert stored(paths) == [WIN]
    assert archive.counts(Entry(WIN)) == Counts()


def test_two_copies_lose_nothing_and_count_once(archive, paths, notices):
    begun = WIN.first_turns(2)
    other_way = begun.play(begun.seeded_roll(), begun.rules.moves(begun.position, begun.seeded_roll())[-1])
    assert other_way != WIN.first_turns(3)
    fill(paths, [entry := InProgress(begun)])
    with opened(paths, notices) as other:
        mine, theirs = OpenMatches(archive), OpenMatches(other)
        mine.save(WIN.first_turns(3), ())
        theirs.save(other_way, ())
        mine.save(WIN, ())
        theirs.save(further := other_way.play(*next_turn(other_way)), ())
    assert further in stored(paths)
    assert (len(stored(paths)), archive.load(entry.uid).match) == (2, WIN)
    assert (archive.counts(entry), theirs.entry.uid) == (Counts(1), entry.uid)


def next_turn(match):
    return match.seeded_roll(), match.rules.moves(match.position, match.seeded_roll())[0]


def test_one_bad_row_does_not_cost_the_others(archive, paths, notices, cli):
    fill(
        paths,
        [
            Entry(WIN),
            Entry(LOSS),
            InProgress(played("dice", turns=2)),
            InProgress(DRAW.first_turns(2)),
        ],
    )
    sql(paths, "UPDATE matches SET record = x'ff00' WHERE id = 4")
    sql(paths, "UPDATE sides SET rolls = 'no', name = CAST(x'ff' AS TEXT) WHERE match = 4")
    sql(paths, "UPDATE matches SET winner = 'what' WHERE id = 2")
    assert [entry.match.record.game for entry in archive.in_progress()] == ["dice"]
    assert "damaged" in notices.newest
    assert len(archive.summaries()) == 3
    assert sum(archive.rolls("tactician").seen[0]) > 0
    status, out, err = cli("history")
    assert (status, len(out.splitlines()), err) == (0, 3, "Left out 2 of the 4 stored matches as damaged.\n")


def test_a_damaged_copy_of_a_file_is_made_good_once(archive, paths):
    archive.add(WIN)
    sql(paths, "UPDATE matches SET record = 'no'")
    assert archive.add(WIN).uid == archive.add(WIN).uid
    assert len(archive.summaries()) == 2


def test_a_record_that_outgrows_the_limit_for_files_is_stored_once_and_loads(archive, paths, notices):
    huge = Match.replay(replace(WIN.record, started="x" * MAX_BYTES))
    assert archive.add(huge).uid == archive.add(huge).uid
    assert (stored(paths), notices.newest) == ([huge], "")


def test_finding_stores_nothing(archive, paths):
    assert archive.find(WIN) is None
    assert not paths.database.parent.exists()
    entry = archive.add(WIN)
    assert archive.find(WIN.assisted()).uid == entry.uid


def test_a_shown_roll_is_kept_beside_the_record_until_it_is_played(archive, paths):
    entry = InProgress(Match.replay(replace(played(turns=2).record, seed=None)))
    for roll in ((), (3, 5), (6, 1), ()):
        archive.save_open(replace(entry, shown_roll=roll))
        assert archive.load(entry.uid).shown_roll == roll
        assert stored(paths) == [entry.match]


@pytest.mark.parametrize("text", ["[7]", "[1,7]", "[1,2,3]", "[1]", "x1", "[٣,٣]", b"12", "null", 1.5])
def test_a_shown_roll_that_no_dice_give_is_dropped(archive, paths, text):
    archive.save_open(Entry(Match.replay(replace(played(turns=2).record, seed=None))))
    sql(paths, "UPDATE matches SET shown_roll = ?", text)
    assert archive.in_progress()[0].shown_roll == ()


def test_a_shown_roll_must_be_the_seeds(archive):
    match = WIN.first_turns(2)
    (due,) = match.seeded_roll()
    for roll, kept in (((due,), (due,)), ((due % 6 + 1,), ())):
        archive.save_open(Entry(match, shown_roll=roll))
        assert archive.in_progress()[0].shown_roll == kept


def test_changes_are_announced_but_not_turns_or_rolls(archive):
    matches, seen, entry = OpenMatches(archive), emissions(archive.changed), Entry(WIN.first_turns(1))

    def announced(change, *what):
        seen.clear()
        change(*what)
        return len(seen)

    assert announced(matches.open, entry)
    assert not announced(matches.save, WIN.first_turns(2), ())
    assert not announced(matches.save, WIN.first_turns(2), WIN.first_turns(2).seeded_roll())
    assert announced(matches.open, Entry(LOSS.first_turns(0)))
    assert announced(matches.open, archive.load(entry.uid))
    assert announced(matches.mark_helped, entry)
    assert announced(matches.save, WIN.assisted(), ())
    for change, what in ((archive.add, LOSS), (archive.reset_counts, entry), (archive.delete, entry.uid)):
        assert announced(change, what)


def test_a_reset_spares_the_match_in_progress_and_one_that_is_taken_up_again(archive, paths):
    fill(paths, [left := Entry(WIN.first_turns(2)), Entry(WIN), InProgress(LOSS.first_turns(2))])
    matches = OpenMatches(archive)
    archive.reset_counts(left)
    matches.save(LOSS, ())
    left = matches.mark_helped(left)
    assert archive.counts(left) == counts_of(archive) == Counts(0, 1)
    matches.open(left)
    matches.save(WIN.assisted(), ())
    assert archive.counts(left) == counts_of(archive) == Counts(1, 1, with_help=1)


def test_runs_go_by_the_order_of_ending_and_walking_out_ends_one(archive):
    matches = OpenMatches(archive)

    def play(entry, to):
        matches.open(entry)
        matches.save(to, ())
        return streaks(archive)

    play(unmoved := Entry(LOSS.first_turns(0)), LOSS.first_turns(0))
    matches.save(unmoved.match, unmoved.match.seeded_roll())
    assert [play(Entry(WIN.first_turns(0)), WIN) for _ in range(2)] == [(1, 1), (2, 2)]
    assert play(walked_out := Entry(WIN.first_turns(0)), WIN.first_turns(6)) == (2, 2)
    assert play(Entry(WIN.first_turns(0)), WIN) == (1, 2)
    assert play(archive.load(walked_out.uid), WIN) == (2, 2)
    # It began first of all, but ends last.
    assert play(archive.load(unmoved.uid), LOSS) == (0, 2)


@pytest.mark.parametrize(
    ("started", "place"), [("2001-02-03T04:05:06+01:00", 1), ("2001-02-03", 1), ("soon", 0), ("now", 0), (None, 0)]
)
def test_an_imported_match_is_listed_at_the_time_of_its_play(archive, paths, started, place):
    fill(paths, [Entry(LOSS)])
    imported = archive.add(Match.replay(replace(WIN.record, started=started)))
    assert archive.summaries()[place].uid == imported.uid
    assert (archive.summaries()[place].played_at == started) == bool(place)
    assert stored(paths)[place] == imported.match


@pytest.mark.parametrize(
    ("matches", "runs"),
    [([WIN, WIN, LOSS.assisted()], (0, 2)), ([WIN, WIN.assisted(), WIN], (2, 2)), ([WIN, DRAW, WIN], (1, 1))],
)
def test_an_assisted_loss_ends_a_run_and_an_assisted_win_adds_nothing(archive, paths, matches, runs):
    fill(paths, map(Entry, matches))
    assert streaks(archive) == runs


def test_only_matches_that_a_player_sat_at_to_the_end_are_their_own(archive, paths):
    people = seated(WIN, "human", "human")
    wanted = [Entry(people, seats=(None, 1)), Entry(WIN)]
    others = [Entry(people), Entry(WIN, imported=True), Entry(WIN, by_guest=True), Entry(WIN.first_turns(2))]
    fill(paths, [*reversed(wanted), *others])
    assert [match.uid for match in archive.progress(Progress.own_matches, [])] == [each.uid for each in wanted]
    assert (len(archive.summaries()), counts_of(archive)) == (6, Counts(1, 1, unfinished=1))


def test_figures_take_the_persons_side_and_leave_out_two_computers(archive, paths):
    second, computers = seated(LOSS, "alden", "human"), seated(WIN, "perfect", "alden")
    people = seated(WIN, "human", "human")
    fill(paths, map(Entry, [people, WIN, computers, second]))
    summaries = archive.summaries()
    seats = [(s.you, s.opponent, len(s.people_here) == 2, s.outcome.winner) for s in summaries]
    assert seats == [
        (1, "alden", False, 1),
        (None, "alden", False, 0),
        (0, "alden", False, 0),
        (None, "human", True, 0),
    ]
    assert archive.counts(Entry(WIN)) == archive.counts(Entry(second)) == counts_of(archive) == Counts(2)
    assert archive.counts(Entry(computers)) == Counts()
    assert streaks(archive) == (2, 2)
    assert len(archive.progress(Progress.own_matches, [])) == 2
    own = [turn.roll[0] for match, side in ((second, 1), (WIN, 0)) for turn in match.turns if turn.player == side]
    assert archive.rolls("tactician").seen[0] == [own.count(face) for face in range(1, 7)]


def test_a_summary_has_the_whole_outcome(archive, paths):
    matches = [played("dice-shuffled"), played("dice"), DRAW]
    fill(paths, map(Entry, matches))
    assert [summary.outcome for summary in archive.summaries()] == [match.outcome for match in reversed(matches)]


def test_feats_are_earned_without_help_against_anyone(archive, paths):
    won = seated(LOSS, "perfect", "human")
    fill(paths, map(Entry, [seated(WIN, "human", "human"), seated(WIN, "alden", "perfect"), won.assisted()]))
    assert feats(archive) == set()
    fill(paths, [Entry(won)])
    assert feats(archive) == {earned.feat for earned in feats_of(won, 1)} == {Feat.GIANT_KILLER}
    people = next(m for n in range(99) if feats_of(m := played(seed=str(n), opponent="human"), 1))
    fill(paths, [Entry(people, seats=(None, 1))])
    assert feats(archive) == {Feat.GIANT_KILLER, *(earned.feat for earned in feats_of(people, 1))}


def shared_between(paths, *matches):
    fill(paths, [])
    sql(paths, "INSERT INTO players (id, name) VALUES (2, 'Bo')")
    fill(paths, entries := [Entry(seated(match, "human", "human"), seats=(1, 2)) for match in matches])
    return entries


def test_a_shared_match_counts_for_each_player_from_their_side(archive, paths):
    entry, *_ = shared_between(paths, WIN, WIN, LOSS)
    bo = archive.of_player(2)
    assert (counts_of(archive), counts_of(bo), streaks(archive), streaks(bo)) == (
        Counts(2, 1),
        Counts(1, 2),
        (0, 2),
        (1, 1),
    )
    assert archive.counts(entry) == bo.counts(entry) == Counts(2, 1)
    assert bo.results(ResultTable.rivalries, None) == [Rivalry(1, None, "human 0", 1, 2, 0)]
    archive.keep_grades(entry, grades := list(grade_turns(entry.match)))
    for side, own in enumerate((archive, bo)):
        assert own.results(lambda table: table.latest_stakes("tactician"), None) == [stakes_of(side, grades)]
    bo.reset_counts(entry)
    assert (bo.counts(entry), archive.counts(entry)) == (Counts(), Counts(2, 1))


def test_a_shared_match_that_one_player_deletes_stays_the_other_s(archive, paths):
    (entry,) = shared_between(paths, WIN)
    archive.keep_grades(entry, list(grade_turns(entry.match)))
    archive.delete(entry.uid)
    bo = archive.of_player(2)
    assert (archive.summaries(), counts_of(archive), counts_of(bo)) == ([], Counts(), Counts(0, 1))
    assert sql(paths, "SELECT DISTINCT player FROM mistakes") == [(2,)]
    bo.delete(entry.uid)
    assert [sql(paths, f"SELECT * FROM {table}") for table in ("matches", "sides", "mistakes")] == [[], [], []]


def test_grades_are_each_side_s_own_and_last_as_long_as_the_turns(archive, paths):
    def graded():
        return sql(paths, "SELECT lost, stake, given, received, slips FROM sides WHERE side = 1")[0]

    archive.save_open(entry := Entry(seated(WIN, "alden", "human")))
    grades, seen = list(grade_turns(entry.match)), emissions(archive.graded)
    archive.keep_grades(entry, grades[:-1])
    assert (set(graded()), seen) == ({None}, [])
    archive.keep_grades(entry, grades)
    archive.save(replace(entry, match=entry.match.assisted()))
    account = account_for(1, 0.5, grades)
    assert graded()[:4] == (*msgspec.structs.astuple(stakes_of(1, grades)), account.given, account.received)
    assert len(seen) == 1
    archive.save_open(replace(entry, match=entry.match.first_turns(3)), entry)
    assert set(graded()) == {None}


def test_grading_finds_a_flawless_match(archive):
    archive.save_open(entry := Entry(flawless_match()))
    assert Feat.FLAWLESS not in feats(archive)
    archive.keep_grades(entry, list(grade_turns(entry.match)))
    archive.save(entry)
    assert Feat.FLAWLESS in feats(archive)
