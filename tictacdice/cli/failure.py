"""Errors for the terminal."""

import sys

from tictacdice.model.messages.explain import printable


class Failure(Exception):
    """Ends a command with this sentence and status 1."""


def complain(sentence: str) -> None:
    print(printable(sentence), file=sys.stderr)
