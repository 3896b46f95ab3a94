"""The colours and sizes that every widget paints with."""

from tictacdice.ui.style.colours import LIGHT, Colours

WIDE = (1080, 720)
NARROW = (360, 640)
TOUCH_TARGET = 44


class Look:
    """Sizes are given as in a window of the `WIDE` or the `NARROW` size, and scaled from there."""

    def __init__(self) -> None:
        self.colours: Colours = LIGHT
        self.narrow = False
        self.scale = 1.0
        self.text_scale = 1.0
        self.font_factor = 1.0
        """How much larger than usual the system's font is."""

    def fit(self, width: int, height: int) -> None:
        self.narrow = width < 700 or width < height * 0.95
        base_width, base_height = NARROW if self.narrow else WIDE
        self.scale = min(width / base_width, height / base_height)
        if self.narrow and self.scale > 1:
            # A tall window is not a phone held closer: give most of the gain to the board.
            self.scale **= 0.7
        self.text_scale = max(self.scale, 0.85, min(self.font_factor, 1.5 * self.scale))

    def px(self, size: float) -> float:
        return size * self.scale

    def line(self, size: float) -> float:
        """For a length that holds text."""
        return size * self.text_scale

    @property
    def target(self) -> float:
        return max(TOUCH_TARGET, self.px(TOUCH_TARGET), self.line(34))

    @property
    def gap(self) -> float:
        return self.px(8 if self.narrow else 16)

    @property
    def radius(self) -> float:
        return self.px(12 if self.narrow else 18)


look = Look()
