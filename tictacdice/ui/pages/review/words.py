"""The sentences of the review."""

from msgspec import Struct

from tictacdice.engine.review import Account, Grade, Slip, points_of, slip_of
from tictacdice.engine.rules import PASS
from tictacdice.model.messages.translation import tr
from tictacdice.ui.play.titles import percent
from tictacdice.ui.play.words import Words

# A difference of fewer points than this is called even.
_EVEN = 5


class Points(Struct, frozen=True):
    """An account in whole points that still add up."""

    start: int
    luck: int
    given: int
    received: int
    end: int


def in_points(account: Account) -> Points:
    start, given, received, end = (
        round(100 * x) for x in (account.start, account.given, account.received, account.end)
    )
    return Points(start, end - start + given - received, given, received, end)


def sum_text(points: Points) -> str:
    terms = [f"{'−' if term < 0 else '+'} {abs(term)}" for term in (points.luck, -points.given, points.received)]
    return f"{points.start} {' '.join(terms)} = {tr('{number}%').format(number=points.end)}"


def verdict(points: Points, words: Words) -> str:
    home, luck, play = words.seating.home, points.luck, points.received - points.given
    began = tr("You began with chances of {start}."), tr("{name} began with chances of {start}.")
    dice = tr("The dice were about even.")
    if luck >= _EVEN:
        dice = words.about(home, tr("The dice were with you."), tr("The dice were with {name}."))
    elif luck <= -_EVEN:
        dice = words.about(home, tr("The dice were against you."), tr("The dice were against {name}."))
    moves = tr("Both sides played about equally well.")
    if abs(play) >= _EVEN:
        moves = words.about(home ^ (play < 0), tr("You played better."), tr("{name} played better."))
    weight = tr("Play counted for more than luck.") if abs(play) > abs(luck) else tr("Luck counted for more than play.")
    sentences = [words.about(home, *began, start=percent(points.start / 100)), dice, moves]
    return " ".join(
        [*sentences, weight] if abs(play) != abs(luck) and max(abs(play), abs(luck)) >= _EVEN else sentences
    )


def slip_title(slip: Slip) -> str:
    return {Slip.INACCURACY: tr("Slip", "a small mistake"), Slip.MISTAKE: tr("Mistake"), Slip.BLUNDER: tr("Blunder")}[
        slip
    ]


def turn_title(number: int, grade: Grade, words: Words) -> str:
    turn = grade.turn
    forms = tr("Turn {turn}: you rolled {roll}"), tr("Turn {turn}: {name} rolled {roll}")
    if words.rules.rounds > 1:
        forms = tr("Round {round}: you rolled {roll}"), tr("Round {round}: {name} rolled {roll}")
    return words.about(turn.player, *forms, turn=number, round=turn.before.round, roll=sum(turn.roll))


def judgement(grade: Grade, words: Words) -> str:
    turn = grade.turn
    if turn.move == PASS:
        return tr("Nothing could be played.")
    if len(grade.ranked) == 1:
        return tr("The move was forced.")
    if not grade.mattered:
        return tr("Every move had the same chances.")
    if not grade.loss:
        return tr("That was the best move.") + " " + words.reason(turn.before, turn.roll, turn.move)
    cost = {
        Slip.BLUNDER: tr("A blunder: {best} was {gain} better."),
        Slip.MISTAKE: tr("A mistake: {best} was {gain} better."),
        Slip.INACCURACY: tr("A slip: {best} was {gain} better."),
        None: tr("Close: {best} was a little better."),
    }[slip_of(grade.loss)]
    cost = cost.format(best=words.move_label(grade.best), gain=percent(points_of(grade.loss) / 100))
    return cost + " " + words.reason(turn.before, turn.roll, grade.best)
