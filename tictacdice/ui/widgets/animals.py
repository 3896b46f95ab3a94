"""The animals that a player can pick from. None is an opponent's."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QPainter

from tictacdice.ui.widgets.faces import INK, Mood, draw_beak, draw_eyes, draw_mouth, draw_oval, draw_wedge

_ROSY = "#F0B4B8"


class Coat(NamedTuple):
    main: str
    dark: str
    pale: str


COATS = {
    "blue": Coat("#62A4EC", "#2F6BBA", "#D2E6FC"),
    "green": Coat("#66C283", "#2C8552", "#D6F2DA"),
    "orange": Coat("#F8A04A", "#CF651A", "#FEE3BE"),
    "pink": Coat("#F58DB6", "#C9457F", "#FDDBE9"),
    "purple": Coat("#AC88E4", "#744CB8", "#E6D9FA"),
}


def _pair(painter: QPainter, colour: str, apart: float, y: float, across: float, down: float | None = None) -> None:
    for side in (-1, 1):
        draw_oval(painter, colour, 50 + side * apart, y, across, down)


def _snout(painter: QPainter, mood: Mood, colour: str, nose: str = INK) -> None:
    draw_oval(painter, colour, 50, 65, 15, 12)
    draw_oval(painter, nose, 50, 58, 4.5, 3.2)
    draw_mouth(painter, mood, INK, 68)


def _frog(painter: QPainter, mood: Mood, coat: Coat) -> None:
    _pair(painter, coat.main, 19, 38, 13)
    draw_oval(painter, coat.main, 50, 59, 35, 27)
    _pair(painter, "#FFFFFF", 19, 38, 8.5)
    _pair(painter, coat.pale, 24, 63, 5, 3.5)
    painter.translate(0, -9)
    draw_eyes(painter, mood, INK, None, 4, 19)
    painter.translate(0, 9)
    draw_mouth(painter, mood, INK, 64)


def _bear(painter: QPainter, mood: Mood, coat: Coat) -> None:
    _pair(painter, coat.dark, 24, 29, 11)
    _pair(painter, coat.pale, 24, 29, 5.5)
    draw_oval(painter, coat.main, 50, 54, 31, 29)
    _snout(painter, mood, coat.pale)
    draw_eyes(painter, mood, INK, None)


def _panda(painter: QPainter, mood: Mood, coat: Coat) -> None:
    _pair(painter, coat.dark, 24, 29, 11)
    draw_oval(painter, coat.dark, 50, 104, 32, 27)
    draw_oval(painter, "#C9CED8", 50, 54, 32, 30)
    draw_oval(painter, "#FFFFFF", 50, 54, 31, 29)
    _pair(painter, coat.dark, 13, 48, 8, 9.5)
    _snout(painter, mood, "#FFFFFF")
    draw_eyes(painter, mood, "#FFFFFF", None, 2.8)


def _rabbit(painter: QPainter, mood: Mood, coat: Coat) -> None:
    for side in (-1, 1):
        painter.save()
        painter.translate(50 + side * 12, 42)
        painter.rotate(side * (34 if mood is Mood.WORRIED else 16))
        draw_oval(painter, coat.main, 0, -17, 8, 19)
        draw_oval(painter, _ROSY, 0, -17, 3.8, 13)
        painter.restore()
    draw_oval(painter, coat.main, 50, 58, 27, 26)
    _snout(painter, mood, coat.pale, "#D9707E")
    draw_eyes(painter, mood, INK, None)


def _pig(painter: QPainter, mood: Mood, coat: Coat) -> None:
    for side in (-1, 1):
        draw_wedge(painter, coat.dark, (50 + side * 29, 44), (50 + side * 30, 22), (50 + side * 11, 28))
    draw_oval(painter, coat.main, 50, 54, 31, 29)
    draw_oval(painter, coat.dark, 50, 60, 11, 7.5)
    _pair(painter, "#5A2E37", 4, 60, 1.8, 2.6)
    draw_eyes(painter, mood, INK, None, apart=14)
    draw_mouth(painter, mood, INK, 73)


def _lion(painter: QPainter, mood: Mood, coat: Coat) -> None:
    for apart, y in ((10, 27), (25, 36), (31, 54), (25, 72), (10, 81)):
        _pair(painter, coat.dark, apart, y, 13)
    _pair(painter, coat.main, 20, 34, 6.5)
    draw_oval(painter, coat.main, 50, 54, 26)
    _snout(painter, mood, coat.pale, "#7A3E14")
    draw_eyes(painter, mood, INK, None, apart=11)


def _penguin(painter: QPainter, mood: Mood, coat: Coat) -> None:
    draw_oval(painter, coat.dark, 50, 60, 33, 41)
    _pair(painter, "#FFFFFF", 11, 50, 14, 16)
    draw_oval(painter, "#FFFFFF", 50, 76, 23, 26)
    draw_eyes(painter, mood, INK, None)
    draw_beak(painter, mood, "#F0922B", 57, 6.5, 7)


def _mouse(painter: QPainter, mood: Mood, coat: Coat) -> None:
    _pair(painter, coat.main, 26, 35, 16)
    _pair(painter, _ROSY, 26, 35, 10)
    draw_oval(painter, coat.main, 50, 58, 26, 25)
    _snout(painter, mood, coat.main, "#D9707E")
    draw_eyes(painter, mood, INK, None, apart=10)


def _elephant(painter: QPainter, mood: Mood, coat: Coat) -> None:
    _pair(painter, coat.dark, 27, 50, 17, 22)
    _pair(painter, coat.pale, 29, 50, 10, 14)
    draw_oval(painter, coat.main, 50, 49, 24, 25)
    draw_oval(painter, coat.main, 50, 72, 7.5, 16)
    draw_oval(painter, coat.main, 55, 84, 9, 6)
    _pair(painter, "#FFFFFF", 12, 70, 2.6, 6)
    draw_eyes(painter, mood, INK, None, apart=11)


def _monkey(painter: QPainter, mood: Mood, coat: Coat) -> None:
    _pair(painter, coat.dark, 31, 52, 10)
    _pair(painter, coat.pale, 32, 52, 5.5)
    draw_oval(painter, coat.dark, 50, 52, 29)
    _pair(painter, coat.pale, 10, 48, 12, 11)
    draw_oval(painter, coat.pale, 50, 64, 20, 14)
    _pair(painter, coat.dark, 3, 58, 1.4)
    draw_eyes(painter, mood, INK, None, apart=10)
    draw_mouth(painter, mood, INK, 68)


def _octopus(painter: QPainter, mood: Mood, coat: Coat) -> None:
    for apart, y in ((8, 77), (21, 74), (31, 67)):
        _pair(painter, coat.dark, apart, y, 7, 11)
    draw_oval(painter, coat.main, 50, 47, 29, 27)
    for x, y in ((38, 30), (50, 27), (61, 31)):
        draw_oval(painter, coat.pale, x, y, 3)
    draw_eyes(painter, mood, INK, None)
    draw_mouth(painter, mood, INK, 60)


def _ladybird(painter: QPainter, mood: Mood, coat: Coat) -> None:
    for side in (-1, 1):
        draw_wedge(painter, "#4A5268", (50 + side * 14, 32), (50 + side * 25, 21))
    _pair(painter, "#4A5268", 25, 21, 3.5)
    draw_oval(painter, coat.main, 50, 66, 35, 30)
    for apart, y in ((26, 66), (12, 82)):
        _pair(painter, INK, apart, y, 5)
    painter.translate(0, -5)
    draw_oval(painter, "#4A5268", 50, 51, 22, 21)
    draw_eyes(painter, mood, "#FFFFFF", None, apart=9)
    draw_mouth(painter, mood, "#FFFFFF", 60)
    painter.translate(0, 5)


class Animal(NamedTuple):
    draw: Callable[[QPainter, Mood, Coat], None]
    natural: Coat
    brow: float
    """How far down a hat's brim lies."""
    hat_size: float


