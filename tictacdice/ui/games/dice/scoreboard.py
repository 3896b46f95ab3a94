"""Who won each round, and who is ahead."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tictacdice.model.messages.translation import tr
from tictacdice.model.play.snapshot import Snapshot
from tictacdice.ui.games.dice.words import NumberGridWords
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, Share, centred, columns, inset, rows, whole
from tictacdice.ui.widgets.faces import Face, Mood
from tictacdice.ui.widgets.label import Picture
from tictacdice.ui.widgets.pixmap_cache import pixmap_cache
from tictacdice.ui.widgets.portraits import draw_portrait
from tictacdice.ui.widgets.prizes import draw_medal
from tictacdice.ui.widgets.shapes import draw_card, draw_panel, draw_verdict
from tictacdice.ui.widgets.text import LEFT, RIGHT, draw_text, text_width

_WON = "won"


def round_title(state: Snapshot) -> str:
    return tr("Round {round} of {rounds}").format(round=state.round, rounds=state.match.rules.rounds)


class Scoreboard(Picture):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._title = self._aim = ""
        self._round = 1
        self._order = (0, 1)
        self._faces: Sequence[Face] = ()
        self._leader: int | None = None
        self._rounds: list[list[str]] = [[], []]
        self._totals = [0, 0]
        self._to_come = [0, 0]

    def present(self, state: Snapshot, words: NumberGridWords, faces: Sequence[Face]) -> None:
        match, home = state.match, words.seating.home
        self._title, self._aim, self._round, self._order = (
            round_title(state),
            words.aim(),
            state.round,
            (home, 1 - home),
        )
        if (faces, match.position.leader) != (self._faces, self._leader):
            self._faces, self._leader = faces, match.position.leader
            self.update()
        # Rounds that a head start gave count as won.
        given = [player for player in (0, 1) for _ in range(match.opening.wins[player])]
        ends = {turn.before.round: turn.ended for turn in match.turns if turn.ended}
        spoken = [f"{self._title}."]
        for player in self._order:
            self._totals[player] = words.standing(match.position, player)
            entries = self._rounds[player] = [""] * match.rules.rounds
            for number, winner in enumerate(given):
                entries[number] = _WON if winner == player else "–"
            for number, ended in ends.items():
                entries[number - 1] = _WON if ended.winner == player else str(ended.penalties[player] or "–")
            spoken.append(words.tally(player, entries.count(_WON), self._totals[player]))
        self.setText(" ".join(spoken))

    def hold_back(self, player: int, penalty: int) -> None:
        """Leaves out the part of a penalty that is still flying here."""
        if penalty != self._to_come[player]:
            self._to_come[player] = penalty
            self.update()

    def landing_place(self, player: int) -> QPointF:
        return self._boxes()[self._round][1 + self._order.index(player)].center() + self.pos().toPointF()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours, boxes = look.colours, self._boxes()
        pixmap_cache.draw(painter, box, self._paint_blank, Scoreboard, (len(boxes), self._order, *self._faces))
        if not look.compact:
            self._paint_heading(painter, self._bands()[0])
        lane = boxes[self._round]
        draw_panel(painter, lane[0].united(lane[2]), look.px(8), colours.cell)
        draw_text(painter, lane[0], str(self._round), look.line(12), colours.dim)
        for line, player in enumerate(self._order, 1):
            accent = colours.players[player]
            for number, entry in enumerate(self._rounds[player], 1):
                cell = boxes[number][line]
                if entry == _WON:
                    badge = centred(cell, min(cell.width() - 3, cell.height() - 2, look.px(24)))
                    draw_verdict(painter, badge, True, accent, accent)
                else:
                    counting = number == self._round and entry.isdigit()
                    text = str(int(entry) - self._to_come[player]) if counting else entry
                    draw_text(painter, inset(cell, look.px(2), 0), text, look.line(17), colours.text)
            self._paint_score(painter, boxes[-1][line], player)

    def _paint_score(self, painter: QPainter, box: QRectF, player: int) -> None:
        if player == self._leader:
            draw_panel(painter, inset(box, 0, 1), look.px(8), look.colours.gold)
        side = min(box.height() * 0.8, box.width() * 0.32)
        medal, figure = columns(inset(box, look.px(2), 0), [side, REST])
        if player == self._leader:
            draw_medal(painter, medal)
        score = str(self._totals[player] - self._to_come[player])
        draw_text(painter, figure, score, look.line(28), look.colours.text, bold=True)

    def _paint_blank(self, painter: QPainter, box: QRectF) -> None:
        """What stays the same all through a match."""
        colours, boxes = look.colours, self._boxes()
        draw_card(painter, box)
        for number, lane in enumerate(boxes[1:-1], 1):
            draw_text(painter, lane[0], str(number), look.line(12), colours.dim)
        draw_text(painter, boxes[-1][0], "=", look.line(14), colours.dim)
        for line, player in enumerate(self._order, 1):
            draw_portrait(painter, inset(boxes[0][line], 1), self._faces[player], Mood.CALM, player)

    def _paint_heading(self, painter: QPainter, box: QRectF) -> None:
        left, right = columns(box, [text_width(self._title, 15, bold=True) + 2, REST], look.px(6))
        draw_text(painter, left, self._title, look.line(15), look.colours.text, LEFT, bold=True)
        draw_text(painter, right, self._aim, look.line(12), look.colours.dim, RIGHT, wrap=True)

    def _bands(self) -> list[QRectF]:
        if look.compact:
            return rows(inset(whole(self), look.px(8), look.px(4)), [0, REST])
        return rows(inset(whole(self), look.px(14), look.px(10)), [Share(1), Share(3.4)])

    def _boxes(self) -> list[list[QRectF]]:
        """For the faces, each round and the totals: the place of its heading, and those of the two sides."""
        body, rounds = self._bands()[1], [REST] * len(self._rounds[0])
        if look.narrow:
            # Turned on its side, so that five rounds fit a small square.
            return [columns(lane, [Share(0.35), REST, REST]) for lane in rows(body, [Share(1.5), *rounds, Share(1.4)])]
        return [rows(lane, [Share(0.6), REST, REST]) for lane in columns(body, [Share(1.25), *rounds, Share(2.4)])]
