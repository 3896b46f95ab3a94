"""The questions before a match in progress is left."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.open_matches import OpenMatches
from tictacdice.ui.widgets.dialogs import ask

if TYPE_CHECKING:
    from tictacdice.model.friends.friendship import Friendship


def leaving_note() -> str:
    return tr("The match in progress stays in History, and counts as unfinished until you resume it.")


def ask_before_leaving(parent: QWidget, matches: OpenMatches, family: str, go_ahead: Callable[[], None]) -> None:
    if matches.unfinished(family):
        ask(parent, tr("Leave the match in progress?"), leaving_note(), {tr("Leave it"): go_ahead})
    else:
        go_ahead()


def ask_before_leaving_friend(parent: QWidget, friendship: "Friendship") -> None:
    detail = tr("Your friend will be told. The match stays in History as unfinished, and cannot go on.")
    ask(parent, tr("Leave this match?"), detail, {tr("Leave the match"): friendship.leave})
