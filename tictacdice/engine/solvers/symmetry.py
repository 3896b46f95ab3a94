"""The symmetries of a Tic Tactician board: every shuffle of rows and columns that keeps lines lines."""

from functools import cache
from itertools import permutations, product

import numpy as np
from numpy.typing import NDArray

from tictacdice.engine.games.tactician import lines_of

Keys = NDArray[np.uint32]


@cache
def images(size: int) -> NDArray[np.uint16]:
    """`images(size)[cells, s]` is a set of cells under symmetry `s`."""
    orders = np.array(list(permutations(range(size))))
    grids = np.array([rows[:, None] * size + columns for rows, columns in product(orders, orders)])
    shuffles = np.concatenate([grids, grids.transpose(0, 2, 1)]).reshape(-1, size * size)
    lines = np.array(lines_of(size))
    line_cells = lines[:, None] >> np.arange(size * size) & 1
    keeps_lines = np.all(np.sort((1 << shuffles) @ line_cells.T, axis=1) == np.sort(lines), axis=1)
    bits = (1 << shuffles[keeps_lines]).astype(np.uint16)
    table = np.zeros((1, len(bits)), np.uint16)
    for cell in range(size * size):
        table = np.concatenate([table, table | bits[:, cell]])
    return table


@cache
def has_line(size: int) -> NDArray[np.bool_]:
    masks = np.arange(1 << size * size)
    return np.asarray(np.any([masks & line == line for line in lines_of(size)], axis=0))


def class_keys(size: int, movers: NDArray[np.intp], others: NDArray[np.intp]) -> Keys:
    """Names each board's class by its smallest image, with the mover's markers in the high half."""
    table = images(size)
    return np.asarray((table[movers].astype(np.uint32) << 16 | table[others]).min(axis=1), np.uint32)
