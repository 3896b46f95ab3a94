"""Marks and translates text for players."""

import sys

CONTEXT = "tictacdice"


def tr(text: str, comment: str = "", n: int = -1) -> str:
    """Qt's `tr`, with one context for the whole app. The subcommands run without Qt, in English."""
    core = sys.modules.get("PySide6.QtCore")
    return str(core.QCoreApplication.translate(CONTEXT, text, comment, n)) if core else text
