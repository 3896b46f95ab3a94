"""Counts, lists and grades of a database that works."""

from contextlib import closing

import msgspec
import pytest
from msgspec.structs import replace

from tests.support.archives import DRAW, LOSS, WIN, emissions, flawless_match, live
from tests.support.databases import seated, sql
from tests.support.matches import example, fill, played, stored
from tictacdice.engine.feats import Feat, feats_of
from tictacdice.engine.match import Match
from tictacdice.engine.record import MAX_BYTES
from tictacdice.engine.review import account_for, grade_turns, stakes_of
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.progress import Progress
from tictacdice.model.storage.rows import FEAT_BITS, Entry
from tictacdice.model.storage.statistics import counts_of, roll_counts, streaks
from tictacdice.model.storage.store import Counts, Tally


def test_counts_are_per_game_and_opponent(archive, paths):
    others = [played("dice"), played("tactician", opponent="perfect"), played("tactician-3x3")]
    fill(paths, map(Entry, [WIN, WIN, LOSS, DRAW, WIN.assisted(), WIN.first_turns(2), *others]))
    fill(paths, [Entry(WIN, imported=True), Entry(LOSS.first_turns(3), in_progress=True)])
    assert archive.counts(WIN.record) == Counts(Tally(2, 1, 1, 1), Tally(1))


def test_two_people_are_counted_as_a_pair_in_either_seat(archive, paths):
    def between(*names):
        return played("tactician", WIN.record.seed, opponent="human", names=names)

    odd = "x'); DROP TABLE matches; --"
    fill(paths, map(Entry, [between(odd, "Bo"), between(odd, "Bo"), between("Bo", odd), between("Bo", "Cy")]))
    assert archive.counts(between(odd, "Bo").record).plain == Tally(2, 1)
    assert archive.counts(between("Bo", odd).record).plain == Tally(1, 2)


def test_a_reset_deletes_no_match_and_spares_other_counts(archive, paths):
    dice = played("dice")
    fill(paths, map(Entry, [WIN, LOSS, dice]))
    archive.reset_counts(WIN.record)
    assert archive.counts(WIN.record) == Counts()
    assert archive.counts(dice.record).plain.finished == 1
    assert len(stored(paths)) == 3


def test_statistics_come_from_the_summaries(archive, paths):
    matches = [WIN, WIN, WIN, LOSS, WIN, LOSS.assisted(), WIN]
    fill(paths, [*map(Entry, matches), Entry(LOSS, imported=True)])
    summaries = archive.summaries()
    assert counts_of(summaries) == Counts(Tally(5, 1), Tally(0, 1))
    assert streaks(summaries) == (1, 3)
    sixes = sum(turn.roll == (6,) and turn.player == 1 for match in matches for turn in match.turns)
    assert roll_counts(summaries, 1).seen[1][5] == sixes > 0


def test_dice_totals_are_counted_against_their_chances(archive, paths):
    fill(paths, [Entry(example("dice"))])
    counts = roll_counts(archive.summaries(), 2)
    assert counts.chances[7] == 1 / 6
    assert counts.seen[0] == [sum(sum(t.roll) == n and t.player == 0 for t in example().turns) for n in range(2, 13)]


def test_a_file_is_stored_once_even_after_playing_on(archive, paths):
    begun = WIN.first_turns(3)
    entry = archive.add(begun)
    entry.match = WIN
    archive.save(entry)
    assert archive.add(begun).uid == archive.add(WIN).uid == entry.uid
    assert stored(paths) == [WIN]
    assert archive.counts(WIN.record) == Counts()


def test_two_copies_lose_nothing_and_count_once(archive, paths, notices):
    fill(paths, [Entry(WIN.first_turns(2), in_progress=True)])
    with closing(Archive(paths.database, notices)) as other:
        (mine,), (theirs,) = archive.in_progress(), other.in_progress()
        for count in range(3, len(WIN.turns) + 1):
            for copy, entry in ((archive, mine), (other, theirs)):
                entry.match = WIN.first_turns(count)
                copy.save(entry)
    assert stored(paths) == [WIN, WIN]
    assert archive.counts(WIN.record) == Counts(Tally(1))


