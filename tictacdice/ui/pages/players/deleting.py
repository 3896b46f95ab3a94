"""The question before one player is deleted, or several."""

from collections.abc import Sequence
from functools import partial

from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.player_table import Player
from tictacdice.ui.destinations import DeletePlayers
from tictacdice.ui.widgets.dialogs import ask
from tictacdice.ui.widgets.page import Page
from tictacdice.ui.words.titles import listed, short_name

_MOST_NAMED = 5


def ask_to_delete(page: Page, chosen: Sequence[Player], everyone: Sequence[Player]) -> None:
    labels = [player.label for player in everyone]
    question = tr("Delete %n player(s)?", "", len(chosen))
    if len(chosen) <= _MOST_NAMED:
        question = tr("Delete {name}?").format(name=listed([short_name(each.label, among=labels) for each in chosen]))
    lost = tr(
        "Their matches, stars, answers and friends go with them. "
        "A match with another player here stays in that player’s History."
    )
    kept = tr("The automatic copies still hold them. You can delete those under Restore.")
    ask(page, question, f"{lost}\n\n{kept}", {tr("Delete"): partial(page.go.emit, DeletePlayers(tuple(chosen)))})
