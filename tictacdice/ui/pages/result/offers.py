"""Another match that the result card may offer: a fairer one, a harder one, or another game."""

from typing import NamedTuple

from msgspec.structs import replace

from tictacdice.engine.registry import games_of
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.fairer_match import fairer_match
from tictacdice.model.play.setup import Setup, rematch
from tictacdice.model.play.standing import Standing, level_in
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.preferences import Preferences
from tictacdice.model.storage.rows import Entry
from tictacdice.ui.games.registry import titles_of, words_for
from tictacdice.ui.words.titles import opponent_title

_MATCHES_BEFORE_INVITING = 3


class Invitation(NamedTuple):
    setup: Setup
    question: str
    button: str


def invitation_after(entry: Entry, archive: Archive, preferences: Preferences) -> Invitation | None:
    match = entry.match
    if entry.in_cup:
        return None
    standing, again = Standing(archive, match.record.game), rematch(entry, preferences)
    fairer = fairer_match(match, again, level_in(match.record.game, preferences.player, archive))
    if fairer and fairer.head_start:
        forms = tr("Would you like a head start?"), tr("Would {name} like a head start?")
        question = words_for(match).about(fairer.head_start.player ^ match.seating.home, *forms)
        return Invitation(fairer, question, tr("Head start"))
    again, try_it = replace(again, head_start=None), tr("Try {name}", "a button: an opponent or a game")
    if rung := fairer.opponent if fairer else standing.next_to_try(entry):
        won = match.outcome and match.outcome.winner == match.seating.home
        question = tr("Ready for a harder opponent?") if won else tr("Would you like an easier opponent?")
        return Invitation(replace(again, opponent=rung), question, try_it.format(name=opponent_title(rung)))
    if game := _game_to_invite_to(entry, archive, preferences):
        titles = titles_of(game)
        return Invitation(replace(again, game=game), titles.invitation, try_it.format(name=titles.short))
    return None


def _game_to_invite_to(entry: Entry, archive: Archive, preferences: Preferences) -> str:
    """Once, after a few matches, a game of this family that has not been tried."""
    match, invited = entry.match, ""
    for game in () if match.seating.distant else games_of(match.rules.family):
        name = f"invited-{game}"
        if not titles_of(game).invitation or not preferences.is_new(name):
            continue
        if archive.counts(entry).finished >= _MATCHES_BEFORE_INVITING or game == match.record.game:
            preferences.note_prompt(name)
            invited = "" if game == match.record.game else game
    return invited
