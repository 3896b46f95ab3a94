"""Make it even: the head start that two levels call for."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tictacdice.engine.levels import EvenStart, even_start
from tictacdice.engine.rules import Start
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.participants import Participant
from tictacdice.model.play.setup import Setup, new_match
from tictacdice.model.play.standing import level_in
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.players import Players
from tictacdice.ui.desktop.speech import announce
from tictacdice.ui.games.registry import words_for
from tictacdice.ui.pages.players.level import LevelTiles
from tictacdice.ui.widgets.label import Label
from tictacdice.ui.widgets.layouts import column, restyle_parts, row, tab_after
from tictacdice.ui.words.game import Words
from tictacdice.ui.words.titles import opponent_title

_EVEN_WITHIN = 0.07


class LevelQuestion(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.question, self.tiles = Label(self, 15, bold=True, wrap=True), LevelTiles(self)
        self.setLayout(row((self.question, 2), (self.tiles, 3), gap=6, folds=True))


class EvenRows(QWidget):
    """Asks for each level that has been neither measured nor picked, and says what head start follows."""

    changed = Signal()

    def __init__(self, players: Players, archive: Archive, parent: QWidget) -> None:
        super().__init__(parent)
        self._players, self._archive = players, archive
        self.questions: list[LevelQuestion] = []
        self._asked: list[Participant] = []
        self.note = Label(self, 14, wrap=True)
        self._column = column(self.note, gap=10)
        self.setLayout(self._column)

    @property
    def unanswered(self) -> str:
        """The first such question."""
        rows = zip(self._asked, self.questions, strict=False)
        return next((line.question.text() for someone, line in rows if not someone.answer), "")

    def level_of(self, someone: Participant, game: str) -> str | None:
        return self._known_level(someone, game) or someone.answer

    def ask(self, names: dict[Participant, str], game: str) -> None:
        """Someone who plays alone has no name here."""
        self._asked = [each for each in names if not self._known_level(each, game)]
        while len(self.questions) < len(self._asked):
            self._add_question()
        for number, line in enumerate(self.questions):
            line.setVisible(number < len(self._asked))
        for someone, line in zip(self._asked, self.questions, strict=False):
            question = tr("How well does {name} play?") if names[someone] else tr("How well do you play?")
            line.question.setText(question.format(name=names[someone]))
            line.tiles.setAccessibleName(line.question.text())
            line.tiles.show_level(someone.answer)

    def explain(self, setup: Setup | None) -> None:
        start = even_start(setup.game, setup.levels) if setup and setup.levels else None
        text = ""
        if setup and setup.levels and start:
            words, forms = words_for(new_match(setup)), (tr("You play like {level}."), tr("{name} plays like {level}."))
            people = ((side, level) for side, level in enumerate(setup.levels) if words.seating.local[side])
            levels = [words.about(side, *forms, level=opponent_title(level)) for side, level in people]
            text = " ".join([*levels, *_sentences(start, words)])
        if text != self.note.text():
            announce(self.note, text)
        self.note.say(text)

    def keep_answers(self) -> None:
        """A player is asked only once."""
        for someone in self._asked:
            if player := someone.as_player(self._players):
                self._players.choose(player.id, {"level": someone.answer})

    def _known_level(self, someone: Participant, game: str) -> str | None:
        if player := someone.as_player(self._players):
            return level_in(game, player, self._archive)
        return None if someone.is_guest else someone.kind

    def _add_question(self) -> None:
        line = LevelQuestion(self)
        self._column.insertWidget(len(self.questions), line)
        self.questions.append(line)
        line.tiles.changed.connect(self._take_answers)
        tab_after(self, *(tile for each in self.questions for tile in each.tiles.tiles))
        restyle_parts(line)

    def _take_answers(self) -> None:
        for someone, line in zip(self._asked, self.questions, strict=False):
            someone.answer = line.tiles.level or someone.answer
        self.changed.emit()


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