ANIMALS = {
    "frog": Animal(_frog, Coat("#55B060", "#3C8F49", "#9ED58F"), 29, 0.84),
    "bear": Animal(_bear, Coat("#A9713F", "#96613A", "#EBCBA4"), 33, 1),
    "panda": Animal(_panda, Coat("#FFFFFF", "#4A5268", "#FFFFFF"), 33, 1),
    "rabbit": Animal(_rabbit, Coat("#D3C1AC", "#CDBBA7", "#FFF7EC"), 38, 0.82),
    "pig": Animal(_pig, Coat("#F5AEBB", "#E58A9A", "#F5AEBB"), 33, 1),
    "lion": Animal(_lion, Coat("#F2B84B", "#B85C1B", "#FCE9BD"), 33, 1),
    "penguin": Animal(_penguin, Coat("#4E5B7A", "#4E5B7A", "#FFFFFF"), 31, 1),
    "mouse": Animal(_mouse, Coat("#B5AFC5", "#A8A2B8", "#B5AFC5"), 38, 0.82),
    "elephant": Animal(_elephant, Coat("#9AB4D4", "#7F9CC0", "#D8B9CC"), 33, 0.94),
    "monkey": Animal(_monkey, Coat("#7A4A2A", "#7A4A2A", "#F1C7A0"), 32, 1),
    "octopus": Animal(_octopus, Coat("#A57DE0", "#8E63CE", "#C6ABEF"), 31, 1),
    "ladybird": Animal(_ladybird, Coat("#DB3D34", "#DB3D34", "#DB3D34"), 32, 0.84),
}
"""By the name that is stored."""
