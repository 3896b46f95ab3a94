"""Writes a whole file, or leaves the old one as it was."""

from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile


def save_file(path: Path, data: bytes, *, private: bool = False) -> None:
    """Keeps a symbolic link and the file's mode. Raises `OSError`."""
    file = QSaveFile(str(path))
    if file.open(QIODevice.OpenModeFlag.WriteOnly):
        if private:
            file.setPermissions(QSaveFile.Permission.ReadOwner | QSaveFile.Permission.WriteOwner)
        file.write(data)
        if file.commit():
            return
    raise OSError(file.errorString())
