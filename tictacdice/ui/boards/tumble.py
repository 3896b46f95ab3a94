"""The way that one die takes through the air. Times run from 0 to 1 over the roll, and lengths are in dice."""

from itertools import pairwise
from math import cos, sin, tau
from random import Random

from PySide6.QtCore import QPointF
from PySide6.QtGui import QQuaternion

from tictacdice.ui.boards.cube import ways_to_lie

HIGHEST = 0.55
FARTHEST = 0.3
"""How far to either side of its place a die can start."""


class Tumble:
    def __init__(self, face: int, lands: float, drift: float, chance: Random) -> None:
        """`chance` decides only how it looks. The face is known beforehand."""
        self.sides = chance.choice(ways_to_lie(face))
        self.bounces = (lands * chance.uniform(0.3, 0.42), lands * chance.uniform(0.68, 0.78))
        self.lands = lands
        self._drift = drift
        self._height = HIGHEST * chance.uniform(0.75, 1)
        # One spin dies away at each hit, so that the die comes off the table turning another way.
        self._spins = [
            (cos(bearing := chance.uniform(0, tau)), sin(bearing), chance.uniform(-0.5, 0.5), chance.uniform(*angles))
            for angles in ((60, 120), (90, 160), (200, 300))
        ]

    def offset(self, time: float) -> QPointF:
        """From its place of rest."""
        # The first arc began in the hand, before the roll did.
        hits = (-0.55 * self.bounces[0], *self.bounces, self.lands)
        for (start, end), share in zip(pairwise(hits), (1, 0.45, 0.14), strict=True):
            if time < end:
                along = (time - start) / (end - start)
                rise = self._height * share * 4 * along * (1 - along)
                return QPointF(self._drift * (1 - time / self.lands) ** 2, -rise)
        return QPointF()

    def turn(self, time: float) -> QQuaternion:
        turn = QQuaternion()
        for end, (x, y, z, angle) in zip((*self.bounces, self.lands), self._spins, strict=True):
            turn = turn * QQuaternion.fromAxisAndAngle(x, y, z, angle * max(0, 1 - time / end) ** 1.25)
        return turn
