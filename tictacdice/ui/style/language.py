"""The window's languages, and what follows from the choice of one."""

from collections.abc import Callable

from PySide6.QtCore import QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtGui import QGuiApplication

from tictacdice import APP_NAME
from tictacdice.resources import resource
from tictacdice.ui.style.look import look

LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "pt_BR": "Português (Brasil)",
    "ru": "Русский",
    "ar": "العربية",
    "ja": "日本語",
    "zh_CN": "简体中文",
}
# Inter lacks these scripts. Japanese and Chinese share characters but not their shapes, so the choice matters.
_SYSTEM_FONTS = {
    "ar": ("Noto Sans Arabic UI", "Segoe UI", "Geeza Pro", "DejaVu Sans"),
    "ja": ("Noto Sans CJK JP", "Yu Gothic UI", "Hiragino Sans"),
    "zh_CN": ("Noto Sans CJK SC", "Microsoft YaHei UI", "PingFang SC"),
}
on_change: list[Callable[[], None]] = []
"""Called when another language comes into use."""


class _InUse:
    code = ""
    translators: tuple[QTranslator, ...] = ()


def language_in_use() -> str:
    return _InUse.code or "en"


def font_families() -> list[str]:
    return ["Inter", *_SYSTEM_FONTS.get(_InUse.code, ())]


def language_for(preferred: list[str]) -> str:
    """The first of a system's languages, such as `de-AT`, that we have in its script, in any regional form."""
    ours = {(QLocale(code).language(), QLocale(code).script()): code for code in LANGUAGES}
    written = ((locale.language(), locale.script()) for locale in map(QLocale, preferred))
    return next((ours[each] for each in written if each in ours), "en")


def locale_for(code: str, system: QLocale) -> QLocale:
    """Dates and numbers in the window's language, written as the player's region writes them."""
    ours = QLocale(code)
    regional = QLocale(ours.language(), ours.script(), system.territory())
    # The system's own may hold formats that the player chose, but it can also mix two languages.
    if system.name() == regional.name() and system.monthName(12) == regional.monthName(12):
        return system
    if regional.territory() == system.territory() or system.language() == QLocale.Language.C:
        return regional
    # English would otherwise fall back on America's order of day and month.
    return QLocale("en_001") if code == "en" else ours


def use_language(chosen: str) -> bool:
    """An empty or unknown choice follows the system. Returns whether anything has changed."""
    system = QLocale.system()
    code = chosen if chosen in LANGUAGES else language_for(system.uiLanguages())
    if code == _InUse.code:
        return False
    _InUse.code, locale = code, QLocale(code)
    QLocale.setDefault(locale_for(code, system))
    for translator in _InUse.translators:
        QGuiApplication.removeTranslator(translator)
    # English goes first, with the plural forms of any sentence that the language lacks.
    files = [str(resource("translations", f"{APP_NAME}_{each}")) for each in dict.fromkeys(("en", code))]
    if code != "en":
        files.append(f"{QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)}/qtbase_{code}")
    _InUse.translators = tuple(QTranslator() for _ in files)
    for translator, file in zip(_InUse.translators, files, strict=True):
        if translator.load(file):
            QGuiApplication.installTranslator(translator)
    look.mirrored = locale.textDirection() == Qt.LayoutDirection.RightToLeft
    QGuiApplication.setLayoutDirection(locale.textDirection())
    font = QGuiApplication.font()
    font.setFamilies(font_families())
    QGuiApplication.setFont(font)
    for listener in on_change:
        listener()
    return True
