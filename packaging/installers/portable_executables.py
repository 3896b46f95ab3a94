"""Reads what Windows binaries import and export."""

from functools import cache
from pathlib import Path

import pefile

_IMPORTS = ("IMPORT", "DELAY_IMPORT")


def _parse(file: Path, *directories: str) -> pefile.PE:
    binary = pefile.PE(data=file.read_bytes(), fast_load=True, max_symbol_exports=1 << 16)
    binary.parse_data_directories([pefile.DIRECTORY_ENTRY[f"IMAGE_DIRECTORY_ENTRY_{name}"] for name in directories])
    return binary


@cache
def imports_of(file: Path) -> dict[str, set[bytes]]:
    """For each DLL, in lower case, the names that are taken from it."""
    binary, found = _parse(file, *_IMPORTS), dict[str, set[bytes]]()
    for entry in (entry for kind in _IMPORTS for entry in getattr(binary, f"DIRECTORY_ENTRY_{kind}", ())):
        found.setdefault(entry.dll.decode().lower(), set()).update(item.name for item in entry.imports if item.name)
    return found


@cache
def exports_of(file: Path) -> set[bytes]:
    return {symbol.name for symbol in _parse(file, "EXPORT").DIRECTORY_ENTRY_EXPORT.symbols}
