"""A plain answer first. For those who ask: the seed's hash while a match runs, and the seed afterwards."""

from PySide6.QtWidgets import QWidget

from tictacdice.engine.fair_dice import die_label, sha256
from tictacdice.engine.match import Match
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.preferences import Preferences
from tictacdice.ui.games.registry import words_for
from tictacdice.ui.pages.fair_dice.parts import CopyLine, RollTable
from tictacdice.ui.pages.fair_dice.rolls_chart import RollsChart
from tictacdice.ui.pages.fair_dice.shell import as_printf_format, die_line, hash_line
from tictacdice.ui.widgets.button import Disclosure
from tictacdice.ui.widgets.label import Card, Label
from tictacdice.ui.widgets.layouts import column
from tictacdice.ui.widgets.scrolling import ScrollingPage

_MOST_LINES = 4


class FairDicePage(ScrollingPage):
    is_read_on_arrival = True

    def __init__(self, archive: Archive, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(parent, tr("Are the dice fair?"))
        self._archive, self._preferences = archive, preferences
        card = Card(self.content)
        heading = Label(card, 24, self.accessibleName(), bold=True, wrap=True)
        self.answer = Label(card, 17, wrap=True)
        self.verdict = Label(card, 15, bold=True, wrap=True)
        self.rolls = RollsChart(card)
        self.unfolded = Disclosure(card, tr("Show me how to check"))
        self.details = QWidget(card)
        self.method = Label(self.details, 14, dim=True, wrap=True)
        self.lines = [CopyLine(self.details) for _ in range(_MOST_LINES)]
        self.table = RollTable(self.details)
        self.details.setLayout(column(self.method, *self.lines, self.table))
        self.details.hide()
        card.setLayout(column(heading, self.answer, self.verdict, self.rolls, self.unfolded, self.details, margin=24))
        self.fill_centred(card, 780)
        self.unfolded.toggled.connect(self.details.setVisible)

    def open(self, match: Match) -> None:
        self.game = match.record.game
        seed, checked = match.record.seed, match.outcome is not None or match.record.shared_dice is not None
        lines: list[tuple[str, str]]
        if match.real_dice:
            answer, method, lines = tr("This match uses real dice, so they are as fair as your own."), "", []
            self.unfolded.setChecked(False)
        else:
            answer, method, lines = _of_shared_dice(match) if seed is None else _of_seed(match, seed)
        self.answer.setText(answer)
        self.method.setText(method)
        # No match is ever replayed, from a file or from storage, without every roll being checked.
        verdict = tr("The %n roll(s) of this match passed the check.", "", len(match.turns))
        self.verdict.say(verdict if checked and match.turns and not match.real_dice else "")
        self.unfolded.setVisible(not match.real_dice)
        for index, widget in enumerate(self.lines):
            widget.setVisible(index < len(lines))
            widget.present(*lines[index] if index < len(lines) else ("", ""))
        rolls = self._archive.rolls(match.record.game)
        self.rolls.present(rolls, figures=self._preferences.shows_figures)
        self.rolls.setVisible(any(map(any, rolls.seen)))
        self.table.present(words_for(match))
        self.table.setVisible(seed is not None and checked)

    def read_out(self) -> str:
        return f"{self.answer.text()} {self.verdict.text()}".strip()


def _of_seed(match: Match, seed: str) -> tuple[str, str, list[tuple[str, str]]]:
    answer = tr(
        "Yes. Every face is as likely as any other, and all the rolls are fixed before the match begins."
        " Nothing that anyone does can change them, and the computer’s players never see them early."
    )
    method = tr(
        "Every roll follows from one secret text, the seed. Its SHA-256 is a fingerprint that no other seed would give."
        " This guards you against the program, not against yourself: the seed is in your own files all along."
    )
    if not match.outcome:
        return (
            answer,
            method,
            [(tr("Keep this fingerprint. When the match ends, this page shows the seed."), sha256(seed))],
        )
    first = match.turns[0]
    lines = [
        (tr("The seed’s fingerprint:"), sha256(seed)),
        (tr("The seed, with any unusual character written as a code:"), as_printf_format(seed)),
        (tr("In a shell, this line gives the fingerprint again:"), hash_line(seed)),
        (
            tr("This line gives the first die. For any other, put its code from the table after the seed."),
            die_line(die_label(seed, first.before.round, first.player, first.first_die)),
        ),
    ]
    return answer, method, lines


def _of_shared_dice(match: Match) -> tuple[str, str, list[tuple[str, str]]]:
    answer = tr(
        "Yes. Each roll is made from two secrets, one on each computer, so neither side can choose it or see it early."
    )
    method = tr(
        "Each side begins by showing the tip of a chain of SHA-256 hashes, and gives away one more link at each turn."
        " The record holds the tips and the latest links, from which every roll can be worked out again."
    )
    shared, words = match.record.shared_dice, words_for(match)
    tips, links = (shared.tips, shared.links or ()) if shared else ((), ())
    captions = (tr("Tip of {name}’s chain"), tr("{name}’s latest link"))
    lines = [
        (caption.format(name=words.name(side)), as_printf_format(text))
        for caption, texts in zip(captions, (tips, links), strict=True)
        for side, text in enumerate(texts)
    ]
    return answer, method, lines
