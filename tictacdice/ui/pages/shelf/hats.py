"""Each opponent, with its hat above it and the stars won from it below."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tictacdice.engine.opponents import ladder
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.shelf import Shelf
from tictacdice.model.play.standing import MOST_STARS
from tictacdice.ui.style.look import look
from tictacdice.ui.widgets.boxes import REST, inset, rows
from tictacdice.ui.widgets.faces import Mood
from tictacdice.ui.widgets.hats import HATS, draw_hat, draw_hat_silhouette
from tictacdice.ui.widgets.portraits import draw_portrait
from tictacdice.ui.widgets.shapes import draw_focus, draw_panel
from tictacdice.ui.widgets.stars import draw_stars
from tictacdice.ui.widgets.text import draw_text
from tictacdice.ui.widgets.tiles import Tile, Tiles
from tictacdice.ui.words.avatars import hat_titles
from tictacdice.ui.words.titles import opponent_face, opponent_title


class HatTile(Tile):
    def __init__(self, grid: Tiles, opponent: str) -> None:
        super().__init__(grid)
        self.opponent = opponent
        self.stars, self.is_won, self.is_next = 0, False, False

    def sizeHint(self) -> QSize:
        pictures = look.px(92 if look.compact else 128)
        return QSize(round(max(look.px(68), look.line(52))), round(pictures + look.line(38)))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours, radius = look.colours, look.px(12)
        stand, face, name, stars = rows(
            box, [REST, look.px(36 if look.compact else 50), look.line(18), look.line(17)], 3
        )
        hat = inset(stand, look.px(7))
        if self.is_won:
            edge = colours.players[0] if self.isChecked() else colours.dim if self.underMouse() else colours.line
            fill = colours.tints[0] if self.isChecked() else colours.card
            draw_panel(painter, stand, radius, fill, edge, 3 if self.isChecked() else 1)
            draw_hat(painter, hat, self.opponent)
        else:
            draw_panel(painter, stand, radius, colours.cell, colours.dim if self.is_next else None, 2, dashed=True)
            draw_hat_silhouette(painter, hat, self.opponent, colours.line)
        draw_portrait(painter, face, self.face, Mood.PLEASED if self.is_next else Mood.CALM, lit=self.is_next)
        draw_text(painter, name, opponent_title(self.opponent), look.line(13), colours.text, bold=True)
        draw_stars(painter, stars, self.stars, MOST_STARS)
        if self.hasFocus():
            draw_focus(painter, stand, radius)


class HatRack(Tiles):
    takes_several = True

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Hats"), (0, 0))
        self.opponents = [kind for kind in ladder() if kind in HATS]
        self.hats: dict[str, HatTile] = {}
        self.present([(hat_titles()[kind], opponent_face(kind)) for kind in self.opponents])

    def make_tile(self, place: int) -> Tile:
        tile = self.hats[self.opponents[place]] = HatTile(self, self.opponents[place])
        return tile

    def show_shelf(self, shelf: Shelf, game: str, worn: str | None, aimed_at: str | None) -> None:
        for kind, tile in self.hats.items():
            # One that is worn stays until it is taken off, even if the match that won it has been deleted.
            tile.is_won, tile.is_next = kind in (*shelf.hats, worn), kind == aimed_at
            tile.stars = shelf.stars.get(game, {}).get(kind, 0)
            how = "" if tile.is_won else how_to_win(kind)
            tile.setAccessibleDescription(f"{how} {tr('%n star(s) won.', '', tile.stars)}".strip())
        self.choose(*(place for place, kind in enumerate(self.opponents) if kind == worn))
        self.update()


def how_to_win(opponent: str) -> str:
    return tr("Beat {name} without help to win this hat.").format(name=opponent_title(opponent))
