import subprocess
import sys

from tests.support.matches import ROOT

USE_SIGNATURES = """

from PySide6.QtCore import QPoint, QTimer
from PySide6.support.signature import get_signature
print(get_signature(QPoint.setX))
for wrong in (lambda: QPoint("a"), lambda: QTimer(None, nonsense=1), lambda: QPoint().setX()):
    try:
        wrong()
    except (TypeError, AttributeError) as error:
        print(error)
"""
DEFER = """
import sys
from tictacdice.ui.desktop.lazy_signatures import import_pyside
import_pyside()
import PySide6.QtWidgets
assert "logging" not in sys.modules, "the stub generator was loaded after all"
"""


def test_deferred_signatures_work_as_the_ordinary_ones_do():
    ordinary, deferred = (
        subprocess.check_output([sys.executable, "-c", start + USE_SIGNATURES], cwd=ROOT, text=True)
        for start in ("", DEFER)
    )
    assert "Supported signatures" in ordinary
    assert deferred == ordinary
