"""The sentences of Learn that more than one widget says, or that take some choosing."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import QDate, QLocale

from tictacdice import APP_NAME
from tictacdice.engine.ideas import Idea
from tictacdice.engine.opponents import PERSON
from tictacdice.model.learn import clock
from tictacdice.model.learn.mistakes import SECOND_TRY
from tictacdice.model.learn.performance import ENOUGH, FairScore
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.progress import Outlook
from tictacdice.model.storage.rows import FRIEND
from tictacdice.ui.words.ideas import words_of_lesson
from tictacdice.ui.words.titles import joined, opponent_title, percent, short_name, with_plain_digits

_DAY = 86_400


def long_date(day: date) -> str:
    return with_plain_digits(QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.LongFormat))


def score_of(results: Sequence[bool | None]) -> str:
    return tr("%n of 5 right.", "", results.count(True))


def streak_text(days: int) -> str:
    return tr("%n day(s) in a row", "", days) if days else ""


def shared_result(day: date, results: Sequence[bool | None], streak: int) -> str:
    """Tells nothing of the positions or the moves."""
    squares = "".join("✅" if solved else "⬜" for solved in results)
    lines = joined(APP_NAME, long_date(day)), f"{squares} {results.count(True)}/{len(results)}", streak_text(streak)
    return "\n".join(filter(None, lines))


def lesson_link(idea: Idea) -> str:
    return tr("Lesson: {idea}").format(idea=words_of_lesson(idea).name)


def comeback(due: int | None) -> str:
    """When a mistake that has just been tried is due again."""
    if due is None:
        return tr("You have learnt this one.")
    if days := _days_until(due):
        return tr("It comes back in %n day(s).", "", days)
    return tr("It comes back in a few minutes.")


def outlook_text(outlook: Outlook) -> str:
    learnt = tr("%n learnt.", "positions from the player's matches", outlook.learnt) if outlook.learnt else ""
    if outlook.due:
        sentence = tr("From your own matches, to try again.", "stands under a number of positions")
    elif outlook.next_due is None:
        sentence = tr("When you slip in a match, the position comes back here until you get it right.")
    elif days := _days_until(outlook.next_due):
        sentence = tr("All done. The next comes back in %n day(s).", "", days)
    else:
        sentence = tr("All done. The next comes back in a few minutes.")
    return f"{sentence} {learnt}".strip()


def fair_scores(scores: Sequence[FairScore]) -> str:
    if not scores:
        return ""
    lines = [tr("With average dice you would score:")]
    for each in scores:
        name = short_name(each.name) if each.opponent in (FRIEND, PERSON) else opponent_title(each.opponent)
        line = tr("Against {name}: {score}, give or take {margin}.")
        if each.matches < ENOUGH:
            line = tr("Against {name}: too few matches to tell.")
        lines.append(line.format(name=name, score=percent(each.score), margin=max(1, round(100 * each.margin))))
    return "\n".join(lines)


def _days_until(due: int) -> int:
    """A wait of days ends at midnight. One of the days may be an hour longer or shorter."""
    now = clock.now()
    soon = due - now.timestamp() <= SECOND_TRY.total_seconds()
    return 0 if soon else round((due - clock.start_of(now.date())) / _DAY)
