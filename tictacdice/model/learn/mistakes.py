"""The player's own slips, which come back at growing intervals until they are learnt."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta

from msgspec import Struct
from msgspec.structs import replace

from tictacdice.engine.match import Match
from tictacdice.model.learn import clock
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.progress import Mistake, Outlook, Rescheduled, read_puzzle

SECOND_TRY = timedelta(minutes=10)
_LEARNT = timedelta(days=30)
"""A position that could wait this long is learnt. That takes three right answers, if none was wrong."""
_AT_ONCE = 50
_DAY = timedelta(days=1)


class Origin(Struct, frozen=True):
    """The match that a position is from, and the side that slipped."""

    match: Match
    side: int


class Mistakes:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self.outlook = Outlook()
        self.due: list[Mistake] = []
        """The first few of those that `outlook` counts."""

    def reload(self) -> None:
        now = clock.now()
        times = int(now.timestamp()), int((now + clock.AHEAD_AT_MOST).timestamp())
        found = self._archive.progress(lambda kept: (kept.outlook(*times), kept.due_mistakes(*times, _AT_ONCE)), None)
        if found or self._archive.database.readable:
            self.outlook, due = found or (Outlook(), [])
            self.due = [mistake for mistake in due if _is_sound(mistake)]
            if len(due) < _AT_ONCE:
                positions = len({mistake.puzzle for mistake in self.due})
                self.outlook = replace(self.outlook, due=positions)

    def origin_of(self, mistake: Mistake) -> Origin | None:
        """None if the match cannot be read, as after a rescue that lost it."""
        entry = self._archive.load(mistake.uid)
        if entry is None or not 0 <= mistake.turn < len(entry.match.turns):
            return None
        return Origin(entry.match, entry.match.turns[mistake.turn].player)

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
    # A card that is new or damaged starts afresh, as does one from a clock that was ahead.
    with suppress(ValueError, KeyError, TypeError, ArithmeticError, AssertionError):
        known = Card.from_json(mistake.card)
        if known.last_review and known.last_review - moment <= clock.AHEAD_AT_MOST:
            if known.due - known.last_review >= _DAY:
                # fsrs counts whole 24 hours, but a wait of days ends at midnight.
                known.last_review = moment - (now.date() - known.last_review.astimezone(now.tzinfo).date())
            card, _ = scheduler.review_card(known, rating, moment)
    wait = card.due - moment
    due = int((now + wait).timestamp()) if wait < _DAY else clock.start_of(now.date() + wait)
    return Rescheduled(mistake.puzzle, None if wait >= _LEARNT else due, card.to_json())
