"""Lets a player check the dice: the seed's hash while a match runs, and the seed afterwards."""

import shlex
from html import escape

from tictacdice.engine.fair_dice import die_label, roll_dice, sha256
from tictacdice.engine.match import Match, Played
from tictacdice.model.messages.translation import tr
from tictacdice.ui.games.registry import words_for
from tictacdice.ui.pages.reading.page import ReadingPage
from tictacdice.ui.shell.navigator import Navigator


def shell_line(label: str) -> str:
    return f"echo $((1 + 0x$(printf %s {shlex.quote(label)} | sha256sum | cut -c1-12) % 6))"


def _paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"


def _code(text: str) -> str:
    return f"<pre>{escape(text)}</pre>"


class FairDicePage(ReadingPage):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator.host, tr("Are the dice fair?"))
        self._match = navigator.entry_in_view.match

    def open(self, match: Match) -> None:
        self._match = match
        self.reload()

    def html(self) -> str:
        seed = self._match.record.seed
        title = f'<p class="title">{escape(self.accessibleName())}</p>'
        if seed is None:
            return title + _paragraph(tr("This match was played with real dice, so it has no seed to check."))
        promise = tr(
            "Every roll of this match follows from one text, the seed, fixed before the first roll. No move, undo"
            " or restart can change a roll, and the computer’s players never see the seed. This is its SHA-256:"
        )
        waiting = tr(
            "Copy it now. When the match ends, this page shows the seed, and you can check that the two agree."
        )
        limit = tr(
            "This guards you against the program, not against yourself: the seed is in your own files all along."
        )
        middle = self._proof(seed) if self._match.outcome else _paragraph(waiting)
        return title + _paragraph(promise) + _code(sha256(seed)) + _paragraph(limit) + middle

    def _proof(self, seed: str) -> str:
        match, words = self._match, words_for(self._match)
        agreeing = [_due(seed, turn) == turn.roll for turn in match.turns]
        heading = "".join(
            f"<th>{escape(title)}</th>" for title in (tr("Turn"), tr("Player"), tr("Dice"), tr("Roll"), "")
        )
        lines = []
        for number, (turn, agrees) in enumerate(zip(match.turns, agreeing, strict=True), 1):
            labels = (die_label("", turn.before.round, turn.player, turn.first_die + i) for i in range(len(turn.roll)))
            cells = (
                number,
                words.name(turn.player),
                " ".join(labels),
                " ".join(map(str, turn.roll)),
                "✓" if agrees else "✗",
            )
            lines.append("<tr>" + "".join(f"<td>{escape(str(cell))}</td>" for cell in cells) + "</tr>")
        first = match.turns[0]
        verdict = tr("{agreeing} of %n roll(s) agree with the seed.", "", len(agreeing)).format(agreeing=sum(agreeing))
        return "".join(
            [
                f"<h2>{escape(verdict)}</h2>",
                _paragraph(tr("The seed was:")),
                _code(seed),
                _paragraph(tr("In a shell, this repeats the SHA-256 above:")),
                _code(f"printf %s {shlex.quote(seed)} | sha256sum"),
                _paragraph(
                    tr("This repeats the first die. For any other, put its ending from the table after the seed.")
                ),
                _code(shell_line(die_label(seed, first.before.round, first.player, first.first_die))),
                f"<table><tr>{heading}</tr>{''.join(lines)}</table>",
            ]
        )


def _due(seed: str, turn: Played) -> tuple[int, ...]:
    return roll_dice(seed, turn.before.round, turn.player, turn.first_die, len(turn.roll))
