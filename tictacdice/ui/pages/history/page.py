"""Every stored match, and figures about those that pass the filters."""

from functools import partial
from typing import get_args

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QShowEvent

from tictacdice.engine.games import GAMES
from tictacdice.engine.review import loss_per_move
from tictacdice.model.analysis.reviewer import Reviewer
from tictacdice.model.analysis.worker import Priority
from tictacdice.model.launch_request import OpponentKind
from tictacdice.model.messages.notices import Topic
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.rows import Entry, Summary
from tictacdice.model.storage.statistics import counts_of, gradable, roll_counts, streaks
from tictacdice.ui.pages.history.charts import LossChart, RollsChart
from tictacdice.ui.pages.history.match_list import MatchList, describe
from tictacdice.ui.play.titles import counted_apart, opponent_title, short_game_title
from tictacdice.ui.shell.navigator import Navigator
from tictacdice.ui.shell.record_dialogs import export_record
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, Share, columns, place_all, rows
from tictacdice.ui.widgets.button import PRESS_KEYS, Button, Segments
from tictacdice.ui.widgets.charts import Figure
from tictacdice.ui.widgets.dialogs import ask, ask_before_leaving
from tictacdice.ui.widgets.label import Label
from tictacdice.ui.widgets.repeats import is_held
from tictacdice.ui.widgets.scrolling import ScrollingPage
from tictacdice.ui.widgets.text import CENTRE

_GRADED_MATCHES = 50


