"""Wraps the icon's PNG files as Windows and macOS want them."""

import struct
from pathlib import Path

from tictacdice import APP_NAME
from tictacdice.resources import resource


def _png(size: int) -> bytes:
    return resource("icons", f"{APP_NAME}-{size}.png").read_bytes()


def write_ico(path: Path) -> Path:
    images = {size: _png(size) for size in (16, 32, 48, 64, 256)}
    directory, offset = struct.pack("<3H", 0, 1, len(images)), 6 + 16 * len(images)
    for size, image in images.items():
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), offset)
        offset += len(image)
    path.write_bytes(directory + b"".join(images.values()))
    return path


def write_icns(path: Path) -> Path:
    kinds = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512}
    body = b"".join(kind + struct.pack(">I", 8 + len(_png(size))) + _png(size) for kind, size in kinds.items())
    path.write_bytes(b"icns" + struct.pack(">I", 8 + len(body)) + body)
    return path
