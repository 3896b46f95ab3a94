"""Loads PySide6, for the window and for the print process."""

import builtins
from importlib import import_module


def load_pyside() -> None:
    """PySide6 replaces Python's import, to support `from __feature__`, and then reads the source of every module.

    We use no such feature, and the reading slows the start and each page's first opening.
    """
    usual = builtins.__import__
    import_module("PySide6")
    builtins.__import__ = usual
