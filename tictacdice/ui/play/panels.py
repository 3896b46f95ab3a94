"""The status line, the chances bar, and the tray that the dice lie on."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from tictacdice.model.messages.translation import tr
from tictacdice.ui.boards.roll_picture import RollPicture
from tictacdice.ui.style.look import SMALLEST_TEXT, look
from tictacdice.ui.widgets.boxes import REST, Share, centred, columns, place, rows, whole
from tictacdice.ui.widgets.label import Picture
from tictacdice.ui.widgets.shapes import draw_panel
from tictacdice.ui.widgets.speaker import SpeakerButton
from tictacdice.ui.widgets.text import CENTRE, LEFT, RIGHT, draw_text, text_width, wrapped_height
from tictacdice.ui.words.game import Words
from tictacdice.ui.words.status import Status
from tictacdice.ui.words.titles import percent


class StatusLine(Picture):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.status = Status("")
        self.align = CENTRE
        self.sizes = (18.0, 14.0)
        self.tip = self.remark = ""
        self.speaker = SpeakerButton(self)
        self._remarker = 1

    def present(self, status: Status) -> None:
        self.status = status
        self.setText(str(status))
        self._place_speaker()

    def present_asides(self, tip: str, remark: str, remarker: int) -> None:
        """A tip takes the detail's place. A remark comes last, where there is room for it."""
        if (tip, remark, remarker) != (self.tip, self.remark, self._remarker):
            self.tip, self.remark, self._remarker = tip, remark, remarker
            self.setAccessibleDescription(tip or remark)
            self._place_speaker()
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_speaker()

    def _place_speaker(self) -> None:
        """It gives way to a sentence that would otherwise be cut."""
        room, speaker = self._parts()
        texts = self.status.main, self.tip or self.status.detail
        fits = sum(wrapped_height(text, 0, int(room.width())) for text in texts) <= room.height()
        if not fits and self.speaker.hasFocus():
            self.setFocus()
        self.speaker.setVisible(fits)
        place(self.speaker, speaker)

    def _parts(self) -> tuple[QRectF, QRectF]:
        """The places of the text and the speaker. Where there is room, the text stays in the middle."""
        box, side = whole(self), min(look.target, self.height())
        box = centred(box, min(box.width(), look.line(900)), box.height())
        _, text, speaker = columns(box, [side if box.width() > look.line(600) else 0, REST, side])
        return text, rows(speaker, [REST, side])[1] if self.align == LEFT else centred(speaker, side)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours, (large, small) = look.colours, self.sizes
        box = box if self.speaker.isHidden() else self._parts()[0]
        second = (self.tip, small + 1, colours.players[0]) if self.tip else (self.status.detail, small, colours.dim)
        lines = [(self.status.main, large, colours.text), second, (self.remark, small, colours.players[self._remarker])]
        if sum(wrapped_height(text, 0, int(box.width())) for text, _, _ in lines) > box.height():
            lines.pop()
        texts, wanted, inks = zip(*lines, strict=True)
        shrink = 1.0
        while True:
            sizes = [size * shrink for size in wanted]
            heights = [wrapped_height(text, size, int(box.width())) for text, size in zip(texts, sizes, strict=True)]
            if sum(heights) <= box.height() or look.line(sizes[0]) <= SMALLEST_TEXT:
                break
            shrink *= 0.93
        block = centred(box, box.width(), min(box.height(), sum(heights) + 2))
        if self.align == LEFT:
            # Beside a die it reads on from the title above it.
            block.moveTop(box.top())
        for text, size, ink, part in zip(texts, sizes, inks, rows(block, [Share(h) for h in heights]), strict=True):
            draw_text(painter, part, text, look.line(size), ink, self.align, wrap=True)


class Tray(Picture):
    """Beside the dice it says what the roll means, or who has won."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.caption = ""
        self.caption_box = QRectF()
        self.align = CENTRE
        self.roll_picture: RollPicture | None = None
        self._winner: int | None = None

    def show_picture(self, picture: RollPicture | None) -> None:
        if picture != self.roll_picture:
            self.roll_picture = picture
            self.update()

    def present(self, caption: str, winner: int | None, dice: str) -> None:
        self.caption, self._winner = caption, winner
        self.setText(". ".join(filter(None, [dice, caption])))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours = look.colours
        if self._winner is None:
            ink = colours.text
            draw_panel(painter, box, look.radius, colours.tray)
        else:
            ink = colours.players[self._winner]
            draw_panel(painter, box, look.radius, colours.tints[self._winner], ink, 2)
        size = look.line(32 if self.caption.isdigit() else 18 if look.compact else 23)
        caption_box = self.caption_box.translated(-self.pos().toPointF())
        if self.roll_picture:
            caption_box = self.roll_picture.paint(painter, caption_box, captioned=bool(self.caption))
        draw_text(painter, caption_box, self.caption, size, ink, self.align, bold=True, wrap=True)


class ChancesBar(Picture):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._chances: float | None = None
        self._labels = ["", ""]

    def present(self, chances: float | None, words: Words) -> None:
        self._chances = chances
        shares = ("…", "…") if chances is None else (percent(chances), percent(1 - chances))
        self._labels = [f"{words.brief_name(player)} {shares[player]}" for player in (0, 1)]
        self.setText(tr("Chances: {first}, {second}").format(first=self._labels[0], second=self._labels[1]))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours = look.colours
        widths = [min(box.width() * 0.4, text_width(label[:-3] + "100%", 13, bold=True)) for label in self._labels]
        left, middle, right = columns(box, [widths[0], REST, widths[1]], look.px(8))
        for player, (part, align) in enumerate(((left, LEFT), (right, RIGHT))):
            draw_text(painter, part, self._labels[player], look.line(13), colours.players[player], align, bold=True)
        track = centred(middle, middle.width(), look.px(8))
        if self._chances is None:
            draw_panel(painter, track, look.px(4), colours.tray)
            return
        for player, part in enumerate(columns(track, [Share(self._chances), Share(1 - self._chances)], look.px(3))):
            if part.width() >= 1:
                draw_panel(painter, part, look.px(4), colours.players[player], colours.players[player])
