"""Writes a whole file, or leaves the old one as it was."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile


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


def save_file(path: Path, data: bytes, *, private: bool = False) -> None:
    with saving(path, private=private) as file:
        file.write(data)
