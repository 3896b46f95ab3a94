"""Each game's rules in a few lines, for playing on paper."""

from tictacdice.engine.games.tactician import ACTIONS, Action
from tictacdice.engine.rules import Roll, Rules
from tictacdice.model.messages.translation import tr


def short_rules(rules: Rules) -> list[tuple[Roll, str]]:
    """Each line has the die faces that it is about, if any."""
    if rules.family == "tactician":
        return _tactician()
    lines = _dice(penalties=not rules.deals_grid) if rules.family == "dice" else [tr("The first to fill a line wins.")]
    return [((), line) for line in lines]


def _dice(*, penalties: bool) -> list[str]:
    scoring = [
        tr("The winner’s penalty is 0. The loser adds up their numbers that are left, and that is their penalty."),
        tr("Add up the penalties of all five rounds. The lower penalty wins the match."),
    ]
    return [
        tr("You need two dice and a pencil. Take turns to roll, and to start a round."),
        tr(
            "On your own grid, cross out one, two, three or four numbers that add up to your roll. "
            "For an 8, that could be 8, or 3 and 5, or 1, 2 and 5."
        ),
        tr("If you can cross out something, you must. If you cannot, you pass."),
        tr("The first to cross out a whole row or column wins the round. Diagonals do not count."),
        *(
            scoring
            if penalties
            else [tr("Tick the winner of each round. The first to win three rounds wins the match.")]
        ),
    ]


def _tactician() -> list[tuple[Roll, str]]:
    meanings = {
        Action.PLACE_ONE: tr("Place one of your markers on an empty cell."),
        Action.PLACE_TWO: tr("Place two of your markers."),
        Action.REMOVE_OWN: tr("Remove one of your own markers."),
        Action.REMOVE_OTHER: tr("Remove one of the other player’s markers."),
    }
    return [
        ((), tr("One of you is X and the other is O. Take turns to roll one die, and do what it says.")),
        *((tuple(face for face in ACTIONS if ACTIONS[face] is action), text) for action, text in meanings.items()),
        ((), tr("With nothing to remove, you pass.")),
        ((), tr("Fill a row, a column or a long diagonal to win. A full board with no line is a draw.")),
        ((), tr("Tick the winner of each match. Whoever has more wins after five matches is the champion.")),
    ]
