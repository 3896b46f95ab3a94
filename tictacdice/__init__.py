"""Two dice games for the desktop. Every Python name in this package is private."""

__version__ = "4.0.0"
APP_NAME = "tictacdice"
PRINT_PROCESS_FLAG = "--print-process"
"""The window starts the program again with this, to talk to printers. It is no part of the command line."""
