import ctypes
import sys
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt, qWarning
from PySide6.QtWidgets import QApplication, QFileDialog, QToolButton

from tictacdice.model.messages.notices import Notices
from tictacdice.model.storage.settings import Settings
from tictacdice.ui.style import theme
from tictacdice.ui.style.colours import PALETTES
from tictacdice.ui.style.file_dialog import dress_file_dialog

Scheme, Contrast = Qt.ColorScheme, Qt.ContrastPreference


def theme_on(monkeypatch, system, scheme, contrast):
    accessibility = SimpleNamespace(contrastPreference=lambda: contrast)
    hints = SimpleNamespace(colorScheme=lambda: scheme, accessibility=lambda: accessibility)
    with monkeypatch.context() as patch:
        patch.setattr(QApplication, "styleHints", lambda: hints)
        patch.setattr(sys, "platform", system)
        return theme.system_theme()


@pytest.mark.parametrize(
    ("scheme", "usual", "high"),
    [
        (Scheme.Light, "light", "light-contrast"),
        (Scheme.Unknown, "light", "light-contrast"),
        (Scheme.Dark, "dark", "contrast"),
    ],
)
def test_high_contrast_keeps_the_systems_light_or_dark(app, monkeypatch, scheme, usual, high):
    assert theme_on(monkeypatch, "linux", scheme, Contrast.NoPreference) == usual
    assert theme_on(monkeypatch, "linux", scheme, Contrast.HighContrast) == high
    assert PALETTES[high].outlined


@pytest.mark.parametrize(("window_colour", "name"), [(0xEFFAFF, "light-contrast"), (0x202020, "contrast")])
def test_on_windows_the_contrast_themes_own_colour_decides(app, monkeypatch, window_colour, name):
    user32 = SimpleNamespace(GetSysColor={5: window_colour}.get)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(user32=user32), raising=False)
    assert theme_on(monkeypatch, "win32", Scheme.Unknown, Contrast.HighContrast) == name


@pytest.mark.parametrize("name", PALETTES)
def test_every_button_of_the_file_dialog_stands_out(app, qtbot, paths, tmp_path, monkeypatch, name):
    monkeypatch.setattr(theme, "system_theme", lambda: name)
    settings = Settings(paths.settings, Notices())
    theme.Theme(settings, settings)
    dialog = QFileDialog(directory=str(tmp_path), options=QFileDialog.Option.DontUseNativeDialog)
    qtbot.addWidget(dialog)
    dress_file_dialog(dialog)
    buttons = dialog.findChildren(QToolButton)
    assert len(buttons) >= 3
    for button in buttons:
        button.setEnabled(True)
        image = button.grab().toImage()
        shades = [image.pixelColor(x, y).lightnessF() for x in range(image.width()) for y in range(image.height())]
        assert max(shades) - min(shades) > 0.5, button.toolTip()


def test_the_offscreen_platforms_want_of_fonts_fails_no_test(app):
    qWarning("QFontDatabase: Cannot find font directory C:/Python/Lib/site-packages/PySide6/lib/fonts.\nNote that Qt")
