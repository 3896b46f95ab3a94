"""The feats as badges, earned or still open."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tictacdice.engine.feats import Feat
from tictacdice.model.messages.translation import tr
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets import faces, icons
from tictacdice.ui.widgets.boxes import REST, centred, inset, rows
from tictacdice.ui.widgets.icons import Icon, draw_icon
from tictacdice.ui.widgets.shapes import draw_focus, draw_panel
from tictacdice.ui.widgets.stars import GOLD
from tictacdice.ui.widgets.text import draw_text
from tictacdice.ui.widgets.tiles import Tile, Tiles
from tictacdice.ui.words.feats import feat_words

_ENDS = (12, 2), (12, 22), (2, 12), (22, 12)
_ICONS = {
    Feat.ONE_ROLL: Icon(icons.ROLL.lines, ((12, 12, 1, 0, 360),)),
    Feat.DOUBLE_LINE: Icon(((12, 2, 12, 22), (2, 12, 22, 12)), tuple((x, y, 1.2, 0, 360) for x, y in _ENDS)),
    Feat.SHUTOUT: Icon((*((x, 5, x, 19) for x in (5.5, 10, 14.5, 19)), (2, 16, 22.5, 8))),
    Feat.COMEBACK: Icon(((2, 10, 8, 19, 21, 5), (14, 5, 21, 5, 21, 12))),
    Feat.GIANT_KILLER: Icon(((3, 6, 8, 12, 12, 4, 16, 12, 21, 6, 19, 19, 5, 19, 3, 6),)),
    Feat.FLAWLESS: Icon((), tuple((12, 12, radius, 0, 360) for radius in (10, 5.4, 0.8))),
}


class Badge(Tile):
    def __init__(self, grid: Tiles, feat: Feat) -> None:
        super().__init__(grid)
        self.feat, self.times = feat, 0

    def sizeHint(self) -> QSize:
        return QSize(round(max(look.px(92), look.line(76))), round(look.px(56) + look.line(34)))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours, radius = look.colours, look.px(12)
        if self.isChecked() or self.underMouse():
            draw_panel(painter, box, radius, colours.tints[0] if self.isChecked() else colours.cell)
        above, below = rows(inset(box, look.px(2), look.px(3)), [REST, look.line(34)])
        disc = centred(above, min(above.width(), above.height()))
        if self.times:
            draw_panel(painter, disc, disc.width() / 2, colours.right, GOLD, look.px(4))
        else:
            draw_panel(painter, disc, disc.width() / 2, colours.cell, colours.line, 1.5, dashed=True)
        ink = colours.on_player if self.times else colours.dim
        draw_icon(painter, centred(disc, disc.width() * 0.48), _ICONS[self.feat], ink)
        name = f"{self.label} ×{self.times}" if self.times > 1 else self.label
        ink = colours.text if self.times else colours.dim
        draw_text(painter, below, name, look.line(13), ink, bold=bool(self.times), wrap=True)
        if self.hasFocus():
            draw_focus(painter, box, radius)


class Badges(Tiles):
    is_centred = True

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Feats", "achievements"), (0, 0))
        self.badges: dict[Feat, Badge] = {}
        self.present([(feat_words(feat)[0], faces.people) for feat in Feat])

    def make_tile(self, place: int) -> Tile:
        feat = list(Feat)[place]
        self.badges[feat] = Badge(self, feat)
        return self.badges[feat]

    def show_times(self, times: dict[Feat, int]) -> None:
        for feat, badge in self.badges.items():
            badge.times = times.get(feat, 0)
            state = tr("earned %n time(s)", "", badge.times) if badge.times else tr("not earned yet")
            badge.setAccessibleDescription(f"{feat_words(feat)[1]}, {state}")
        self.update()
