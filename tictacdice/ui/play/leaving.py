"""The question before a match with a friend is left."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from tictacdice.model.messages.translation import tr
from tictacdice.ui.widgets.dialogs import ask

if TYPE_CHECKING:
    from tictacdice.model.friends.friendship import Friendship


def ask_before_leaving_friend(parent: QWidget, friendship: "Friendship") -> None:
    detail = tr("Your friend will be told. The match stays in History as unfinished, and cannot be resumed.")
    ask(parent, tr("Leave this match?"), detail, {tr("Leave the match"): friendship.leave})
