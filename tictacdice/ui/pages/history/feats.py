"""The feats that are earned, and those that are still open."""

from collections import Counter

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tictacdice.engine.feats import Feat
from tictacdice.model.messages.translation import tr
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, Share, centred, columns, inset, rows
from tictacdice.ui.widgets.charts import card_inside
from tictacdice.ui.widgets.label import Picture
from tictacdice.ui.widgets.shapes import draw_card, draw_panel, draw_star
from tictacdice.ui.widgets.text import LEFT, RIGHT, draw_text
from tictacdice.ui.words.feats import feat_words

_ACROSS = 2


class FeatsCard(Picture):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.times = dict.fromkeys(Feat, 0)

    def sizeHint(self) -> QSize:
        return QSize(round(look.line(200)), round(look.line(290)))

    def present(self, earned: Counter[Feat]) -> None:
        self.times = {feat: earned[feat] for feat in Feat}
        states = (
            tr("earned %n time(s)", "", times) if times else tr("not earned yet") for times in self.times.values()
        )
        self.setText(
            ". ".join(
                [
                    tr("Feats", "achievements"),
                    *(", ".join([*feat_words(f), s]) for f, s in zip(Feat, states, strict=True)),
                ]
            )
        )

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours = look.colours
        draw_card(painter, box)
        title, *lines = rows(card_inside(box), [look.line(24), *[REST] * (len(Feat) // _ACROSS)], look.px(4))
        earned = tr("{found} of {choices}").format(found=sum(map(bool, self.times.values())), choices=len(Feat))
        draw_text(painter, title, tr("Feats", "achievements"), look.line(15), colours.text, LEFT, bold=True)
        draw_text(painter, title, earned, look.line(12), colours.dim, RIGHT)
        places = (part for line in lines for part in columns(line, [REST] * _ACROSS, look.px(4)))
        for (feat, times), place in zip(self.times.items(), places, strict=True):
            name, meaning = feat_words(feat)
            draw_panel(
                painter,
                place,
                look.px(10),
                colours.gold if times else None,
                None if times else colours.line,
                dashed=not times,
            )
            badge, text = columns(inset(place, look.px(6), look.px(2)), [look.line(20), REST], look.px(6))
            if times:
                draw_star(painter, QPointF(badge.center()), look.line(10))
            else:
                draw_panel(painter, centred(badge, look.line(16)), look.line(8), None, colours.dim)
            top, bottom = rows(text, [REST, Share(1.8)])
            label = f"{name} ×{times}" if times > 1 else name
            draw_text(painter, top, label, look.line(13), colours.text if times else colours.dim, LEFT, bold=True)
            draw_text(painter, bottom, meaning, look.line(12), colours.dim, LEFT, wrap=True)
