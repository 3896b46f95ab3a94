"""Lets mypy check the names and the values in a call such as `settings.update(muted=True)`."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

Fields = ParamSpec("Fields")
Owner = TypeVar("Owner")


def changes_of(
    struct: Callable[Fields, object],
) -> Callable[[Callable[Concatenate[Owner, ...], None]], Callable[Concatenate[Owner, Fields], None]]:
    """For a method whose keywords are fields of this struct. Each field has a default, so any may be left out."""
    return lambda method: method
