"""The file format of the shipped tables: a checked header, then compressed bytes.

If a table is missing or damaged, the app says so and play goes on. Alden then stands in for the opponents who need
it, and the match counts as played with help.
"""

import struct
import zlib
from pathlib import Path

from tictacdice.engine.errors import Cause, Problem
from tictacdice.resources import resource

_MAGIC = b"TTDTABLE"
_VERSION = 1
# Magic, version, the game's name, and the CRC-32 of the rest of the file.
_HEADER = struct.Struct("<8sI16sI")


def table_path(game: str) -> Path:
    return resource("tables", f"{game}.table")


def _header(game: str, body: bytes) -> bytes:
    return _HEADER.pack(_MAGIC, _VERSION, game.encode(), zlib.crc32(body))


def pack_table(game: str, content: bytes) -> bytes:
    body = zlib.compress(content, 9)
    return _header(game, body) + body


def read_table(game: str) -> bytes:
    path = table_path(game)
    try:
        data = path.read_bytes()
    except OSError as error:
        raise Problem(Cause.MISSING_TABLE, table=path.name) from error
    body = data[_HEADER.size :]
    if data[: _HEADER.size] != _header(game, body):
        raise Problem(Cause.DAMAGED_TABLE, table=path.name)
    return zlib.decompress(body)
