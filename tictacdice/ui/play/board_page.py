"""The play page of a game on one shared board."""

from collections.abc import Hashable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tictacdice.engine.rules import Rules
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.snapshot import Snapshot
from tictacdice.ui.boards.scene import Scene
from tictacdice.ui.boards.views import GameViews, Titles
from tictacdice.ui.play.page import PlayModels, PlayPage
from tictacdice.ui.play.prompts import Prompt
from tictacdice.ui.style.look import TOUCH_TARGET, look
from tictacdice.ui.widgets.boxes import REST, Share, centred, columns, inset, place, place_all, rows
from tictacdice.ui.widgets.label import Picture
from tictacdice.ui.widgets.names import draw_name
from tictacdice.ui.widgets.shapes import draw_card, draw_mark
from tictacdice.ui.widgets.text import LEFT, text_width
from tictacdice.ui.words.game import Words

# Four cells that a finger can hit, with their labels.
_TOUCHABLE_BOARD = 4 * TOUCH_TARGET + 44
# In a narrow header, beside the buttons.
_TITLE_ROOM = 125


class PlayerCard(Picture):
    def __init__(self, parent: QWidget, player: int) -> None:
        super().__init__(parent)
        self._player = player
        self._scene = Scene()
        self._speaks = False

    def present(self, scene: Scene, *, speaks: bool) -> None:
        if speaks != self._speaks:
            self.update()
        self._scene, self._speaks = scene, speaks
        text = tr("{name}, playing {marker}")
        if scene.in_front == self._player:
            text = (
                tr("{name}, playing {marker}, the winner") if scene.ended else tr("{name}, playing {marker}, to move")
            )
        self.setText(text.format(name=scene.names[self._player], marker=scene.markers[self._player]))

    def parts(self, box: QRectF) -> list[QRectF]:
        """The places of the portrait, the name and the marker."""
        side = min(box.height() * 0.36, look.px(22))
        portrait = min(box.height() - look.px(10), box.width() * 0.27, look.px(60))
        inner = inset(box, side * 0.4, look.px(4))
        return columns(inner, [portrait, REST, side * 1.3], side * 0.35)

    def name_and_speech(self, box: QRectF) -> list[QRectF]:
        """A long name gives way to what its owner says."""
        room, width = self.parts(box)[1], text_width(self._scene.names[self._player], 19, bold=True) + look.px(6)
        return columns(room, [min(room.width() * 0.4, width), REST])

    def appearance(self) -> Hashable:
        scene, player = self._scene, self._player
        in_front = scene.in_front == player
        return player, scene.names[player], scene.markers[player], in_front, self._speaks

    def paint(self, painter: QPainter, box: QRectF) -> None:
        scene, player = self._scene, self._player
        accent = look.colours.players[player]
        draw_card(painter, box, accent if scene.in_front == player else None)
        _, name, mark = self.parts(box)
        name = self.name_and_speech(box)[0] if self._speaks else name
        draw_mark(painter, centred(mark, mark.width() * 0.7), scene.markers[player], accent)
        size = look.line(16 if look.compact else 19)
        draw_name(painter, name, scene.names[player], scene.names, size, accent)


