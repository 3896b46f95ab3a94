"""The one rule for help: a match is played with help once the app has helped in that very match.

The mark is a note to oneself and no guard, so it follows no setting, no other match and no copy. Undoing a move
leaves the mark too, which `UndoHistory` writes into the very match that it goes back to.
"""

from msgspec.structs import replace

from tictacdice.engine.editing import with_sides_swapped
from tictacdice.engine.match import Match
from tictacdice.engine.rules import Position
from tictacdice.model.friends.hub import Friends
from tictacdice.model.play.hints import Hints
from tictacdice.model.play.match_model import MatchModel
from tictacdice.model.storage.open_matches import OpenMatches
from tictacdice.model.storage.preferences import Preferences
from tictacdice.model.storage.rows import Entry


def begins_with_help(match: Match, *, chosen_seed: bool, chosen_starter: bool) -> bool:
    rules, you = match.rules, match.seating.home
    tilted = (
        match.real_dice or match.record.start in rules.head_starts(you) or (chosen_starter and not rules.shared_board)
    )
    return chosen_seed or (match.seating.against_computer and tilted)


class HelpRule:
    def __init__(
        self, matches: OpenMatches, friends: Friends, model: MatchModel, hints: Hints, preferences: Preferences
    ) -> None:
        self._matches, self._friends = matches, friends
        self._model, self._hints, self._preferences = model, hints, preferences

    def note_play_on_screen(self) -> None:
        """The live match is about to be drawn, with any hint, stop by the coach or chances bar."""
        advice = self._hints.advice
        bar = self._preferences.shown_in(self._model.entry).chances_bar and advice.chances is not None
        if advice.hint or bar or self._model.state.coached:
            self._model.mark_helped()

    def forbids_review(self, entry: Entry) -> bool:
        """With a friend there is no help. A copy of that match has the same dice chains."""
        dice = entry.match.record.shared_dice
        live = (each.match.record.shared_dice for each in self._with_friends())
        return dice is not None and any(other and other.tips == dice.tips for other in live)

    def review_helps(self, entry: Entry) -> bool:
        entry = self._matches.latest(entry)
        return entry.match.resumable and not (entry.imported or entry.friend or entry.match.record.assisted)

    def waiting_in(self, match: Match, position: Position) -> Entry | None:
        """The match that this position's scores would help. If it is with a friend, they may not be shown at all."""
        if position == match.rules.start(position.mover):
            return None
        here = (entry for entry in self._matches.all if self.review_helps(entry))
        return next((each for each in (*self._with_friends(), *here) if _waits_in(each.match, match, position)), None)

    def mark(self, entry: Entry) -> Entry:
        """The player has agreed to a review, or to the scores."""
        return self._matches.mark_helped(entry)

    def _with_friends(self) -> list[Entry]:
        return [each.entry for each in self._friends.of_everyone if each.is_open and each.entry]


def _waits_in(waiting: Match, shown: Match, position: Position) -> bool:
    same_game = (waiting.record.game, waiting.record.grid) == (shown.record.game, shown.record.grid)
    if waiting.rules.rounds == 1:
        # Who began matters only for the rounds to come.
        position = replace(position, starter=position.mover ^ waiting.position.mover ^ waiting.position.starter)
    return same_game and waiting.position in (position, with_sides_swapped(position))
