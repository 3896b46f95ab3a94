"""The entry point of the Linux and macOS bundles."""

import os
import sys

from tictacdice.__main__ import start
from tictacdice.environment import set_for_ourselves

if sys.platform == "linux":
    # PyInstaller has set these for this process. The loader has read them by now, so they can go for good, and
    # then no program gets them, even one that a library starts.
    del os.environ["LD_LIBRARY_PATH"]
    if "LD_LIBRARY_PATH_ORIG" in os.environ:
        os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG")
    for name in [name for name in os.environ if name.startswith("_PYI_")]:
        del os.environ[name]
    # In place of PyInstaller's hook, which would load Qt even for a subcommand.
    # Importing pathlib here would come before Ctrl-C is made safe.
    set_for_ourselves({"QT_PLUGIN_PATH": f"{__file__.rpartition('/')[0]}/PySide6/Qt/plugins"})

sys.exit(start())
