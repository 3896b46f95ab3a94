from itertools import pairwise

import pytest

from tests.support.archives import WIN
from tests.support.long_matches import longest_match
from tictacdice.engine.review import grade_turns, stakes_of
from tictacdice.model.analysis.reviewer import Reviewer
from tictacdice.model.analysis.worker import Priority, Worker
from tictacdice.model.storage.progress import Progress
from tictacdice.model.storage.rows import Entry


@pytest.fixture
def reviewer(archive):
    worker = Worker()
    yield Reviewer(worker, archive, Priority.REVIEW, worker)
    worker.stop()


def test_the_longest_record_is_graded_in_small_steps_into_one_list(reviewer, qtbot):
    match, sizes = longest_match(), [0]
    reviewer.progressed.connect(lambda: sizes.append(len(reviewer.grades)))
    reviewer.start(Entry(match))
    grades = reviewer.grades
    qtbot.waitUntil(lambda: reviewer.done, timeout=30_000)
    assert reviewer.grades is grades
    assert grades == list(grade_turns(match))
    assert max(later - earlier for earlier, later in pairwise(sizes)) <= 40


def test_the_grades_of_a_finished_match_are_kept(reviewer, archive, qtbot):
    archive.save_open(entry := Entry(WIN))
    with qtbot.waitSignal(archive.graded, timeout=30_000):
        reviewer.start(entry)
    assert archive.progress(Progress.own_matches, [])[0].lost == stakes_of(0, reviewer.grades).lost


def test_grades_are_not_kept_for_a_match_that_has_changed_meanwhile(reviewer, archive, qtbot):
    archive.save_open(entry := Entry(WIN.first_turns(4)))
    reviewer.start(entry)
    archive.save_open(Entry(WIN, entry.uid), entry)
    qtbot.waitUntil(lambda: reviewer.done, timeout=30_000)
    assert archive.progress(Progress.own_matches, [])[0].lost is None


def test_reviewing_a_match_that_is_not_stored_makes_no_database(reviewer, paths, qtbot):
    reviewer.start(Entry(WIN))
    qtbot.waitUntil(lambda: reviewer.done, timeout=30_000)
    assert not paths.database.exists()
