"""Has another core load Qt's libraries and the font list while Python imports modules.

Python holds its lock while it loads an extension, but not during a call through ctypes. The work
is the same, so if any of it fails here, the ordinary import does it or reports it.
"""

import sys
import threading
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec

_LAZY_BINDING = 1
_QT = ("Qt/lib/libQt6Widgets.so.6", "Qt/plugins/platforms/libqxcb.so")
# Only for this version, whose libraries are known not to call Python while they load.
_SHIBOKEN = "../shiboken6/libshiboken6.abi3.so.6.12"
_BINDINGS = ("QtCore.abi3.so", "QtGui.abi3.so", "QtWidgets.abi3.so")
# The system loads one library at a time. So modules with compiled parts come before the other
# thread starts, and plain Python ones while it runs.
_BEFORE = ("random", "sqlite3", "unicodedata", "zipfile")
_MEANWHILE = ("platformdirs", "tictacdice.model.storage.store", "tictacdice.engine.opponents")


def load_qt_in_background() -> None:
    spec = find_spec("PySide6") if sys.platform == "linux" else None
    if spec and spec.submodule_search_locations:
        import ctypes

        def load(folder: str) -> None:
            with suppress(OSError, AttributeError, UnicodeError):
                dlopen = ctypes.CDLL(None).dlopen
                dlopen.restype = ctypes.c_void_p
                known = dlopen(f"{folder}/{_SHIBOKEN}".encode(), _LAZY_BINDING)
                for library in (*_BINDINGS, *_QT) if known else _QT:
                    dlopen(f"{folder}/{library}".encode(), _LAZY_BINDING)
                ctypes.CDLL("libfontconfig.so.1").FcInit()

        for name in _BEFORE:
            import_module(name)
        threading.Thread(target=load, args=spec.submodule_search_locations[:1], name="head start").start()
        for name in _MEANWHILE:
            import_module(name)
