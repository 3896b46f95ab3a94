"""The player's local time."""

from datetime import date, datetime, timedelta, timezone

from PySide6.QtCore import QDate, QDateTime

AHEAD_AT_MOST = timedelta(days=2)
"""Travel can put what is stored this far in the future. Anything later comes from a clock that was wrong."""


def now() -> datetime:
    """Through Qt, which unlike Python notices a new time zone while the app runs."""
    moment = QDateTime.currentDateTime()
    return datetime.fromtimestamp(moment.toSecsSinceEpoch(), timezone(timedelta(seconds=moment.offsetFromUtc())))


def start_of(day: date) -> int:
    """In seconds since 1970. The clocks may change before then, so today's offset will not do."""
    return QDate(day.year, day.month, day.day).startOfDay().toSecsSinceEpoch()
