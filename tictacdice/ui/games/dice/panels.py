"""The scoreboard and the tray under the dice."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tictacdice.model.messages.translation import tr
from tictacdice.model.play.snapshot import Snapshot
from tictacdice.ui.play.die import is_tumbling
from tictacdice.ui.play.words import Words
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, Share, columns, inset, rows
from tictacdice.ui.widgets.label import Picture
from tictacdice.ui.widgets.shapes import draw_card, draw_panel
from tictacdice.ui.widgets.text import CENTRE, LEFT, RIGHT, draw_text


def round_title(state: Snapshot) -> str:
    return tr("Round {round} of {rounds}").format(round=state.round, rounds=state.match.rules.rounds)


class Scoreboard(Picture):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._title = ""
        self._round = 0
        self._table: list[list[str]] = []

    def present(self, state: Snapshot, words: Words) -> None:
        match, rounds = state.match, state.match.rules.rounds
        self._title, self._round = round_title(state), state.round
        self._table = [["", *map(str, range(1, rounds + 1)), tr("Total")]]
        spoken = [self._title]
        for player in (0, 1):
            penalties = [str(ended.penalties[player]) for ended in match.round_ends]
            total = str(match.position.totals[player])
            self._table.append([words.name(player), *penalties, *[""] * (rounds - len(penalties)), total])
            line = tr("{name}: penalties {penalties}, total {total}")
            spoken.append(
                line.format(name=words.name(player), penalties=", ".join(penalties) or tr("none"), total=total)
            )
        self.setText(". ".join(spoken))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours = look.colours
        draw_card(painter, box)
        middle = [REST] * (len(self._table[0]) - 2)
        if look.narrow:
            # Turned on its side, so that five rounds fit a small square.
            lanes = rows(inset(box, look.px(8), look.px(6)), [REST, *middle, REST])
            boxes = [columns(lane, [Share(0.8), REST, REST]) for lane in lanes]
        else:
            heading, body = rows(inset(box, look.px(18), look.px(10)), [Share(1.15), Share(3)])
            left, right = columns(heading, [REST, REST], look.px(10))
            draw_text(painter, left, self._title, look.line(15), colours.text, LEFT, bold=True)
            draw_text(painter, right, tr("Lowest total wins"), look.line(12), colours.dim, RIGHT)
            lanes = columns(body, [Share(1.8), *middle, Share(1.5)])
            boxes = [rows(lane, [REST] * 3) for lane in lanes]
        draw_panel(painter, lanes[self._round], look.px(8), colours.cell)
        last = len(lanes) - 1
        for line, texts in enumerate(self._table):
            for lane, text in enumerate(texts):
                align = CENTRE if look.narrow else {0: LEFT, last: RIGHT}.get(lane, CENTRE)
                ink = colours.dim if line == 0 else colours.players[line - 1] if lane == 0 else colours.text
                size = look.line(12 if line == 0 else 17 if lane == last else 14)
                bold = line > 0 and lane in (0, last)
                draw_text(painter, boxes[lane][line], text, size, ink, align, bold=bold, elide=lane == 0)


class Tray(Picture):
    """Under the dice it shows their total, or who has won."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._winner: int | None = None
        self._announcing = False

    @staticmethod
    def parts(box: QRectF) -> list[QRectF]:
        """The place of the dice, and that of the text."""
        return rows(inset(box, box.width() * 0.05, box.height() * 0.06), [Share(2.6), REST])

    def present(self, state: Snapshot, words: Words) -> None:
        outcome, ended = state.match.outcome, state.ended
        self._announcing = ended is not None
        self._winner = outcome.winner if outcome else ended.winner if ended else None
        if outcome:
            self.setText(words.result())
        elif self._winner is not None:
            won = tr("You win round {round}"), tr("{name} wins round {round}")
            self.setText(words.about(self._winner, *won, round=state.round))
        else:
            self.setText(str(sum(state.roll)) if state.roll and not is_tumbling(state) else "")

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours = look.colours
        if self._winner is None:
            ink = colours.text
            draw_panel(painter, box, look.radius, colours.tray)
        else:
            ink = colours.players[self._winner]
            draw_panel(painter, box, look.radius, colours.tints[self._winner], ink, 2)
        size = look.line(22 if self._announcing else 32)
        draw_text(painter, self.parts(box)[1], self.text(), size, ink, bold=True)
