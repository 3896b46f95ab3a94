"""The pictures that a player can pick from. None is an opponent's."""

from PySide6.QtGui import QPainter

from tictacdice.model.messages.translation import tr
from tictacdice.ui.widgets.faces import INK, Face, Mood, draw_beak, draw_eyes, draw_mouth, draw_oval, draw_wedge


def _pair(painter: QPainter, colour: str, apart: float, y: float, across: float, down: float | None = None) -> None:
    for side in (-1, 1):
        draw_oval(painter, colour, 50 + side * apart, y, across, down)


def _snout(painter: QPainter, mood: Mood, colour: str, nose: str = INK) -> None:
    draw_oval(painter, colour, 50, 65, 15, 12)
    draw_oval(painter, nose, 50, 58, 4.5, 3.2)
    draw_mouth(painter, mood, INK, 68)


def _frog(painter: QPainter, mood: Mood) -> None:
    _pair(painter, "#55B060", 17, 34, 13)
    draw_oval(painter, "#55B060", 50, 58, 35, 26)
    _pair(painter, "#FFFFFF", 17, 33, 8)
    _pair(painter, INK, 17, 33, 4)
    _pair(painter, "#9ED58F", 24, 62, 5, 3.5)
    draw_mouth(painter, Mood.PLEASED, INK, 63)


def _bear(painter: QPainter, mood: Mood) -> None:
    _pair(painter, "#96613A", 24, 27, 11)
    _pair(painter, "#D9AE84", 24, 27, 5.5)
    draw_oval(painter, "#A9713F", 50, 54, 31, 29)
    _snout(painter, mood, "#EBCBA4")
    draw_eyes(painter, mood, INK, None)


def _panda(painter: QPainter, mood: Mood) -> None:
    _pair(painter, "#3A4152", 24, 27, 11)
    draw_oval(painter, "#C9CED8", 50, 54, 32, 30)
    draw_oval(painter, "#FFFFFF", 50, 54, 31, 29)
    _pair(painter, "#3A4152", 13, 48, 8, 9.5)
    _snout(painter, mood, "#FFFFFF")
    draw_eyes(painter, mood, "#FFFFFF", None, 2.8)


def _rabbit(painter: QPainter, mood: Mood) -> None:
    _pair(painter, "#CDBBA7", 12, 22, 8, 19)
    _pair(painter, "#F0B4B8", 12, 22, 3.8, 13)
    draw_oval(painter, "#DCCDBB", 50, 58, 27, 26)
    _snout(painter, mood, "#FFF7EC", "#D9707E")
    draw_eyes(painter, mood, INK, None)


def _pig(painter: QPainter, mood: Mood) -> None:
    for side in (-1, 1):
        draw_wedge(painter, "#E58A9A", (50 + side * 28, 42), (50 + side * 28, 19), (50 + side * 9, 27))
    draw_oval(painter, "#F5AEBB", 50, 54, 31, 29)
    draw_oval(painter, "#E58A9A", 50, 60, 11, 7.5)
    _pair(painter, "#9C4656", 4, 60, 1.8, 2.6)
    draw_eyes(painter, mood, INK, None, apart=14)
    draw_mouth(painter, mood, INK, 73)


def _lion(painter: QPainter, mood: Mood) -> None:
    for apart, y in ((10, 22), (25, 33), (31, 52), (25, 71), (10, 81)):
        _pair(painter, "#B85C1B", apart, y, 13)
    _pair(painter, "#F2B84B", 19, 31, 6.5)
    draw_oval(painter, "#F2B84B", 50, 54, 26)
    _snout(painter, mood, "#FCE9BD", "#7A3E14")
    draw_eyes(painter, mood, INK, None, apart=11)


def _penguin(painter: QPainter, mood: Mood) -> None:
    draw_oval(painter, "#44506B", 50, 58, 33, 41)
    _pair(painter, "#FFFFFF", 11, 50, 14, 17)
    draw_oval(painter, "#FFFFFF", 50, 76, 23, 26)
    draw_eyes(painter, mood, INK, None)
    draw_beak(painter, mood, "#F0922B", 57, 6.5, 7)


def _mouse(painter: QPainter, mood: Mood) -> None:
    _pair(painter, "#A8A2B8", 24, 32, 16)
    _pair(painter, "#F0B4B8", 24, 32, 10)
    draw_oval(painter, "#BDB8CB", 50, 58, 26, 24)
    _snout(painter, mood, "#BDB8CB", "#D9707E")
    draw_eyes(painter, mood, INK, None, apart=10)


def _elephant(painter: QPainter, mood: Mood) -> None:
    _pair(painter, "#7F9CC0", 27, 48, 17, 22)
    _pair(painter, "#D8B9CC", 29, 48, 10, 14)
    draw_oval(painter, "#9AB4D4", 50, 49, 24, 25)
    draw_oval(painter, "#9AB4D4", 50, 72, 7.5, 16)
    draw_oval(painter, "#9AB4D4", 55, 84, 9, 6)
    _pair(painter, "#FFFFFF", 12, 70, 2.6, 6)
    draw_eyes(painter, mood, INK, None, apart=11)


def _monkey(painter: QPainter, mood: Mood) -> None:
    _pair(painter, "#7A4A2A", 31, 52, 10)
    _pair(painter, "#F1C7A0", 32, 52, 5.5)
    draw_oval(painter, "#7A4A2A", 50, 52, 29)
    _pair(painter, "#F1C7A0", 10, 47, 12)
    draw_oval(painter, "#F1C7A0", 50, 64, 20, 14)
    _pair(painter, "#7A4A2A", 3, 58, 1.4)
    draw_eyes(painter, mood, INK, None, apart=10)
    draw_mouth(painter, mood, INK, 68)


def _octopus(painter: QPainter, mood: Mood) -> None:
    for apart, y in ((8, 77), (21, 74), (31, 67)):
        _pair(painter, "#8E63CE", apart, y, 7, 11)
    draw_oval(painter, "#A57DE0", 50, 46, 29, 28)
    for x, y in ((38, 28), (50, 25), (61, 30)):
        draw_oval(painter, "#C6ABEF", x, y, 3)
    draw_eyes(painter, mood, INK, None)
    draw_mouth(painter, mood, INK, 60)


def _ladybird(painter: QPainter, mood: Mood) -> None:
    _pair(painter, "#3A4152", 13, 15, 3.5)
    draw_oval(painter, "#DB3D34", 50, 64, 35, 31)
    for apart, y in ((25, 64), (12, 81)):
        _pair(painter, INK, apart, y, 5)
    painter.translate(0, -9)
    draw_oval(painter, "#3A4152", 50, 51, 22, 21)
    draw_eyes(painter, mood, "#FFFFFF", None, apart=9)
    draw_mouth(painter, mood, "#FFFFFF", 60)
    painter.translate(0, 9)


def animals() -> dict[str, tuple[str, Face]]:
    """By the name that is stored: what to call it, and how to draw it."""
    return {
        "frog": (tr("Frog"), _frog),
        "bear": (tr("Bear"), _bear),
        "panda": (tr("Panda"), _panda),
        "rabbit": (tr("Rabbit"), _rabbit),
        "pig": (tr("Pig"), _pig),
        "lion": (tr("Lion"), _lion),
        "penguin": (tr("Penguin"), _penguin),
        "mouse": (tr("Mouse", "the animal"), _mouse),
        "elephant": (tr("Elephant"), _elephant),
        "monkey": (tr("Monkey"), _monkey),
        "octopus": (tr("Octopus"), _octopus),
        "ladybird": (tr("Ladybird"), _ladybird),
    }
