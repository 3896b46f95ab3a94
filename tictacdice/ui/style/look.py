"""The colours and sizes that every widget paints with."""

from tictacdice.ui.style.colours import LIGHT, Colours

WIDE = (1080, 720)
NARROW = (360, 640)
LOW = (640, 400)
SMALLEST_TEXT = 12
_SMALLEST_WIDE = (900, 600)
TOUCH_TARGET = 44


class Look:
    """Sizes are given as in a window of the `WIDE`, the `NARROW` or the `LOW` size, and scaled from there."""

    def __init__(self) -> None:
        self.colours: Colours = LIGHT
        self.narrow = False
        self.low = False
        """A small window that lies on its side."""
        self.mirrored = False
        """The language runs from right to left."""
        self.scale = 1.0
        self.text_scale = 1.0
        self.enlarged = 1.0
        self.font_factor = 1.0
        """How much larger than usual the system's font is."""
        self.keys_used = False
        """Whether this player has ever pressed a key."""

    def fit(self, width: int, height: int, enlarged: float = 1) -> None:
        """`enlarged` is how much larger the player wants their text."""
        self.narrow = width < height * (0.95 if width >= LOW[0] else 1.2)
        self.low = not self.narrow and (width < _SMALLEST_WIDE[0] or height < _SMALLEST_WIDE[1])
        base_width, base_height = NARROW if self.narrow else LOW if self.low else WIDE
        self.scale = min(width / base_width, height / base_height)
        if self.compact and self.scale > 1:
            # A larger window is not a phone held closer: give most of the gain to the board.
            self.scale **= 0.7
        self.enlarged, usual = enlarged, max(self.scale, 0.9)
        wanted = max(usual, self.font_factor) * enlarged
        self.text_scale = max(usual, min(wanted, (1.2 if self.low else 1.5) * self.scale))

    @property
    def style(self) -> tuple[object, ...]:
        """Changes whenever anything has to be laid out or painted anew."""
        return self.colours, self.narrow, self.low, self.scale, self.text_scale, self.keys_used

    @property
    def compact(self) -> bool:
        return self.narrow or self.low

    @property
    def shows_keys(self) -> bool:
        """Whether buttons and cells name their keys."""
        return self.keys_used and not self.compact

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
        return self.px(8 if self.compact else 16)

    @property
    def radius(self) -> float:
        return self.px(12 if self.compact else 18)


look = Look()
