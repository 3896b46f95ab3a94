"""Two dice games for the desktop. Every Python name in this package is private."""

__version__ = "3.0.0"
APP_NAME = "tictacdice"
