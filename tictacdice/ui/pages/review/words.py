"""The sentences of the review."""

from collections.abc import Sequence

from msgspec import Struct

from tictacdice.engine.review import Account, Grade, Slip, loss_of, slip_of, stakes_of
from tictacdice.engine.rules import PASS, Move
from tictacdice.model.messages.translation import tr
from tictacdice.ui.pages.result.words import EVEN_LUCK, was_it_the_dice
from tictacdice.ui.play.titles import percent, percents
from tictacdice.ui.play.words import Words

# A smaller difference in play is called even.
_EVEN_PLAY = 0.05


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


def verdict(account: Account, grades: Sequence[Grade], words: Words) -> str:
    """A lost match gets the result card's own sentence on the dice, so that the two never disagree."""
    home, outcome, play = words.seating.home, words.match.outcome, account.received - account.given
    winner = outcome.winner if outcome else None
    lost = words.is_you(home) and winner == 1 - home
    began = tr("You began with chances of {start}."), tr("{name} began with chances of {start}.")
    sentences = [
        words.about(home, *began, start=percent(account.start)),
        was_it_the_dice(home, grades) if lost else _dice(account.luck, words),
        words.about(home ^ (play < 0), tr("You played better."), tr("{name} played better."))
        if abs(play) >= _EVEN_PLAY
        else tr("Both sides played about equally well."),
    ]
    worst = max((grade for grade in grades if grade.turn.player != winner), key=lambda grade: grade.loss, default=None)
    if worst and slip_of(worst.loss) is Slip.BLUNDER:
        forms = tr("One move took you from {best} to {played}."), tr("One move took {name} from {best} to {played}.")
        sentences.append(words.about(worst.turn.player, *forms, **_fall(worst)))
    elif not lost and abs(account.luck) >= max(EVEN_LUCK, abs(play)):
        sentences.append(tr("Luck counted for more than play."))
    elif not lost and abs(play) >= max(_EVEN_PLAY, abs(account.luck)):
        sentences.append(tr("Play counted for more than luck."))
    return " ".join(sentences)


def _dice(luck: float, words: Words) -> str:
    if abs(luck) < EVEN_LUCK:
        return tr("The dice were about even.")
    if luck > 0:
        return words.about(words.seating.home, tr("The dice were with you."), tr("The dice were with {name}."))
    return words.about(words.seating.home, tr("The dice were against you."), tr("The dice were against {name}."))


def _fall(grade: Grade) -> dict[str, str]:
    best, played = percents(grade.ranked[0].score, grade.score_after(grade.turn.player))
    return {"best": best, "played": played}


def accuracy_text(player: int, grades: Sequence[Grade]) -> str:
    accuracy = stakes_of(player, grades).accuracy
    return (
        tr("No hard choices") if accuracy is None else tr("Accuracy {accuracy}").format(accuracy=max(0, int(accuracy)))
    )


def slip_title(slip: Slip) -> str:
    return {Slip.INACCURACY: tr("Slip", "a small mistake"), Slip.MISTAKE: tr("Mistake"), Slip.BLUNDER: tr("Blunder")}[
        slip
    ]


def _cost(grade: Grade, words: Words) -> str:
    """Says what a move cost, and nothing of the better one."""
    return {
        Slip.BLUNDER: tr("A blunder: {move} took the chances from {best} to {played}."),
        Slip.MISTAKE: tr("A mistake: {move} took the chances from {best} to {played}."),
        Slip.INACCURACY: tr("A slip: {move} took the chances from {best} to {played}."),
        None: tr("Close: {move} was nearly the best."),
    }[slip_of(grade.loss)].format(move=words.move_label(grade.turn.move), **_fall(grade))


def challenge(grade: Grade, words: Words) -> str:
    return _cost(grade, words) + " " + tr("Can you find a better move? Try it on the board.")


def feedback(grade: Grade, move: Move, words: Words) -> str:
    """On a move that the player has tried."""
    if loss_of(grade.ranked, move):
        return tr("Not quite: the best move is {best}.").format(best=words.move_label(grade.best))
    return tr("You found it: {move} is the best move.").format(move=words.move_label(move))


def judgement(grade: Grade, words: Words) -> str:
    if grade.turn.move == PASS:
        return tr("Nothing could be played.")
    if len(grade.ranked) == 1:
        return tr("The move was forced.")
    if not grade.mattered:
        return tr("Every move has the same chances.")
    return _cost(grade, words) if grade.loss else tr("That was the best move.")
