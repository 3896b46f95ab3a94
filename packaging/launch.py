"""The entry point of the Linux and macOS bundles."""

import os
import sys

from tictacdice.__main__ import start

if sys.platform == "linux":
    # In place of PyInstaller's hook, which would load Qt even for a subcommand.
    # Importing pathlib here would come before Ctrl-C is made safe.
    os.environ["QT_PLUGIN_PATH"] = f"{__file__.rpartition('/')[0]}/PySide6/Qt/plugins"

sys.exit(start())
