"""Reads rows straight from the pages of an SQLite file, after SQLite's published file format.

That needs neither the file's header nor the pages that lead to the rows, and a bad row costs no other.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress

from tictacdice.model.storage.layout import Row, Value
from tictacdice.model.storage.schema import PAGE_SIZE

_TABLE_LEAF = 0x0D
_MOST_IN_PAGE = PAGE_SIZE - 35
_LEAST_IN_PAGE = (PAGE_SIZE - 12) * 32 // 255 - 23
_IN_OVERFLOW_PAGE = PAGE_SIZE - 4
_NUMBER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8, 7: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}
_FLOAT = 7
_FIRST_SIZED = 12


def rows_in(file: bytes) -> Iterator[Row]:
    """Every row of every table that can be made out, with its rowid. It does not say of which table."""
    for start in range(PAGE_SIZE, len(file), PAGE_SIZE):
        page = file[start : start + PAGE_SIZE]
        if page[0] != _TABLE_LEAF:
            continue
        for pointer in range(8, min(len(page), 8 + 2 * int.from_bytes(page[3:5])), 2):
            with suppress(IndexError, ValueError, struct.error):
                size, at = _varint(page, int.from_bytes(page[pointer : pointer + 2]))
                rowid, at = _varint(page, at)
                yield rowid, _values(_payload(file, page[at:], size))


def _payload(file: bytes, cell: bytes, size: int) -> bytes:
    if size <= _MOST_IN_PAGE:
        return cell[:size]
    here = _LEAST_IN_PAGE + (size - _LEAST_IN_PAGE) % _IN_OVERFLOW_PAGE
    here = here if here <= _MOST_IN_PAGE else _LEAST_IN_PAGE
    payload, number, seen = bytearray(cell[:here]), int.from_bytes(cell[here : here + 4]), {0}
    while len(payload) < size and number not in seen:
        seen.add(number)
        page = file[(number - 1) * PAGE_SIZE : number * PAGE_SIZE]
        payload += page[4:]
        number = int.from_bytes(page[:4])
    return bytes(payload[:size])


def _values(payload: bytes) -> list[Value]:
    header_size, at = _varint(payload, 0)
    values, start = [], header_size
    while at < header_size:
        kind, at = _varint(payload, at)
        size = (kind - _FIRST_SIZED) // 2 if kind >= _FIRST_SIZED else _NUMBER_SIZES.get(kind, 0)
        if start + size > len(payload):
            raise ValueError("the row is cut off")
        values.append(_value(kind, payload[start : start + size]))
        start += size
    return values


def _value(kind: int, data: bytes) -> Value:
    if kind >= _FIRST_SIZED:
        return data.decode(errors="replace") if kind % 2 else data
    if kind == _FLOAT:
        return float(struct.unpack(">d", data)[0])
    return int.from_bytes(data, signed=True) if data else _CONSTANTS.get(kind)


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """The number that begins here, and where it ends."""
    number = 0
    for place in range(at, at + 8):
        number = number << 7 | data[place] & 0x7F
        if data[place] < 0x80:
            return number, place + 1
    return number << 8 | data[at + 8], at + 9
