"""`tictacdice backup` and `tictacdice restore`"""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import asdict
from tqdm import tqdm

from tictacdice.cli.failure import Failure, complain
from tictacdice.model.backup.contents import BackupError, Report
from tictacdice.model.backup.restoring import restore_backup
from tictacdice.model.backup.writing import write_backup
from tictacdice.model.messages.notices import Notices
from tictacdice.model.storage.merge import Tally
from tictacdice.model.storage.paths import Paths
from tictacdice.model.storage.settings import Settings
from tictacdice.ui.desktop.instance import window_is_open


def back_up(options: Namespace) -> None:
    with _progress() as report:
        tally = write_backup(Paths.of_user(), options.file, report)
    print(f"Backed up {_counts(tally)}.{' Keep the file private: it holds their keys.' * bool(tally.friendships)}")
    if tally.left_out:
        complain(f"Left out {_number(tally.left_out, 'damaged row', 'damaged rows')}.")


def restore(options: Namespace) -> None:
    paths, notices = Paths.of_user(), Notices()
    if window_is_open(paths.database.parent):
        raise Failure("The window is open, so close it first, or choose Restore in its Game menu.")
    with _progress() as report:
        tally, values = restore_backup(paths, options.file, report)
    print(f"Restored {_counts(tally)}.")
    if values:
        Settings(paths.settings, notices).note(**asdict(values))
    if notices.newest:
        complain(notices.newest)


@contextmanager
def _progress() -> Iterator[Report]:
    try:
        with tqdm(total=1, bar_format="{percentage:3.0f}%|{bar}| {remaining}", disable=None, leave=False) as bar:
            yield lambda done: bar.update(done - bar.n)
    except BackupError as error:
        raise Failure(str(error)) from error


def _counts(tally: Tally) -> str:
    players, matches = _number(tally.players, "player", "players"), _number(tally.matches, "match", "matches")
    answers, friends = _number(tally.answers, "answer", "answers"), _number(tally.friendships, "friend", "friends")
    return f"{players}, {matches}, {answers} and {friends}"


def _number(count: int, one: str, many: str) -> str:
    return f"{count} {one if count == 1 else many}"
