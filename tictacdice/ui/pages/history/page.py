"""Every stored match, and the counts of those that pass the filters."""

from functools import partial

from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from tictacdice.engine.opponents import offered_kinds
from tictacdice.engine.registry import GAMES
from tictacdice.model.messages.notices import Notices, Topic
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.history_table import Summary
from tictacdice.model.storage.open_matches import OpenMatches
from tictacdice.model.storage.preferences import Preferences
from tictacdice.model.storage.rows import FRIEND, Entry
from tictacdice.model.storage.statistics import Counts
from tictacdice.ui.destinations import Export, Resume, Review
from tictacdice.ui.games.registry import titles_of
from tictacdice.ui.pages.history.match_list import DELETE_KEYS, MatchList, describe
from tictacdice.ui.widgets.button import PRESS_KEYS, Button
from tictacdice.ui.widgets.charts import Figure
from tictacdice.ui.widgets.dialogs import ask
from tictacdice.ui.widgets.dropdown import Dropdown
from tictacdice.ui.widgets.layouts import column, row
from tictacdice.ui.widgets.repeats import is_held
from tictacdice.ui.widgets.scrolling import ScrollingPage
from tictacdice.ui.widgets.segments import Segments
from tictacdice.ui.words.titles import counted_apart, opponent_title


class HistoryPage(ScrollingPage):
    def __init__(
        self, archive: Archive, open_matches: OpenMatches, preferences: Preferences, notices: Notices, parent: QWidget
    ) -> None:
        super().__init__(parent, tr("History"))
        self._archive, self._open_matches, self._notices = archive, open_matches, notices
        self._preferences = preferences
        body, everything = self.content, ("", tr("All"))
        self.game_filter = Segments(body, tr("Game"), [everything, *((game, titles_of(game).short) for game in GAMES)])
        kinds = [(kind, opponent_title(kind)) for kind in (*offered_kinds(), FRIEND)]
        self.opponent = Dropdown(body, tr("Opponent"), [("", tr("All opponents")), *kinds])
        self.matches = self.main_control = MatchList(body)
        labels = (
            tr("Resume", "a button: take up what was left unfinished"),
            tr("Review", "a button: look back at the match"),
            tr("Export"),
            tr("Delete"),
        )
        self.buttons = self.resume, self.review, self.export, self.delete = [
            Button(self, label, size=14) for label in labels
        ]
        self.results = Figure(body)
        top = row((column(self.game_filter, self.opponent, gap=8), 5), (self.results, 3), gap=12, folds=True)
        self.fill(column(top, (self.matches, 1), gap=8))
        self.pin_below(row(*((button, 1) for button in self.buttons), gap=8))

        self._all: list[Summary] = []
        self.game_filter.chosen.connect(self._filter)
        self.opponent.currentIndexChanged.connect(self._filter)
        preferences.changed.connect(self._reload)
        self.matches.selectionModel().currentChanged.connect(self._offer_actions)
        self.matches.doubleClicked.connect(self._open_chosen)
        for button, slot in zip(self.buttons, (self._resume, self._review, self._export, self._delete), strict=True):
            button.clicked.connect(slot)
        self._archive.changed.connect(self._reload)

    def showEvent(self, event: QShowEvent) -> None:
        self._reload()

    def take_key(self, event: QKeyEvent) -> bool:
        if event.key() not in (*PRESS_KEYS, *DELETE_KEYS):
            return super().take_key(event)
        if not is_held(event):
            self.delete.click() if event.key() in DELETE_KEYS else self._open_chosen()
        return True

    def read_out(self) -> str:
        return self.results.text()

    def _reload(self) -> None:
        if self.isVisible():
            known, self._all = self._all, self._archive.summaries()
            self._show(self.matches.currentIndex().row() if len(self._all) <= len(known) else 0)

    def _filter(self) -> None:
        self._show(0)

    def _show(self, row: int) -> None:
        game, opponent = self.game_filter.value, self.opponent.value
        shown = [s for s in self._all if game in ("", s.game) and opponent in ("", s.opponent)]
        self.matches.when_empty = tr("No matches here yet. Each is stored from its first roll.")
        if not self._archive.readable:
            self.matches.when_empty = tr("Your matches cannot be read just now. They will show here when they can.")
        self.matches.present(shown, row)
        counts = self._archive.results(lambda table: table.counts(game, opponent), Counts())
        score = f"{counts.wins} – {counts.losses} – {counts.draws}"
        self.results.present(tr("Wins – losses – draws"), score, counted_apart(counts))
        self._offer_actions()

    def _offer_actions(self) -> None:
        chosen = self.matches.chosen
        self.export.setVisible(self._preferences.shows_figures)
        playable = chosen is not None and (chosen.in_progress or (not chosen.friend and chosen.people_here))
        unfinished = chosen is not None and not chosen.finished and bool(playable)
        self.resume.set_state(available=unfinished, primary=True)
        self.review.set_state(available=chosen is not None, primary=not unfinished)
        for button in (self.export, self.delete):
            button.set_state(available=chosen is not None)

    def _entry(self) -> Entry | None:
        chosen = self.matches.chosen
        return (self._open_matches.get(chosen.uid) or self._archive.load(chosen.uid)) if chosen else None

    def _open_chosen(self) -> None:
        (self.resume if self.resume.primary else self.review).click()

    def _resume(self) -> None:
        entry = self._entry()
        if entry is None:
            return
        if not (self.resume.available if entry.friend else entry.match.resumable):
            self._notices.post(Topic.NEWS, tr("This match cannot be resumed, but you can review it."))
        else:
            self.go.emit(Resume(entry))

    def _review(self) -> None:
        if entry := self._entry():
            self.go.emit(Review(entry))

    def _export(self) -> None:
        if entry := self._entry():
            self.go.emit(Export(entry.match))

    def _delete(self) -> None:
        chosen = self.matches.chosen
        if chosen and chosen.friend and chosen.in_progress:
            self._notices.post(Topic.NEWS, tr("Your friend is still playing. Leave the match first, under Friends."))
        elif chosen:
            kept = tr("The other player keeps it in their History.") if chosen.is_shared else ""
            detail = "\n".join(filter(None, [*describe(chosen), kept]))
            answers = {tr("Delete"): partial(self._open_matches.delete, chosen.uid)}
            ask(self, tr("Delete this match from your History?"), detail, answers)
