"""Sets of cells are bit masks: cell `i` is bit `i`."""

from collections.abc import Iterable


def cells_of(mask: int) -> list[int]:
    return [cell for cell in range(mask.bit_length()) if mask >> cell & 1]


def mask_of(cells: Iterable[int]) -> int:
    mask = 0
    for cell in cells:
        mask |= 1 << cell
    return mask


def union(masks: Iterable[int]) -> int:
    whole = 0
    for mask in masks:
        whole |= mask
    return whole


def covers(mask: int, part: int) -> bool:
    return mask & part == part
