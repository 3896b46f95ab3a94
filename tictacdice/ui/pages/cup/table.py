"""The table of a cup, as large as the window allows: each entrant's points, and whom they came from."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tictacdice.engine.cup import WIN, Cup
from tictacdice.model.messages.translation import tr
from tictacdice.ui.pages.cup.words import name_in
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, Share, centred, columns, inset, rows
from tictacdice.ui.widgets.charts import card_inside
from tictacdice.ui.widgets.faces import Face, Mood
from tictacdice.ui.widgets.label import Picture
from tictacdice.ui.widgets.names import draw_name
from tictacdice.ui.widgets.portraits import draw_portrait
from tictacdice.ui.widgets.shapes import draw_card, draw_panel
from tictacdice.ui.widgets.text import LEFT, draw_text


class CupTable(Picture):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._cup: Cup | None = None
        self._faces: list[Face] = []
        self._order: list[int] = []

    def sizeHint(self) -> QSize:
        return QSize(round(look.px(280)), round(look.line(16 + 30 * (len(self._order) + 1))))

    def present(self, cup: Cup, faces: list[Face]) -> None:
        """During a play-off it is the table of that."""
        stage = cup.stage
        self._cup, self._faces = cup, faces
        self._order = sorted(stage.entrants, key=stage.points, reverse=True)
        results = tr("Lost to {name}."), tr("Drew with {name}."), tr("Beat {name}.")
        lines = []
        for place in self._order:
            lines.append(tr("{name}: %n point(s).", "", stage.points(place)).format(name=name_in(cup, place)))
            lines += [
                results[got].format(name=name_in(cup, other)) for other, got in stage.points_against(place).items()
            ]
        self.setText(" ".join(lines))
        self.updateGeometry()
        self.update()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        draw_card(painter, box)
        if (cup := self._cup) is None:
            return
        colours, stage, count = look.colours, cup.stage, len(self._order)
        inside = card_inside(box)
        inside = centred(
            inside, inside.width(), min(inside.height(), look.px(56 if look.narrow else 100) * (count + 1))
        )
        top, *lines = rows(inside, [Share(0.8), *[REST] * count], look.px(4))
        high = min(lines[0].height(), inside.width() / (count + 5))
        widths = [high, REST, *[high if look.narrow else high * 1.1] * count, max(high * 1.4, look.line(44))]
        size = max(look.line(14), high * 0.46)
        _, title, *heads, total = columns(top, widths)
        draw_text(painter, title, tr("Play-off") if stage.number else "", size * 0.7, colours.dim, LEFT, bold=True)
        draw_text(painter, total, tr("Points"), size * 0.6, colours.dim, bold=True)
        for other, spot in zip(self._order, heads, strict=True):
            draw_portrait(painter, inset(spot, high * 0.08), self._faces[other], Mood.CALM, 0)
        names = [name_in(cup, place) for place in range(len(cup.entrants))]
        in_front = stage.waiting[0].sides if stage.waiting else stage.leaders
        for place, line in zip(self._order, lines, strict=True):
            if place in in_front:
                draw_panel(painter, line, look.px(10), colours.gold if cup.champions else colours.tints[0])
            face, name, *cells, total = columns(line, widths)
            mood = Mood.PLEASED if place in in_front else Mood.CALM
            draw_portrait(painter, inset(face, high * 0.06), self._faces[place], mood, 0)
            draw_name(painter, inset(name, high * 0.12, 0), names[place], names, size, colours.text)
            draw_text(painter, total, str(stage.points(place)), size * 1.25, colours.text, bold=True)
            for other, cell in zip(self._order, cells, strict=True):
                if other != place:
                    _draw_result(
                        painter, centred(cell, high * 0.76), stage.points_against(place).get(other), size * 0.85
                    )


def _draw_result(painter: QPainter, box: QRectF, points: int | None, size: float) -> None:
    colours, radius = look.colours, box.width() / 4
    if points is None:
        draw_panel(painter, box, radius, None, colours.dim, dashed=True)
    else:
        draw_panel(painter, box, radius, colours.players[0] if points == WIN else colours.cell, colours.line)
        draw_text(painter, box, str(points), size, colours.on_player if points == WIN else colours.text, bold=True)
