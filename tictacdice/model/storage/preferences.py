"""The choices of the player whose turn it is at this computer."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from tictacdice.model.storage.choices import Choices
from tictacdice.model.storage.player_table import Player
from tictacdice.model.storage.players import Players
from tictacdice.model.storage.rows import Entry
from tictacdice.model.storage.typed_changes import changes_of

FIRST_RESULT = "first-result"
"""Among the prompts seen, once a match has been played to its end."""


class Shown(NamedTuple):
    figures: bool
    threats: bool
    chances_bar: bool


class Preferences(QObject):
    changed = Signal()
    figures_toggled = Signal()
    """`shows_figures` has changed."""

    def __init__(self, players: Players, player: int, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.players, self._player = players, player
        self._showed_figures = self.shows_figures
        players.changed.connect(self.changed)
        self.changed.connect(self._watch_figures)

    @property
    def player(self) -> Player:
        return self.players.get(self._player) or Player(self._player)

    @property
    def values(self) -> Choices:
        return self.player.choices

    @property
    def is_newcomer(self) -> bool:
        return self.values.simple is None and self.is_new(FIRST_RESULT)

    @property
    def shows_figures(self) -> bool:
        """Percentages, grades, lit totals and streaks, wherever the player has not asked for one."""
        return not self.values.keeps_it_simple

    def another_keeps_it_simple(self, entry: Entry) -> bool:
        others = (person for side in (0, 1) if (person := self.person_at(entry, side)) and person.id != self._player)
        return any(person.choices.keeps_it_simple for person in others)

    def shown_in(self, entry: Entry) -> Shown:
        """With two players at the table, the calmer choice holds."""
        figures, values = self.shows_figures and not self.another_keeps_it_simple(entry), self.values
        return Shown(figures, figures and values.threats, figures and values.chances_bar)

    @property
    def shows_keys(self) -> bool:
        return self.values.uses_keys

    @changes_of(Choices)
    def update(self, **changes: object) -> None:
        self.players.choose(self._player, changes)
        self.changed.emit()

    @changes_of(Choices)
    def note(self, **changes: object) -> None:
        """For what is only remembered. Nothing on screen follows it, so it is not announced."""
        self.players.choose(self._player, changes)

    def is_new(self, prompt: str) -> bool:
        return prompt not in self.values.prompts_seen

    def note_prompt(self, name: str) -> None:
        self.note(prompts_seen=(*self.values.prompts_seen, name))

    def person_at(self, entry: Entry, side: int) -> Player | None:
        """None for a guest."""
        player = entry.player_at(side, self._player)
        return self.player if player == self._player else self.players.get(player)

    def adds_up(self, entry: Entry, side: int) -> bool:
        person = self.person_at(entry, side)
        return person.choices.adds_up if person else entry.match.players[side].name in self.values.adders

    def set_adds_up(self, entry: Entry, side: int, adds_up: bool) -> None:
        if person := self.person_at(entry, side):
            self.players.choose(person.id, {"adds_up": adds_up})
        else:
            name = entry.match.players[side].name
            self.note(adders=(*(other for other in self.values.adders if other != name), *[name] * adds_up))

    def _watch_figures(self) -> None:
        if self._showed_figures != self.shows_figures:
            self._showed_figures = self.shows_figures
            self.figures_toggled.emit()