class HistoryPage(ScrollingPage):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator.host, tr("History"))
        self._navigator, self._session = navigator, navigator.session
        body, everything = self.content, ("", tr("All"))
        self.game = Segments(body, tr("Game"), [everything, *((game, short_game_title(game)) for game in GAMES)])
        kinds = [(kind, opponent_title(kind)) for kind in get_args(OpponentKind)]
        self.opponent = Segments(body, tr("Opponent"), [everything, *kinds])
        self.matches = MatchList(body)
        self.styled.append(self.matches)
        self._empty = Label(body, 15, dim=True, wrap=True)
        self._empty.setText(tr("No matches here yet. Each is stored from its first roll."))
        self._empty.align = CENTRE
        labels = tr("Resume"), tr("Review"), tr("Export"), tr("Delete")
        self.buttons = self.resume, self.review, self.export, self.delete = [
            Button(body, label, size=14) for label in labels
        ]
        self.results, self.streak = Figure(body), Figure(body)
        self.losses, self.rolls = LossChart(body), RollsChart(body)

        self._all: list[Summary] = []
        self._charted: list[Summary] = []
        self._graded: dict[str, float | None] = {}
        self._grader = Reviewer(self._session.worker, self._session.archive, Priority.BACKGROUND, self)
        self._grader.progressed.connect(self._take_grade)
        for segments in (self.game, self.opponent):
            segments.chosen.connect(self._filter_afresh)
        self.matches.selectionModel().currentChanged.connect(self._offer_actions)
        self.matches.doubleClicked.connect(self._review)
        for button, slot in zip(self.buttons, (self._resume, self._review, self._export, self._delete), strict=True):
            button.clicked.connect(slot)
        self._session.archive.changed.connect(self._reload)

    def showEvent(self, event: QShowEvent) -> None:
        known, self._all = self._all, self._session.archive.summaries()
        same_matches = [s.uid for s in known[:1]] == [s.uid for s in self._all[:1]]
        self._filter(self.matches.currentIndex().row() if same_matches else 0)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.matches.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        self._grader.cancel()

    def take_key(self, event: QKeyEvent) -> bool:
        if event.key() not in (*PRESS_KEYS, Qt.Key.Key_Delete):
            return super().take_key(event)
        if not is_held(event):
            default = self.resume if self.resume.primary else self.review
            (self.delete if event.key() == Qt.Key.Key_Delete else default).click()
        return True

    def read_out(self) -> str:
        return ". ".join(widget.text() for widget in (self.results, self.streak, self.losses, self.rolls))

    def needed_height(self) -> float:
        return sum(self._narrow_heights()) + 6 * look.gap if look.narrow else look.line(440)

    def arrange_content(self, box: QRectF) -> None:
        gap = look.gap if look.narrow else look.gap * 0.75
        if look.narrow:
            game, opponent, matches, buttons, figures, losses, rolls = rows(box, self._narrow_heights(), gap)
        else:
            left, right = columns(box, [REST, Share(1.1)], look.gap)
            game, opponent, matches, buttons = rows(left, [look.target, look.target, REST, look.target], look.px(8))
            figures, losses, rolls = rows(right, [look.line(100), REST, REST], gap)
        widgets = (self.game, self.opponent, self.matches, self._empty, self.losses, self.rolls)
        place_all(widgets, (game, opponent, matches, matches.adjusted(20, 0, -20, 0), losses, rolls))
        place_all(self.buttons, columns(buttons, [REST] * 4, look.px(8)))
        place_all((self.results, self.streak), columns(figures, [Share(1.5), REST], gap))
        self.matches.doItemsLayout()

    def _narrow_heights(self) -> list[float]:
        return [
            look.target,
            look.target,
            look.line(290),
            look.target,
            look.line(104),
            look.line(190),
            look.line(190),
        ]

    def _reload(self) -> None:
        if self.isVisible():
            row = self.matches.currentIndex().row()
            self._all = self._session.archive.summaries()
            self._filter(row)

    def _filter_afresh(self) -> None:
        self._filter(0)

    def _filter(self, row: int) -> None:
        game, opponent = self.game.value, self.opponent.value
        shown = [s for s in self._all if game in ("", s.game) and opponent in ("", s.opponent)]
        self.matches.present(shown, row)
        self._empty.setVisible(not shown)
        # A match between two people is not one person's, so it enters the figures only when asked for.
        shown = [s for s in shown if opponent or s.opponent != "human"]
        counts, (current, longest) = counts_of(shown), streaks(shown)
        score = f"{counts.plain.wins} – {counts.plain.losses} – {counts.plain.draws}"
        self.results.present(tr("Wins – losses – draws"), score, counted_apart(counts) or tr("none counted apart"))
        self.streak.present(tr("Wins in a row"), str(current), tr("best: {longest}").format(longest=longest))
        self.rolls.present(roll_counts(shown, GAMES[game].rules.dice if game else 1))
        self._charted = gradable(shown, _GRADED_MATCHES)
        self._offer_actions()
        self._grade_next()

    def _grade_next(self) -> None:
        """Matches that were never reviewed are graded now, newest first, one at a time."""
        self._grader.cancel()
        waiting = [s for s in self._charted if s.loss is None and s.uid not in self._graded]
        while waiting and not (entry := self._session.archive.load(waiting[0].uid)):
            self._graded[waiting.pop(0).uid] = None
        if waiting and entry:
            self._grader.start(entry)
        losses = (self._graded.get(s.uid, s.loss) for s in reversed(self._charted))
        self.losses.present([loss for loss in losses if loss is not None], len(waiting))

    def _take_grade(self) -> None:
        grader = self._grader
        if grader.done or grader.problem:
            self._graded[grader.uid] = None if grader.problem else loss_per_move(0, grader.grades)
            self._grade_next()

    def _offer_actions(self) -> None:
        chosen = self.matches.chosen
        unfinished = chosen is not None and chosen.result is None
        self.resume.set_state(available=unfinished, primary=True)
        self.review.set_state(available=chosen is not None, primary=not unfinished)
        for button in (self.export, self.delete):
            button.set_state(available=chosen is not None)

    def _entry(self) -> Entry | None:
        chosen = self.matches.chosen
        return (self._session.live(chosen.uid) or self._session.archive.load(chosen.uid)) if chosen else None

    def _resume(self) -> None:
        entry = self._entry()
        if entry is None:
            return
        if not entry.match.resumable:
            sentence = tr("Only an unfinished match with a seed and a person in it can be resumed.")
            self._session.notices.post(Topic.FILE, sentence)
        elif self._session.live(entry.uid):
            self._navigator.resume(entry)
        else:
            ask_before_leaving(self, self._session, entry.match.rules.family, partial(self._navigator.resume, entry))

    def _review(self) -> None:
        if entry := self._entry():
            self._navigator.review(entry)

    def _export(self) -> None:
        if entry := self._entry():
            export_record(self._navigator, entry.match)

    def _delete(self) -> None:
        if chosen := self.matches.chosen:
            detail = "\n".join(
                filter(None, [*describe(chosen), tr("It will no longer be counted.") if chosen.counted else ""])
            )
            ask(
                self,
                tr("Delete this match for good?"),
                detail,
                {tr("Delete"): partial(self._session.delete, chosen.uid)},
            )
