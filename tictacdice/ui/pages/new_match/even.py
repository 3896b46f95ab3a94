"""Make it even: the head start that two levels call for."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tictacdice.engine.levels import EvenStart, even_start, marks_of
from tictacdice.engine.opponents import PERSON, ladder
from tictacdice.engine.rules import Start
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.setup import Setup, new_match
from tictacdice.model.play.standing import Standing
from tictacdice.model.storage.database import Database
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.games.registry import words_for
from tictacdice.ui.widgets.button import Toggle
from tictacdice.ui.widgets.dropdown import Dropdown
from tictacdice.ui.widgets.form import Form
from tictacdice.ui.widgets.label import Label
from tictacdice.ui.words.game import Words
from tictacdice.ui.words.titles import opponent_title

USUAL_LEVEL = "beginner"
_EVEN_WITHIN = 0.07


class LevelChoice(Dropdown):
    def __init__(self, parent: QWidget, name: str) -> None:
        rungs = ladder()
        forms = {rungs[0]: tr("Plays like {name}, the weakest"), rungs[-1]: tr("Plays like {name}, the strongest")}
        options = [(kind, forms.get(kind, tr("Plays like {name}")).format(name=opponent_title(kind))) for kind in rungs]
        super().__init__(parent, name, options)
        self._shown_for: object = None

    def suggest(self, database: Database, player: int | None, game: str, unknown: str) -> None:
        """A level that was picked by hand stays until the person or the game changes."""
        if self._shown_for != (player, game):
            self._shown_for = player, game
            self.choose((player and Standing(database, player, game).level()) or unknown)

    def forget(self) -> None:
        self._shown_for = None


class EvenRows(QObject):
    changed = Signal()

    def __init__(self, form: Form, toggle: Toggle, parent: QWidget) -> None:
        super().__init__(parent)
        self._form, self.toggle = form, toggle
        self.levels = [LevelChoice(parent, tr("Level", "a heading: how strongly someone plays")) for _ in range(2)]
        self.note = Label(parent, 14, wrap=True)
        for level in self.levels:
            form.add(level)
            level.activated.connect(self.changed)
        form.add(self.note, labelled=False)
        toggle.clicked.connect(self.changed)

    def levels_in(self, game: str, opponent: str) -> tuple[str, str] | None:
        if not (self.toggle.isChecked() and marks_of(game)):
            return None
        return self.levels[0].value, self.levels[1].value if opponent == PERSON else opponent

    def adapt(self, setup: Setup, *, offered: bool) -> None:
        start = even_start(setup.game, setup.levels) if offered and setup.levels else None
        self._form.show_row(self.note, start is not None)
        words = words_for(new_match(setup))
        for side, level in enumerate(self.levels):
            self._form.show_row(level, start is not None and words.seating.local[side])
            self._form.relabel(level, words.about(side, tr("Your level"), tr("{name}’s level")))
        if start and (text := " ".join(_sentences(start, words))) != self.note.text():
            self.note.setText(text)
            announce(self.note, text)


def head_start_text(start: Start, player: int, words: Words, *, by_name: bool = False) -> str:
    """What that player gets. `by_name` is for a screen that several people are reading."""
    if start.totals:
        player, forms = (
            1 - player,
            (tr("You begin with a penalty of {penalty}."), tr("{name} begins with a penalty of {penalty}.")),
        )
    elif start.wins:
        count = max(start.wins)
        forms = tr("You begin with %n round(s) won.", "", count), tr("{name} begins with %n round(s) won.", "", count)
    else:
        count = len(" ".join(start.marks or ()).split())
        forms = (
            tr("You begin with %n marker(s) on the board.", "", count),
            tr("{name} begins with %n marker(s) on the board.", "", count),
        )
    return words.about(player, forms[by_name], forms[1], penalty=max(start.totals or (0,)))


def _sentences(start: EvenStart, words: Words) -> list[str]:
    near = abs(start.score - 0.5) <= _EVEN_WITHIN
    if start.size is None:
        too_much = tr("No head start: even the smallest would tip the match too far the other way.")
        return [tr("No head start is needed. This match is about even already.") if near else too_much]
    sentences = [head_start_text(words.rules.head_starts(start.player)[start.size], start.player, words)]
    if not start.enough:
        sentences.append(tr("That helps, but no head start is enough to make this match even."))
    else:
        sentences.append(tr("That makes the match about even.") if near else tr("That is as near to even as it gets."))
    if words.seating.against_computer and words.is_you(start.player):
        sentences.append(tr("A win with a head start earns no star. A win against an easier opponent does."))
    return sentences
