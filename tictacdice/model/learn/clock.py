"""The player's local time."""

from datetime import datetime, timedelta, timezone

from PySide6.QtCore import QDateTime


def now() -> datetime:
    """Through Qt, which unlike Python notices a new time zone while the app runs."""
    moment = QDateTime.currentDateTime()
    return datetime.fromtimestamp(moment.toSecsSinceEpoch(), timezone(timedelta(seconds=moment.offsetFromUtc())))


def start_of_day(moment: datetime) -> datetime:
    return moment.replace(hour=0, minute=0, second=0, microsecond=0)
