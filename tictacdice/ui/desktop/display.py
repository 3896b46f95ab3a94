"""Says in one sentence why no window can open here. It must work without Qt."""

import os
import sys

from tictacdice.model.messages.translation import tr
from tictacdice.ui.desktop.libraries import missing_packages

_LINUX = sys.platform.startswith("linux")


def no_display() -> str | None:
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    needs_server = not platform or platform.startswith(("xcb", "wayland"))
    if _LINUX and needs_server and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        return tr("There is no display to open the window on, since neither DISPLAY nor WAYLAND_DISPLAY is set.")
    return None


def why_qt_failed(detail: str = "") -> str:
    if _LINUX and (packages := missing_packages(wayland="WAYLAND_DISPLAY" in os.environ)):
        sentence = tr("The window needs system libraries that are missing; on Debian or Ubuntu, run: {command}")
        return sentence.format(command=f"sudo apt-get install {' '.join(packages)}")
    if detail:
        return tr("The window cannot open: {detail}.").format(detail=detail.rstrip(". "))
    display = os.environ.get("WAYLAND_DISPLAY") or os.environ.get("DISPLAY", "")
    return tr('The window cannot open, because the display "{display}" does not answer.').format(display=display)
