"""What the tests of storage share."""

from contextlib import closing, contextmanager

from tests.support.matches import played
from tictacdice.engine.feats import is_flawless
from tictacdice.engine.review import grade_turns
from tictacdice.model.messages.notices import Notices
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.database import Database
from tictacdice.model.storage.result_table import ResultTable
from tictacdice.model.storage.statistics import Runs

MATCHES = [played("tactician", str(seed)) for seed in range(40)]
WIN, LOSS, DRAW = (next(m for m in MATCHES if m.outcome.winner == winner) for winner in (0, 1, None))


def flawless_match():
    perfect = (played("tactician", str(seed), by="perfect") for seed in range(40))
    return next(match for match in perfect if is_flawless(0, list(grade_turns(match))))


@contextmanager
def opened(paths, notices=None, player=1):
    notices = notices or Notices()
    with closing(Database(paths, notices)) as database:
        yield Archive(database, notices, player)


def counts_of(archive, *filters):
    return archive.results(lambda table: table.counts(*filters), None)


def streaks(archive):
    runs = archive.results(ResultTable.runs, Runs())
    return runs.current, runs.longest


def feats(archive):
    return set(archive.results(ResultTable.feats, None))


def emissions(signal):
    seen = []
    signal.connect(lambda: seen.append(True))
    return seen
