"""The dice stream. Every die follows from the seed, so no move or restart can change a roll."""

import hashlib
import secrets

from tictacdice.engine.rules import Roll


def new_seed() -> str:
    return secrets.token_hex(16)


def sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def number_from(text: str) -> int:
    return int(sha256(text)[:12], 16)


def die_label(seed: str, round_number: int, player: int, index: int) -> str:
    return f"{seed}:{round_number}:{player}:{index}"


def roll_dice(seed: str, round_number: int, player: int, first_index: int, count: int) -> Roll:
    labels = (die_label(seed, round_number, player, first_index + die) for die in range(count))
    return tuple(1 + number_from(label) % 6 for label in labels)


def first_starter(seed: str) -> int:
    return number_from(f"{seed}:start") % 2


def ways_to_roll(dice: int) -> dict[int, int]:
    """For each total, how many of the 6 ** dice rolls give it."""
    ways = {0: 1}
    for _ in range(dice):
        totals = range(min(ways) + 1, max(ways) + 7)
        ways = {total: sum(ways.get(total - face, 0) for face in range(1, 7)) for total in totals}
    return ways
