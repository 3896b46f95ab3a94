"""The computer's settings, as the window uses them. A player's own are in `Preferences`."""

from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from tictacdice.model.launch_request import Speed
from tictacdice.model.messages.notices import Notices, Topic
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.files import name_for_damaged, reason_of
from tictacdice.model.storage.settings_file import (
    SettingsFile,
    Values,
    read_settings,
    stored_settings,
    write_settings,
)
from tictacdice.model.storage.typed_changes import changes_of


class Settings(QObject):
    changed = Signal()

    def __init__(self, path: Path, notices: Notices, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._path = path
        self._notices = notices
        self._speed_flag: Speed | None = None
        self._may_write = True
        self._behind = False
        self.values = Values()
        self._load()

    @property
    def speed(self) -> Speed:
        return self._speed_flag or self.values.speed

    def use_speed_for_this_run(self, speed: Speed) -> None:
        self._speed_flag = speed
        self.changed.emit()

    @changes_of(Values)
    def update(self, **changes: object) -> None:
        if "speed" in changes:
            self._speed_flag = None
        self._keep(replace(self.values, **changes))
        self.changed.emit()

    @changes_of(Values)
    def note(self, **changes: object) -> None:
        """For what is only remembered. Nothing on screen follows it, so it is not announced."""
        self._keep(replace(self.values, **changes))

    def _keep(self, values: Values) -> None:
        if values != self.values:
            self.values = values
            self._save()

    def save_if_behind(self) -> None:
        if self._behind:
            self._save()

    def _load(self) -> None:
        try:
            data = self._path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return
        except OSError as error:
            self._leave_alone(tr("Your settings cannot be read: {reason}.").format(reason=reason_of(error)))
            return
        file = read_settings(data)
        self.values = file.values
        if file.is_newer:
            self._leave_alone(tr("Your settings are from a newer version, so changes last for this run only."))
        elif not file.whole:
            self._set_aside(file)

    def _leave_alone(self, sentence: str) -> None:
        self._may_write = False
        self._notices.post(Topic.SETTINGS, sentence)

    def _set_aside(self, file: SettingsFile) -> None:
        aside = name_for_damaged(self._path)
        try:
            self._path.rename(aside)
        except OSError:
            self._leave_alone(tr("Your settings file is damaged, so changes last for this run only."))
            return
        self._save(file)
        sentence = tr("Your settings file was damaged: what could be read is kept, and the file is now {path}.")
        self._notices.post(Topic.SETTINGS, sentence.format(path=aside))

    def _save(self, file: SettingsFile | None = None) -> None:
        """Whatever else the file holds stays in it."""
        from tictacdice.model.storage.save_file import save_file

        if not self._may_write:
            return
        file = replace(file or stored_settings(self._path), values=self.values)
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            save_file(self._path, write_settings(file))
        except OSError as error:
            sentence = tr("Your settings are not being saved: {reason}.").format(reason=reason_of(error))
            self._behind = True
            self._notices.post(Topic.SETTINGS_UNSAVED, sentence)
        else:
            self._behind = False
            self._notices.withdraw(Topic.SETTINGS_UNSAVED)