def test_one_bad_row_does_not_cost_the_others(archive, paths, notices, cli):
    fill(
        paths,
        [
            Entry(WIN),
            Entry(LOSS),
            Entry(played("dice", turns=2), in_progress=True),
            Entry(DRAW.first_turns(2), in_progress=True),
        ],
    )
    sql(paths, "UPDATE matches SET record = x'ff00', rolls = 'no' WHERE id = 4")
    sql(paths, "UPDATE matches SET result = 'what', name0 = CAST(x'ff' AS TEXT) WHERE id = 2")
    assert [entry.match.record.game for entry in archive.in_progress()] == ["dice"]
    assert "damaged" in notices.newest
    assert len(archive.summaries()) == 3
    assert sum(roll_counts(archive.summaries(), 1).seen[0]) > 0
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
    entry = live(Match.replay(replace(played(turns=2).record, seed=None)))
    for roll in ((), (3, 5), (6, 1), ()):
        entry.shown_roll = roll
        archive.save(entry)
        assert archive.load(entry.uid).shown_roll == roll
        assert stored(paths) == [entry.match]


@pytest.mark.parametrize("text", ["7", "17", "123", "1", "x1", "٣٣", b"12", None, 1.5])
def test_a_shown_roll_that_no_dice_give_is_dropped(archive, paths, text):
    archive.save(live(Match.replay(replace(played(turns=2).record, seed=None))))
    sql(paths, "UPDATE matches SET shown_roll = ?", text)
    assert archive.in_progress()[0].shown_roll == ()


def test_a_shown_roll_must_be_the_seeds(archive):
    match = WIN.first_turns(2)
    (due,) = match.seeded_roll()
    for roll, kept in (((due,), (due,)), ((due % 6 + 1,), ())):
        archive.save(live(match, shown_roll=roll))
        assert archive.in_progress()[0].shown_roll == kept


def test_changes_are_announced_but_not_turns_or_rolls(archive):
    entry, seen = live(WIN.first_turns(1)), emissions(archive.changed)

    def announced(**changes):
        seen.clear()
        for name, value in changes.items():
            setattr(entry, name, value)
        archive.save(entry)
        return len(seen)

    assert announced() == 1
    assert announced(match=WIN.first_turns(2)) == announced(shown_roll=entry.match.seeded_roll()) == 0
    assert announced(in_progress=False) == announced(in_progress=True) == 1
    archive.save(live(LOSS.first_turns(1)))
    assert announced() == 1
    assert announced(match=entry.match.assisted(), shown_roll=()) == announced(match=WIN.assisted()) == 1
    assert announced() == 0
    for change, what in ((archive.add, LOSS), (archive.reset_counts, WIN.record), (archive.delete, entry.uid)):
        seen.clear()
        change(what)
        assert len(seen) == 1


def test_a_reset_outlasts_reviewing_and_resuming_but_spares_the_match_in_progress(archive):
    left, going = Entry(LOSS.first_turns(2), begun=True), live(WIN.first_turns(2))
    archive.save(left)
    archive.save(going)
    archive.reset_counts(WIN.record)
    going.match = WIN
    archive.save(going)
    for match, in_progress in ((left.match.assisted(), False), (LOSS.first_turns(3), True), (LOSS, True)):
        left.match, left.in_progress = match, in_progress
        archive.save(left)
        assert archive.counts(WIN.record) == counts_of(archive.summaries()) == Counts(Tally(1))


@pytest.mark.parametrize(
    ("matches", "runs"),
    [([WIN, WIN, LOSS.assisted()], (0, 2)), ([WIN, WIN.assisted(), WIN], (2, 2)), ([WIN, DRAW, WIN], (1, 1))],
)
def test_an_assisted_loss_ends_a_run_and_an_assisted_win_adds_nothing(archive, paths, matches, runs):
    fill(paths, map(Entry, matches))
    assert streaks(archive.summaries()) == runs


def test_only_matches_that_one_person_played_to_the_end_here_are_their_own(archive, paths):
    wanted = Entry(WIN)
    fill(paths, [wanted, Entry(seated(WIN, "human", "human")), Entry(WIN, imported=True), Entry(WIN.first_turns(2))])
    assert [match.uid for match in archive.progress(Progress.own_matches)] == [wanted.uid]


