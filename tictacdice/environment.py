"""Keeps what we set in the environment for our own libraries away from the programs that we start."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

_of_the_user: dict[str, str | None] = {}


def set_for_ourselves(values: Mapping[str, str]) -> None:
    for name, value in values.items():
        _of_the_user.setdefault(name, os.environ.get(name))
        os.environ[name] = value


@contextmanager
def as_the_user_set_it() -> Iterator[None]:
    """Start any other program inside this."""
    ours = {name: os.environ.get(name) for name in _of_the_user}
    _apply(_of_the_user)
    try:
        yield
    finally:
        _apply(ours)


def _apply(values: Mapping[str, str | None]) -> None:
    for name, value in values.items():
        if value is None:
            os.environ.pop(name, None)
        else:
            os.environ[name] = value
