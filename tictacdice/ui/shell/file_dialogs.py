"""Asks for a file or a folder, starting where the player last was."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QSettings, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from tictacdice.model.messages.explain import printable
from tictacdice.model.messages.names import isolated
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.settings import Settings
from tictacdice.ui.style.file_dialog import dress_file_dialog
from tictacdice.ui.widgets.dialogs import ask

Use = Callable[[Path], object]
UseSeveral = Callable[[list[Path]], object]


class FileDialogs(QObject):
    """`kind` is a filter such as "Match records (*.ttdice)". `use` is called only if the player chooses."""

    def __init__(self, settings: Settings, window: QWidget) -> None:
        super().__init__(window)
        self._settings, self._window = settings, window
        self._use: UseSeveral | None = None

    def open(self, title: str, kind: str, use: Use) -> None:
        dialog = self._dialog(title, kind, lambda paths: use(paths[0]))
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.open()

    def open_several(self, title: str, kind: str, use: UseSeveral) -> None:
        dialog = self._dialog(title, kind, use)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
        dialog.open()

    def save(self, title: str, kind: str, name: str, use: Use) -> None:
        """The file gets the ending of the suggested name."""
        suffix = Path(name).suffix
        dialog = self._dialog(title, kind, lambda paths: self._with_suffix(suffix, use, paths[0]))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(name)
        dialog.open()

    def folder(self, title: str, kind: str, use: Use) -> None:
        dialog = self._dialog(title, kind, lambda paths: use(paths[0]))
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.open()

    def _with_suffix(self, suffix: str, use: Use, path: Path) -> None:
        # Qt adds the ending only to a name without a dot, and so has not asked about replacing this file.
        named = path if path.suffix.lower() == suffix else path.with_name(path.name + suffix)
        if named != path and os.path.lexists(named):
            detail = tr("There is already a file named {name}.").format(name=isolated(named.name))
            ask(self._window, tr("Replace the file?"), detail, {tr("Replace"): partial(use, named)})
        else:
            use(named)

    def _dialog(self, title: str, kind: str, use: UseSeveral) -> QFileDialog:
        # Qt's own dialog would write the folders visited to a settings file of its own.
        QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, os.devnull)
        folder = self._settings.values.folder
        dialog = QFileDialog(self._window, title, folder if folder and os.path.isdir(folder) else str(Path.home()))  # noqa: PTH112 - it never raises
        dress_file_dialog(dialog)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setNameFilters([kind, tr("All files (*)")])
        self._use = use
        # Queued, so that the dialog has gone before any question that follows it.
        dialog.filesSelected.connect(self._chosen, Qt.ConnectionType.QueuedConnection)
        return dialog

    def _chosen(self, names: list[str]) -> None:
        path = Path(names[0])
        if (folder := str(path if os.path.isdir(path) else path.parent)) == printable(folder):  # noqa: PTH112
            self._settings.note(folder=folder)
        if self._use:
            self._use([Path(name) for name in names])
