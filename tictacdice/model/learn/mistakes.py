"""The player's own slips, which come back at growing intervals until they are learnt."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta

from msgspec.structs import replace

from tictacdice.model.learn import clock
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.progress import Mistake, Outlook, Rescheduled, read_puzzle

SECOND_TRY = timedelta(minutes=10)
_LEARNT = timedelta(days=30)
"""A position that could wait this long is learnt. That takes three right answers, if none was wrong."""
_AT_ONCE = 50


class Mistakes:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self.outlook = Outlook()
        self.due: list[Mistake] = []
        """The first few of those that `outlook` counts."""

    def reload(self) -> None:
        now = int(clock.now().timestamp())
        found = self._archive.progress(lambda stored: (stored.outlook(now), stored.due_mistakes(now, _AT_ONCE)), None)
        if found or self._archive.database.readable:
            self.outlook, due = found or (Outlook(), [])
            self.due = [mistake for mistake in due if _is_sound(mistake)]
            if len(due) < _AT_ONCE:
                positions = len({mistake.puzzle for mistake in self.due})
                self.outlook = replace(self.outlook, due=positions)

    def keep(self, mistake: Mistake, solved: bool) -> Rescheduled:
        answer = _rescheduled(mistake, solved, clock.now())
        self.due = [other for other in self.due if other.puzzle != mistake.puzzle]
        self.outlook = replace(self.outlook, due=max(0, self.outlook.due - 1))
        self._archive.keep_answers(answer)
        return answer


def _is_sound(mistake: Mistake) -> bool:
    puzzle = read_puzzle(mistake.puzzle)
    moves = puzzle.rules.moves(puzzle.position, puzzle.roll) if puzzle else ()
    return len(moves) > 1 and mistake.played in moves


def _rescheduled(mistake: Mistake, solved: bool, now: datetime) -> Rescheduled:
    from fsrs import Card, Rating, Scheduler

    scheduler = Scheduler(learning_steps=[SECOND_TRY], relearning_steps=[SECOND_TRY], enable_fuzzing=False)
    rating, moment = Rating.Good if solved else Rating.Again, now.astimezone(UTC)
    card, _ = scheduler.review_card(Card(card_id=0), rating, moment)
    # A card that is new or damaged starts afresh.
    with suppress(ValueError, KeyError, TypeError, ArithmeticError, AssertionError):
        card, _ = scheduler.review_card(Card.from_json(mistake.card), rating, moment)
    wait = card.due - moment
    due = now + wait if wait < timedelta(days=1) else clock.start_of_day(now + wait)
    return Rescheduled(mistake.puzzle, None if wait >= _LEARNT else int(due.timestamp()), card.to_json())