def test_figures_take_the_persons_side_and_leave_out_two_computers(archive, paths):
    second, computers = seated(LOSS, "alden", "human"), seated(WIN, "perfect", "alden")
    people = seated(WIN, "human", "human")
    fill(paths, map(Entry, [people, WIN, computers, second]))
    summaries = archive.summaries()
    seats = [(s.you, s.opponent, s.two_people, s.outcome.winner) for s in summaries]
    assert seats == [
        (1, "alden", False, 1),
        (None, "alden", False, 0),
        (0, "alden", False, 0),
        (None, "human", True, 0),
    ]
    assert archive.counts(WIN.record) == archive.counts(second.record) == counts_of(summaries[:3]) == Counts(Tally(2))
    assert archive.counts(computers.record) == Counts()
    assert streaks(summaries[:3]) == (2, 2)
    assert len(archive.progress(Progress.own_matches)) == 2
    own = [sum(turn.player == 1 and turn.roll == (face,) for turn in second.turns) for face in range(1, 7)]
    assert roll_counts(summaries[:2], 1).seen[0] == own


def test_a_summary_has_the_whole_outcome(archive, paths):
    matches = [played("dice-shuffled"), played("dice"), DRAW]
    fill(paths, map(Entry, matches))
    assert [summary.outcome for summary in archive.summaries()] == [match.outcome for match in reversed(matches)]


def test_twins_share_a_seed(archive, paths):
    begun = WIN.first_turns(2)
    twins = [Entry(begun), Entry(played("dice", WIN.record.seed, turns=1))]
    others = [Entry(WIN), Entry(begun.assisted()), Entry(begun, imported=True), Entry(LOSS.first_turns(2))]
    fill(paths, [*twins, *others])
    archive.save(going := live(begun))
    found = archive.unfinished_twins(WIN.assisted())
    assert {entry.uid for entry in found} == {entry.uid for entry in (*twins, going)}
    assert going in found


def test_twins_with_real_dice_share_their_game_players_and_start(archive, paths):
    def real(match, started="2027-01-31T10:00:00"):
        return Match.replay(replace(match.first_turns(2).record, seed=None, started=started))

    twin, undated = Entry(real(WIN)), Entry(real(WIN, None))
    others = [real(WIN, "later"), real(played("dice")), real(seated(WIN, "human", "perfect")), WIN.first_turns(2)]
    fill(paths, [twin, undated, *map(Entry, others)])
    assert [entry.uid for entry in archive.unfinished_twins(real(LOSS))] == [twin.uid]
    assert [entry.uid for entry in archive.unfinished_twins(undated.match)] == [undated.uid]


def test_feats_are_for_an_unassisted_person_against_a_computer(archive, paths):
    won = seated(LOSS, "perfect", "human")
    fill(paths, map(Entry, [seated(WIN, "human", "human"), seated(WIN, "alden", "perfect"), won.assisted(), won]))
    earned = {earned.feat for earned in feats_of(won, 1)}
    assert Feat.GIANT_KILLER in earned
    bits = sum(1 << place for place, feat in enumerate(Feat) if feat in earned)
    assert [summary.feats for summary in archive.summaries()] == [bits, 0, 0, 0]


def test_grades_are_the_home_sides_and_last_as_long_as_the_turns(archive):
    entry = live(seated(WIN, "alden", "human"))
    archive.save(entry)
    grades, seen = list(grade_turns(entry.match)), emissions(archive.graded)
    archive.keep_grades(entry, grades[:-1])
    assert (archive.summaries()[0].lost, seen) == (None, [])
    archive.keep_grades(entry, grades)
    archive.save(entry)
    entry.match = entry.match.assisted()
    archive.save(entry)
    (summary,), account = archive.summaries(), account_for(1, 0.5, grades)
    assert (summary.lost, summary.stake) == msgspec.structs.astuple(stakes_of(1, grades))
    assert (summary.given, summary.received) == (account.given, account.received)
    assert len(seen) == 1
    entry.match = entry.match.first_turns(3)
    archive.save(entry)
    (summary,) = archive.summaries()
    assert {summary.slips, summary.lost, summary.stake, summary.given, summary.received} == {None}


def test_grading_finds_a_flawless_match(archive):
    entry = live(flawless_match())
    archive.save(entry)
    assert not archive.summaries()[0].feats & FEAT_BITS[Feat.FLAWLESS]
    archive.keep_grades(entry, list(grade_turns(entry.match)))
    entry.match, entry.in_progress = Match.replay(entry.match.record), False
    archive.save(entry)
    assert archive.summaries()[0].feats & FEAT_BITS[Feat.FLAWLESS]
