"""Writes a whole file, or leaves the old one as it was."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import RawIOBase
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QIODevice, QSaveFile

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer


@contextmanager
def saving(path: Path, *, private: bool = False) -> Iterator[QSaveFile]:
    """Keeps a symbolic link and, unless it is to be private, the file's mode. Raises `OSError`."""
    file = QSaveFile(str(path))
    if not file.open(QIODevice.OpenModeFlag.WriteOnly):
        raise OSError(file.errorString())
    if private:
        file.setPermissions(QSaveFile.Permission.ReadOwner | QSaveFile.Permission.WriteOwner)
    try:
        yield file
    except BaseException:
        file.cancelWriting()
        raise
    finally:
        saved = file.commit()
    if not saved:
        raise OSError(file.errorString())


class Output(RawIOBase):
    """A `QSaveFile` as a Python file. Qt reports a failed write by its return value, which Python code would miss."""

    def __init__(self, file: QSaveFile) -> None:
        self._file = file

    def write(self, data: "ReadableBuffer", /) -> int:
        if (written := self._file.write(bytes(data))) < 0:
            raise OSError(self._file.errorString())
        return written

    def seek(self, offset: int, whence: int = 0, /) -> int:
        if whence or not self._file.seek(offset):
            raise OSError(self._file.errorString())
        return offset

    def tell(self) -> int:
        return self._file.pos()


def save_file(path: Path, data: bytes, *, private: bool = False) -> None:
    with saving(path, private=private) as file:
        file.write(data)
