"""The question before a match in progress is left for another."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from tictacdice.model.messages.translation import tr
from tictacdice.model.session import Session
from tictacdice.ui.widgets.dialogs import ask


def leaving_note() -> str:
    return tr("The match in progress stays in History, and counts as unfinished until you resume it.")


def ask_before_leaving(parent: QWidget, session: Session, family: str, go_ahead: Callable[[], None]) -> None:
    if session.unfinished(family):
        ask(parent, tr("Leave the match in progress?"), leaving_note(), {tr("Leave it"): go_ahead})
    else:
        go_ahead()
