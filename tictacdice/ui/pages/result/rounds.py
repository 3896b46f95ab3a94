"""Who won each round."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tictacdice.model.messages.translation import tr
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, centred, columns, rows
from tictacdice.ui.widgets.label import Picture
from tictacdice.ui.widgets.shapes import draw_verdict
from tictacdice.ui.widgets.text import draw_text
from tictacdice.ui.words.game import Words


class RoundBadges(Picture):
    least = (200, 62)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._rounds: list[tuple[int, int | None]] = []
        self._you: int | None = None
        self._names = ("", "")

    def present(self, words: Words) -> None:
        self._you, self._names = words.seating.you, (words.brief_name(0), words.brief_name(1))
        self._rounds = [(turn.before.round, turn.ended.winner) for turn in words.match.turns if turn.ended]
        forms = tr("You won round {round}."), tr("{name} won round {round}.")
        self.setText(" ".join(words.about(side, *forms, round=n) for n, side in self._rounds if side is not None))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours, count = look.colours, len(self._rounds)
        lanes = columns(centred(box, min(box.width(), count * look.line(66)), box.height()), [REST] * count)
        for (number, winner), lane in zip(self._rounds, lanes, strict=True):
            above, below = rows(lane, [REST, look.line(20)])
            side = winner or 0
            # Between two people both get ticks, each over their name.
            good = winner is not None and self._you in (None, winner)
            draw_verdict(
                painter, centred(above, above.height() * 0.94), good, colours.players[side], colours.tints[side]
            )
            caption = self._names[side] if self._you is None else tr("Round {round}").format(round=number)
            draw_text(painter, below, caption, look.line(12), colours.dim, elide=self._you is None)
