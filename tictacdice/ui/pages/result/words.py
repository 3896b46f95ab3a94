"""The sentences and figures of the result card."""

from collections.abc import Sequence

from tictacdice.engine.feats import Feat, feats_of, is_flawless
from tictacdice.engine.review import Grade, Slip, account_for, slip_of, stakes_of
from tictacdice.model.messages.translation import tr
from tictacdice.ui.play.feats import feat_words
from tictacdice.ui.play.titles import percent, signed
from tictacdice.ui.play.words import Words

Tile = tuple[str, str, str]
"""A heading, a value and a remark."""

# Less luck than this is called even.
EVEN_LUCK = 0.1
_WAITING = "…"


def headline(words: Words) -> str:
    winner = words.match.outcome.winner if words.match.outcome else None
    if winner is None:
        return tr("A draw")
    cheer = tr("{name} won!") if words.seating.local[winner] else tr("{name} won")
    return words.about(winner, tr("You won!"), cheer)


def play_tile(words: Words, player: int, grades: Sequence[Grade] | None) -> Tile:
    heading = tr("Best moves") if words.seating.against_computer else words.brief_name(player)
    if grades is None:
        return heading, _WAITING, ""
    choices = [grade for grade in grades if grade.turn.player == player and grade.mattered and not grade.turn.ended]
    accuracy = stakes_of(player, grades).accuracy
    if not choices:
        return heading, "–", tr("No hard choices")
    found = tr("{found} of {choices}").format(found=sum(not grade.loss for grade in choices), choices=len(choices))
    if accuracy is None:
        return heading, found, ""
    remark = tr("Accuracy {accuracy}")
    if not words.seating.against_computer:
        # It takes two lines, and the figure must not be alone on the second.
        remark = tr("best moves; accuracy {accuracy}").replace(" {", "\N{NO-BREAK SPACE}{")
    return heading, found, remark.format(accuracy=max(0, int(accuracy)))


def luck_tile(words: Words, grades: Sequence[Grade] | None) -> Tile:
    heading, home = tr("The dice"), words.seating.home
    if grades is None:
        return heading, _WAITING, ""
    luck = _luck(home, grades)
    if words.seating.you is None:
        lucky = home if luck >= 0 else 1 - home
        verdict = words.brief_name(lucky) if abs(luck) >= EVEN_LUCK else tr("Even", "the dice favoured neither side")
        return heading, verdict, tr("Luck: {luck}").format(luck=signed(round(100 * abs(luck))))
    verdict = tr("Even", "the dice favoured neither side")
    if abs(luck) >= EVEN_LUCK:
        verdict = tr("Kind", "of the dice") if luck > 0 else tr("Unkind", "of the dice")
    return heading, verdict, tr("Luck: {luck}").format(luck=signed(round(100 * luck)))


def feat_tile(words: Words, grades: Sequence[Grade] | None) -> Tile | None:
    """The rarest. Feats are for the matches that History counts them in."""
    home = words.seating.home
    if words.match.record.assisted or not words.seating.against_computer:
        return None
    feats = [earned.feat for earned in feats_of(words.match, home)]
    feats += [Feat.FLAWLESS] if grades and is_flawless(home, grades) else []
    return (tr("%n feat(s)", "", len(feats)), *feat_words(feats[-1])) if feats else None


def worth_a_look(words: Words, grades: Sequence[Grade]) -> int | None:
    """The turn on which a person here gave most away."""
    slips = (
        index for index, grade in enumerate(grades) if words.seating.local[grade.turn.player] and grade.loss >= 0.01
    )
    return max(slips, key=lambda index: grades[index].loss, default=None)


def lesson(words: Words, grades: Sequence[Grade]) -> str:
    outcome, you, turn = words.match.outcome, words.seating.you, worth_a_look(words, grades)
    lost = outcome is not None and you is not None and outcome.winner == 1 - you
    sentences = [was_it_the_dice(you, grades)] if lost and you is not None else []
    if turn is not None:
        grade = grades[turn]
        forms = (
            tr("One move took you from {best} to {played}. Review shows it."),
            tr("One move took {name} from {best} to {played}. Review shows it."),
        )
        best = grade.ranked[0].score
        sentences.append(words.about(grade.turn.player, *forms, best=percent(best), played=percent(best - grade.loss)))
    return " ".join(sentences) or tr("No move gave anything away that is worth a second look.")


def _luck(player: int, grades: Sequence[Grade]) -> float:
    return account_for(player, 0, grades).luck


def was_it_the_dice(you: int, grades: Sequence[Grade]) -> str:
    account = account_for(you, 0, grades)
    blundered = any(slip_of(grade.loss) is Slip.BLUNDER for grade in grades if grade.turn.player == you)
    if account.luck > -EVEN_LUCK:
        well = account.given < EVEN_LUCK
        return tr("You played well, but began too far behind.") if well else tr("It was not the dice this time.")
    if blundered or account.given > -account.luck / 2:
        return tr("The dice were against you, but that was not all.")
    return tr("That was the dice, not you.")
