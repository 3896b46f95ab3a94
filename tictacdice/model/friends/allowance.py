"""A limit on how often something happens."""

import time


class Allowance:
    def __init__(self, at_once: int, per_second: float) -> None:
        self._at_once, self._per_second = at_once, per_second
        self._left, self._counted = float(at_once), time.monotonic()

    def take(self) -> bool:
        now = time.monotonic()
        self._left, self._counted = min(self._at_once, self._left + (now - self._counted) * self._per_second), now
        if self._left < 1:
            return False
        self._left -= 1
        return True
