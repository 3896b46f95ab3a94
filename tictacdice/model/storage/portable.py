"""Warns at the start when a portable copy cannot keep anything, as on a memory stick that is locked."""

import os

from tictacdice.model.messages.names import isolated
from tictacdice.model.messages.notices import Notices, Topic
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.files import reason_of
from tictacdice.model.storage.paths import Paths, portable_folder


def check_portable_folder(paths: Paths, notices: Notices) -> None:
    """Only writing tells, since `os.access` knows nothing of Windows's permissions."""
    folder = paths.database.parent
    if folder != portable_folder():
        return
    trial = folder / f"trial-{os.getpid()}"
    try:
        folder.mkdir(exist_ok=True)
        trial.touch()
        trial.unlink()
    except OSError as error:
        sentence = tr(
            "This portable copy cannot write to {folder}: {reason}. "
            "Nothing will be kept until you unlock the drive, or move the program to a folder of your own."
        )
        notices.post(Topic.FILE, sentence.format(folder=isolated(str(folder)), reason=reason_of(error)))
