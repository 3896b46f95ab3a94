"""The sentences of the review."""

from collections.abc import Sequence

from tictacdice.engine.review import EVEN_LUCK, Account, Grade, Slip, loss_of, lost_to_the_dice, slip_of, stakes_of
from tictacdice.engine.rules import PASS, Move
from tictacdice.model.messages.translation import tr
from tictacdice.ui.words.game import Words
from tictacdice.ui.words.titles import counted_off, percents

# A smaller difference in play is called even.
_EVEN_PLAY = 0.05
_A_LOT = 0.35


def dice_text(account: Account, words: Words) -> str:
    size, lucky = abs(account.luck), words.seating.home ^ (account.luck < 0)
    if size < EVEN_LUCK:
        return tr("The dice were about even.")
    if size < _A_LOT:
        return words.about(lucky, tr("The dice helped you a little."), tr("The dice helped {name} a little."))
    return words.about(lucky, tr("The dice helped you a lot."), tr("The dice helped {name} a lot."))


def play_text(account: Account, words: Words) -> str:
    """It speaks of what was given away. Who played better is for accuracy to say."""
    size, careful = abs(account.play), words.seating.home ^ (account.play < 0)
    if size < _EVEN_PLAY:
        return tr("The moves were about even.")
    if size < _A_LOT:
        forms = (
            tr("Your moves gave away fewer chances."),
            tr("{name}’s moves gave away fewer chances."),
        )
    else:
        forms = (
            tr("Your moves gave away far fewer chances."),
            tr("{name}’s moves gave away far fewer chances."),
        )
    return words.about(careful, *forms)


def verdict(account: Account, grades: Sequence[Grade], words: Words, *, figures: bool) -> str:
    """Its figures are the home side's, as the chart's are."""
    home, outcome, luck, play = words.seating.home, words.match.outcome, abs(account.luck), abs(account.play)
    winner = outcome.winner if outcome else None
    worst = max((grade for grade in grades if grade.turn.player != winner), key=lambda grade: grade.loss, default=None)
    if worst and slip_of(worst.loss) is Slip.BLUNDER:
        return _turning_point(worst, grades.index(worst) + 1, words, figures=figures)
    if words.is_you(home) and winner == 1 - home and lost_to_the_dice(home, grades):
        return tr("That was the dice, not you.")
    if luck >= max(EVEN_LUCK, play):
        return tr("The dice mattered more than the moves.")
    return (
        tr("The moves mattered more than the dice.") if play >= max(_EVEN_PLAY, luck) else tr("It was a close match.")
    )


def _turning_point(grade: Grade, number: int, words: Words, *, figures: bool) -> str:
    home, mover = words.seating.home, grade.turn.player
    forms = tr("Your move on turn {turn} cost a lot."), tr("{name}’s move on turn {turn} cost a lot.")
    text = words.about(mover, *forms, turn=number)
    if not figures:
        return text
    before, after = percents(grade.score_after_roll(home), grade.score_after(home))
    forms = tr("Your chances went from {before} to {after}."), tr("{name}’s chances went from {before} to {after}.")
    return f"{text} {words.about(home, *forms, before=before, after=after)}"


def accuracy_text(words: Words, grades: Sequence[Grade]) -> str:
    home = words.seating.home
    parts = [
        f"{words.brief_name(side)} {max(0, int(accuracy))}"
        for side in (home, 1 - home)
        if (accuracy := stakes_of(side, grades).accuracy) is not None
    ]
    sentence = tr("Accuracy: {figures}. Perfect play is 100.", "each is a name and a number")
    return sentence.format(figures=counted_off(parts)) if parts else ""


def slip_title(slip: Slip) -> str:
    return tr("Blunder") if slip is Slip.BLUNDER else tr("Slip", "a move that costs 5% or more")


def _cost(grade: Grade, words: Words, figures: bool) -> str:
    """Says what a move cost, and nothing of the better one."""
    move = words.move_label(grade.turn.move)
    if (slip := slip_of(grade.loss)) is None:
        return tr("Close: {move} was nearly the best.").format(move=move)
    if not figures:
        return tr("There was a better move than {move}.").format(move=move)
    best, played = percents(grade.ranked[0].score, grade.score_after(grade.turn.player))
    forms = (
        tr("{slip}: {move} took your chances from {best} to {played}.", "it begins with Slip or Blunder"),
        tr("{slip}: {move} took {name}’s chances from {best} to {played}.", "it begins with Slip or Blunder"),
    )
    return words.about(grade.turn.player, *forms, slip=slip_title(slip), move=move, best=best, played=played)


def challenge(grade: Grade, words: Words, *, figures: bool) -> str:
    return _cost(grade, words, figures) + " " + tr("Can you find a better move? Try it on the board.")


def feedback(grade: Grade, move: Move, words: Words) -> str:
    """On a move that the player has tried."""
    if loss := loss_of(grade.ranked, move):
        sentence = (
            tr("Not quite. The best is {move}.") if slip_of(loss) else tr("Close! The best is {move}.", "nearly right")
        )
        return sentence.format(move=words.move_label(grade.best))
    return tr("You found it: {move} is the best move.").format(move=words.move_label(move))


def judgement(grade: Grade, words: Words, *, figures: bool) -> str:
    if grade.turn.move == PASS:
        return tr("Nothing could be played.")
    if len(grade.ranked) == 1:
        return tr("There was only one move to play.")
    if not grade.mattered:
        return tr("Every move has the same chances.")
    return _cost(grade, words, figures) if grade.loss else tr("That was the best move.")
