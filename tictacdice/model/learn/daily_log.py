"""The answers to each day's five, and the streak."""

from datetime import date, datetime, timedelta

from PySide6.QtCore import QObject, Signal

from tictacdice.engine.daily import FIRST_DAY, PER_DAY
from tictacdice.model.learn.clock import AHEAD_AT_MOST
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.progress import DailyAnswer, Progress

_ACROSS_THE_DATE_LINE = timedelta(hours=12)


class DailyLog(QObject):
    changed = Signal()

    def __init__(self, archive: Archive, parent: QObject) -> None:
        super().__init__(parent)
        archive.database.reloaded.connect(self._save_again)
        self._archive = archive
        self._days: dict[date, dict[int, DailyAnswer]] = {}
        self.reload()

    def reload(self) -> None:
        """Forgets nothing, so a database that cannot be read just now gives no second try."""
        for answer in self._archive.progress(Progress.daily_answers, list[DailyAnswer]()):
            self._note(answer)
        self.changed.emit()

    def keep(self, answer: DailyAnswer) -> None:
        self._note(answer)
        self._archive.keep_answers(answer)
        self.changed.emit()

    def answers(self, day: date) -> list[DailyAnswer | None]:
        return [self._days.get(day, {}).get(place) for place in range(PER_DAY)]

    def results(self, day: date) -> list[bool | None]:
        return [answer.solved if answer else None for answer in self.answers(day)]

    def wrong_answers(self) -> list[DailyAnswer]:
        """The latest day's first."""
        days = (answers for _, answers in sorted(self._days.items(), reverse=True))
        return [answer for answers in days for answer in answers.values() if not answer.solved]

    def span(self, today: date) -> tuple[date, date]:
        """The first and last days that can be opened. A clock that was set back hides none that were played."""
        return min(date.fromordinal(FIRST_DAY), today, *self._days), max([today, *self._days])

    def can_open(self, day: date, today: date) -> bool:
        return day in self._days or min(date.fromordinal(FIRST_DAY), today) <= day <= today

    def nearest_open(self, wanted: date, start: date, today: date) -> date:
        """The first day that can be opened on the way from `start` to `wanted` and beyond, or else the last."""
        first, last = self.span(today)
        wanted = min(max(wanted, first), last)
        while not self.can_open(wanted, today):
            wanted += timedelta(1 if wanted > start else -1)
        return wanted

    def streak(self, now: datetime) -> int:
        """Days in a row on which all five were tried. It stands until today is over. Days yet to come do not count."""
        runs: list[list[tuple[date, datetime]]] = []
        for day, answers in sorted(self._days.items()):
            if sum(answer.on_time for answer in answers.values()) == PER_DAY and day - now.date() <= AHEAD_AT_MOST:
                kept = day, answers[0].answered_at
                if runs and _follows(*runs[-1][-1], *kept):
                    runs[-1].append(kept)
                else:
                    runs.append([kept])
        return max((len(run) for run in runs if _follows(*run[-1], now.date(), now)), default=0)

    def _save_again(self) -> None:
        """A rescue may have lost answers that are still known here."""
        if known := [answer for day in self._days.values() for answer in day.values()]:
            self._archive.keep_answers(*known)
        self.reload()

    def _note(self, answer: DailyAnswer) -> None:
        self._days.setdefault(answer.day, {})[answer.place] = answer


def _follows(day: date, moment: datetime, next_day: date, next_moment: datetime) -> bool:
    """Whether no day was missed in between. A traveller who crosses the date line may never see one."""
    shift = moment - moment.replace(tzinfo=next_moment.tzinfo)
    return (next_day - day).days <= 1 + (shift >= _ACROSS_THE_DATE_LINE)
