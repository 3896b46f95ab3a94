"""What a match can still earn or cost, and the hat that it has brought."""

from tictacdice.engine.opponents import ladder
from tictacdice.model.play.standing import MOST_STARS, Standing
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.open_matches import OpenMatches
from tictacdice.model.storage.result_table import ResultTable
from tictacdice.model.storage.rows import Entry
from tictacdice.model.storage.statistics import Runs


def can_earn_a_star(entry: Entry, standing: Standing) -> bool:
    match, seating = entry.match, entry.match.seating
    if match.record.assisted or entry.imported or entry.by_guest or seating.opponent not in ladder():
        return False
    is_lost = match.rules.certain_winner(match.position) == 1 - seating.home
    return not is_lost and standing.wins().get(seating.opponent, 0) < MOST_STARS


def hat_won_by(entry: Entry, archive: Archive) -> str | None:
    """An opponent's first star, in any game, brings its hat."""
    game, opponent = entry.match.record.game, entry.match.seating.opponent
    if Standing(archive, game).star_for(entry) != 1:
        return None
    wins = archive.results(ResultTable.wins, dict[str, dict[str, int]]())
    return None if any(won.get(opponent) for other, won in wins.items() if other != game) else opponent


def run_at_stake(entry: Entry, matches: OpenMatches, archive: Archive) -> int:
    """The length of the run of wins that would end if this match took the place of another. One win is no run."""
    left = None if entry.friend else matches.unfinished(entry.match.rules.family)
    if left is None or left.uid == entry.uid:
        return 0
    has_moved = any(left.player_at(turn.player, archive.player) == archive.player for turn in left.match.turns)
    run = archive.results(ResultTable.runs, Runs()).current if has_moved else 0
    return run if run > 1 else 0
