"""Chooses the palette, follows the system, and dresses Qt's own widgets to match."""

import sys

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from tictacdice.model.storage.settings import Settings
from tictacdice.ui.style.colours import PALETTES, Colours
from tictacdice.ui.style.look import TOUCH_TARGET, look

_WINDOW_COLOUR = 5
PLAYER_ROLES = (QPalette.ColorRole.Link, QPalette.ColorRole.LinkVisited)
RIGHT_ROLE = QPalette.ColorRole.BrightText


def system_theme() -> str:
    hints = QApplication.styleHints()
    dark = hints.colorScheme() == Qt.ColorScheme.Dark
    if hints.accessibility().contrastPreference() != Qt.ContrastPreference.HighContrast:
        return "dark" if dark else "light"
    if sys.platform == "win32":
        import ctypes

        # Under a contrast theme, Qt names no scheme there.
        dark = QColor.fromRgb(ctypes.windll.user32.GetSysColor(_WINDOW_COLOUR)).lightnessF() < 0.5
    return "contrast" if dark else "light-contrast"


class Theme(QObject):
    changed = Signal()

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._chosen = "system"
        self._applied = ""
        hints = QApplication.styleHints()
        hints.colorSchemeChanged.connect(self.apply)
        hints.accessibility().contrastPreferenceChanged.connect(self.apply)
        settings.changed.connect(self.apply)
        self.apply()

    def apply(self) -> None:
        chosen = self._settings.values.theme
        if chosen != self._chosen:
            self._chosen = chosen
            # This reaches what we do not paint: the title bar and the system's file dialogs.
            schemes = {"system": Qt.ColorScheme.Unknown, "light": Qt.ColorScheme.Light}
            QApplication.styleHints().setColorScheme(schemes.get(chosen, Qt.ColorScheme.Dark))
        name = system_theme() if chosen == "system" else chosen
        if name != self._applied:
            self._applied = name
            look.colours = PALETTES[name]
            QApplication.setPalette(palette_of(look.colours))
            self.changed.emit()


def palette_of(colours: Colours) -> QPalette:
    palette = QPalette(QColor(colours.card), QColor(colours.page))
    role = QPalette.ColorRole
    for colour, roles in (
        (colours.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (colours.card, (role.Base, role.ToolTipBase)),
        (colours.cell, (role.AlternateBase,)),
        (colours.dim, (role.PlaceholderText,)),
        (colours.players[0], (role.Highlight, role.Accent, PLAYER_ROLES[0])),
        (colours.players[1], (PLAYER_ROLES[1],)),
        (colours.right, (RIGHT_ROLE,)),
        (colours.on_player, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(colours.dim))
    return palette


def style_sheet(*, roomy: bool = True) -> str:
    """For menus, dialogs and pages that are built on first use. Style sheets would slow the start."""
    c = look.colours
    size = round(14 * max(look.font_factor, min(look.scale, 1.5)) * look.enlarged)
    return f"""
    QMenu {{ background: {c.card}; color: {c.text}; border: 1px solid {c.line}; padding: 4px; }}
    QMenu::item {{ padding: 0 18px 0 10px; min-height: {TOUCH_TARGET if roomy else 30}px; border-radius: 6px; }}
    QMenu::item:selected {{ background: {c.players[0]}; color: {c.on_player}; }}
    QMenu::item:disabled {{ color: {c.dim}; }}
    QMenu::indicator {{ left: 6px; }}
    QMenu::separator {{ height: 1px; background: {c.line}; margin: 4px 8px; }}
    QMessageBox {{ background: {c.page}; }}
    QMessageBox QLabel {{ color: {c.text}; font-size: {size}px; }}
    QPushButton {{ background: {c.card}; color: {c.text}; border: 2px solid {c.line}; border-radius: 10px;
        min-height: {TOUCH_TARGET - 4}px; padding: 0 12px; font-size: {size}px; font-weight: 600; outline: 0; }}
    QPushButton:default {{ background: {c.players[0]}; color: {c.on_player}; border-color: {c.players[0]}; }}
    QPushButton:focus {{ border: 3px solid {c.text}; min-height: {TOUCH_TARGET - 6}px; }}
    QLineEdit, QComboBox, QAbstractSpinBox {{ background: {c.card}; color: {c.text}; border: 1px solid {c.dim};
        border-radius: 10px; padding: 0 12px; placeholder-text-color: {c.dim}; }}
    QLineEdit:focus, QComboBox:focus, QAbstractSpinBox:focus {{ border: 2px solid {c.players[0]}; padding: 0 11px; }}
    QComboBox::drop-down {{ border: 0; width: {TOUCH_TARGET}px; }}
    QComboBox QListView {{ background: {c.card}; color: {c.text}; }}
    QProgressDialog {{ background: {c.page}; font-size: {size}px; }}
    QTextBrowser, QTableView, QPlainTextEdit, QListWidget {{ background: {c.card}; color: {c.text};
        border: 1px solid {c.line}; border-radius: {round(look.radius)}px;
        padding: {round(look.radius / 2)}px; outline: 0; }}
    QTextBrowser:focus, QTableView:focus, QPlainTextEdit:focus, QListWidget:focus {{ border-color: {c.text}; }}
    QHeaderView::section {{ background: {c.card}; color: {c.dim}; border: 0; padding: 4px; }}
    QScrollBar:vertical {{ background: transparent; width: 12px; }}
    QScrollBar::handle:vertical {{ background: {c.dim}; border-radius: 3px; margin: 2px 3px;
        min-height: 32px; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
    """
