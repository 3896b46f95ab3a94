"""The small cards at the top of Learn, besides today's five."""

from PySide6.QtWidgets import QWidget

from tictacdice.engine.ideas import Idea
from tictacdice.engine.levels import MATCHES_ENOUGH
from tictacdice.model.learn.performance import Performance
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.progress import Outlook
from tictacdice.ui.games.registry import titles_of
from tictacdice.ui.pages.learn.words import lesson_link, outlook_text
from tictacdice.ui.widgets.button import Button
from tictacdice.ui.widgets.faces import Mood
from tictacdice.ui.widgets.label import Card, Label
from tictacdice.ui.widgets.layouts import Item, column, row
from tictacdice.ui.widgets.link import Link
from tictacdice.ui.widgets.portraits import Portrait
from tictacdice.ui.words.characters import character_of
from tictacdice.ui.words.ideas import words_of_lesson
from tictacdice.ui.words.titles import opponent_title


class SmallCard(Card):
    def __init__(self, parent: QWidget, heading: str, action: str) -> None:
        super().__init__(parent)
        self.heading = Label(self, 17, heading, bold=True, wrap=True)
        self.sentence = Label(self, 14, dim=True, wrap=True)
        self.button = Button(self, action)

    def fill(self, *items: Item) -> None:
        self.setLayout(column(column(self.heading, *items, None, gap=5), self.button, gap=10, margin=18))

    def text(self) -> str:
        labels = (label for label in self.findChildren(Label) if label.isVisibleTo(self))
        return "\n".join(filter(None, (label.text() for label in labels)))


class PuzzlesCard(SmallCard):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Puzzles"), tr("Play one"))
        self.rating = Label(self, 34, bold=True)
        self.lesson = Link(self)
        self.rating.stackUnder(self.sentence)
        self.setTabOrder(self.lesson, self.button)
        self.fill(self.rating, self.sentence, self.lesson)

    def present(self, game: str, rating: int | None, missed: Idea | None) -> None:
        """No rating for a player who keeps it simple."""
        self.rating.say("" if rating is None else str(rating))
        sentence = tr("Your rating in {game}. The idea that you miss most:") if missed else tr("Your rating in {game}.")
        if rating is None:
            sentence = tr("An idea to practise in {game}:") if missed else tr("Find the best move in {game}.")
        self.sentence.setText(sentence.format(game=titles_of(game).short))
        self.lesson.set_label(words_of_lesson(missed).name if missed else "")
        self.lesson.setAccessibleDescription(lesson_link(missed) if missed else "")
        self.lesson.setVisible(missed is not None)
        self.button.setAccessibleDescription(self.text())

    def text(self) -> str:
        return f"{super().text()} {self.lesson.label}".strip()


class MistakesCard(SmallCard):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Your slips"), tr("Practise"))
        self.count = Label(self, 34, bold=True)
        self.count.stackUnder(self.sentence)
        self.fill(self.count, self.sentence)

    def present(self, outlook: Outlook, *, available: bool) -> None:
        self.count.say(str(outlook.due or ""))
        self.sentence.setText(outlook_text(outlook))
        self.button.set_state(available=available)
        self.button.setAccessibleDescription(self.text())


class _Face(Portrait):
    least = (56, 56)


class LevelCard(SmallCard):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Your play"), tr("See how", "a button: show the figures of one's own play"))
        self._face = _Face(self)
        self.fill(row(self._face, (self.sentence, 1), gap=10, margin=0))

    def present(self, game: str, performance: Performance, ungraded: int) -> None:
        level, title = performance.level, titles_of(game).short
        if level:
            sentence = tr("In {game} you play about like {name}.").format(game=title, name=opponent_title(level))
        elif ungraded:
            sentence = tr("Grading %n older match(es)…", "", ungraded)
        else:
            lacking = max(1, MATCHES_ENOUGH - performance.matches)
            sentence = tr(
                "Finish %n more match(es) of {game} without help to see which opponent you play like.", "", lacking
            )
            sentence = sentence.format(game=title)
        self.sentence.setText(sentence)
        if character := character_of(level or ""):
            self._face.present(character.face, character.name, Mood.CALM)
        self._face.setVisible(character is not None)
        self.button.set_state(available=bool(performance.line))
        self.button.setAccessibleDescription(self.text())
