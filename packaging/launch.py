"""The entry point of the Linux and macOS bundles."""

import os
import sys
from pathlib import Path

from tictacdice.cli.main import main

if sys.platform == "linux":
    # In place of PyInstaller's hook, which would load Qt even for a subcommand.
    os.environ["QT_PLUGIN_PATH"] = str(Path(__file__).parent / "PySide6" / "Qt" / "plugins")

sys.exit(main())
