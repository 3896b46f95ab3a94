"""The live match, the worker, storage and settings. QtCore at most."""