class BoardPage(PlayPage):
    legend: QWidget | None = None
    """A key to the die's faces, for the wide layout."""

    def __init__(self, models: PlayModels, rules: Rules, views: GameViews, titles: Titles, parent: QWidget) -> None:
        super().__init__(models, rules, views, titles, parent)
        self.players = [PlayerCard(self, player) for player in (0, 1)]
        self.tray.align = LEFT
        for card in self.players:
            card.lower()

    def title(self) -> str:
        titles, has_badge = self._titles, self.model.entry.match.record.assisted
        crowded = has_badge or text_width(titles.full, 0, bold=True) > look.px(_TITLE_ROOM)
        return titles.short if look.narrow and crowded else titles.full

    def traced_lines(self, state: Snapshot) -> tuple[tuple[int, int], ...]:
        sides = (0, 1) if self.shown.threats and not state.ended else ()
        return tuple((line, side) for side in sides for line in state.match.rules.threats(state.match.position, side))

    def threats_prompt(self, scene: Scene) -> Prompt | None:
        return ("outlined-lines", tr("An outlined line needs just one more marker to win.")) if scene.traced else None

    def present_own(self, state: Snapshot, words: Words, scene: Scene, milliseconds: int) -> None:
        for card in self.players:
            card.present(scene, speaks=card is self.players[1 - words.seating.home] and bool(self.speech.text()))
        if not self.tutorial_button.isHidden():
            title = ""
        elif state.ended:
            title = words.result()
        elif state.rolled and not state.busy:
            title = words.roll_title(state.match.position, state.roll)
        else:
            title = (
                tr("Pass", "a turn without a move")
                if state.passes
                else tr("Turn {number}").format(number=len(state.match.turns) + 1)
            )
        self.tray.present(title, state.ended.winner if state.ended else None, self.dice_text())

    def arrange_parts(self, box: QRectF) -> None:
        self.moves.setVisible(self.lists_moves and self.face_pad.isHidden())
        if self.legend:
            crowded = not self.offer_button.isHidden() and (self.lists_moves or not self.face_pad.isHidden())
            self.legend.setVisible(not look.compact and not crowded)
        (self._arrange_narrow if look.narrow else self._arrange_low if look.low else self._arrange_wide)(box)

    def _arrange_wide(self, box: QRectF) -> None:
        board, side = columns(box, [min(box.height(), box.width() * 0.58), REST], look.px(18))
        gap, button_height = look.px(10), max(look.target, look.line(58))
        players, tray, middle, bottom = rows(side, [Share(118), Share(170), Share(204), button_height], gap)
        self._place_players(rows(players, [REST, REST], look.px(6)))
        inner = inset(tray, look.px(14), look.px(8))
        dice, text = columns(inner, [min(inner.height(), look.px(112)), REST], look.px(12))
        heights = [look.line(42), REST, 0] if self.tutorial_button.isHidden() else [gap, REST, look.target]
        self.tray.caption_box, status, tutorial = rows(text, heights)
        place(self.tutorial_button, tutorial)
        self.status.sizes, self.status.align = (15, 13), LEFT
        heights = [
            Share(124) if self.legend and not self.legend.isHidden() else 0,
            0 if self.moves.isHidden() and self.face_pad.isHidden() else Share(90),
            0 if self.offer_button.isHidden() else button_height,
        ]
        legend, moves, offer = rows(middle, heights, gap)
        if self.legend:
            place(self.legend, legend)
        self._place_dice(dice)
        place_all((self.grids[0], self.tray, self.status), (board, tray, status))
        place_all((self.moves, self.face_pad, self.offer_button), (moves, moves, offer))
        self._place_buttons(bottom)

    def _arrange_low(self, box: QRectF) -> None:
        board, side = columns(box, [min(box.height(), box.width() * 0.5), REST], look.gap)
        players, tray, status, bottom = rows(side, [look.target, REST, Share(1.15), look.target], look.px(6))
        self._place_players(columns(players, [REST, Share(1.25)], look.px(6)))
        self._place_compact(board, tray, status, bottom)

    def _arrange_narrow(self, box: QRectF) -> None:
        status_height, button_height = self.narrow_status_height(), max(look.target, look.px(52))
        side = min(box.width(), max(_TOUCHABLE_BOARD, box.height() - status_height - button_height - look.px(130)))
        top, board, status, bottom = rows(box, [REST, side, status_height, button_height], look.px(6))
        players, tray = columns(top, [Share(2.3), Share(3)], look.gap)
        self._place_players(rows(players, [REST, REST], look.px(6)))
        self._place_compact(board, tray, status, bottom)

    def _place_compact(self, board: QRectF, tray: QRectF, status: QRectF, bottom: QRectF) -> None:
        inner = inset(tray, look.px(6))
        dice, self.tray.caption_box = columns(inner, [min(inner.height(), inner.width() * 0.42), REST], look.px(4))
        self._place_dice(dice)
        self.place_tutorial_button(self.tray.caption_box)
        place_all((self.grids[0], self.tray, self.face_pad), (board, tray, tray))
        self.place_status_and_offer(status)
        self._place_buttons(bottom)

    def _place_players(self, boxes: list[QRectF]) -> None:
        home = self.model.state.match.seating.home
        own, other = self.players[home], self.players[1 - home]
        place_all((own, other), boxes)
        for side, box in zip((home, 1 - home), boxes, strict=True):
            spot = self.players[side].parts(box)[0]
            place(self.portraits[side], centred(spot, spot.width()))
        place(self.speech, inset(other.name_and_speech(boxes[1])[1], 0, look.px(3)))

    def _place_dice(self, box: QRectF) -> None:
        place_all(self.dice, [centred(part, part.width()) for part in columns(box, [REST] * len(self.dice))])

    def _place_buttons(self, box: QRectF) -> None:
        place_all((self.roll_button, self.clear_button), columns(box, [REST, REST], look.gap * 0.75))
