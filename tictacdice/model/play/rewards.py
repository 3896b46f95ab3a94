"""What a match can still earn, and the hat that it has brought."""

from tictacdice.engine.opponents import ladder
from tictacdice.engine.registry import GAMES
from tictacdice.model.play.standing import MOST_STARS, Standing
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.rows import Entry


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
    others = (Standing(archive, other) for other in GAMES if other != game)
    return None if any(standing.wins().get(opponent) for standing in others) else opponent
