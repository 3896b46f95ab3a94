"""Opens the window, or says in one sentence why this machine cannot."""

import gc

from tictacdice.cli.failure import Failure
from tictacdice.model.choices import Request
from tictacdice.ui.desktop.display import no_display, why_qt_failed
from tictacdice.ui.desktop.head_start import load_qt_in_background
from tictacdice.ui.desktop.lazy_signatures import import_pyside


def open_window(request: Request | None) -> int:
    # Start-up makes many lasting objects and no garbage; `run` turns collection back on.
    gc.disable()
    if sentence := no_display():
        raise Failure(sentence)
    load_qt_in_background()
    try:
        import_pyside()
        from tictacdice.ui.application import run
    except ImportError as error:
        raise Failure(why_qt_failed(str(error))) from error
    return run(request or Request())
