"""The sentences of the result card."""

from collections.abc import Sequence

from tictacdice.engine.feats import Feat, feats_of, is_flawless
from tictacdice.engine.ideas import Idea
from tictacdice.engine.naming import Question, idea_of
from tictacdice.engine.review import Grade, lost_to_the_dice
from tictacdice.model.messages.translation import tr
from tictacdice.ui.words.feats import feat_words
from tictacdice.ui.words.game import Words
from tictacdice.ui.words.titles import joined

_WORTH_PRAISE = 0.005
"""A move that mattered less than this is not worth a word."""


def headline(words: Words) -> str:
    winner = words.match.outcome.winner if words.match.outcome else None
    if winner is None:
        return tr("A draw")
    cheer = tr("{name} won!") if words.seating.local[winner] else tr("{name} won")
    return words.about(winner, tr("You won!"), cheer)


def margin_text(words: Words) -> str:
    """How it was won, and who had a head start."""
    margin, start = words.margin(), words.match.record.start
    side = next((side for side in (0, 1) if start in words.rules.head_starts(side)), None)
    if side is None:
        return margin
    return f"{margin}\n{words.about(side, tr('You had a head start.'), tr('{name} had a head start.'))}"


def feat_text(words: Words, grades: Sequence[Grade], sides: Sequence[int]) -> str:
    """The rarest that one of these sides has earned."""
    if words.match.record.assisted:
        return ""
    feats = {earned.feat: side for side in sides for earned in feats_of(words.match, side)}
    for side in sides:
        if is_flawless(side, grades):
            feats[Feat.FLAWLESS] = side
    if not feats:
        return ""
    rarest = max(feats, key=list(Feat).index)
    name, meaning = feat_words(rarest)
    text = tr("{feat}! {meaning}.", "the name of a feat, and what it takes").format(feat=name, meaning=meaning)
    return text if words.is_you(feats[rarest]) else joined(words.name(feats[rarest]), text)


def kind_word(words: Words, grades: Sequence[Grade]) -> str:
    """The best thing that a person here did, or after a loss something kind. It is always true."""
    winner, you = words.match.outcome.winner if words.match.outcome else None, words.seating.you
    lost = you is not None and winner == 1 - you
    if lost and you is not None and lost_to_the_dice(you, grades):
        return tr("That was the dice, not you.")
    if best := best_move(words, grades):
        return _praise(best, words)
    if lost:
        rounds = sum(bool(turn.ended and turn.ended.winner == you) for turn in words.match.turns)
        return tr("You still won %n round(s).", "", rounds) if rounds else tr("A new match brings new dice. Try again!")
    return ""


def best_move(words: Words, grades: Sequence[Grade]) -> Grade | None:
    """The best move found where most was at stake. Taking a win counts only for want of any other."""
    seating, winner = words.seating, words.match.outcome.winner if words.match.outcome else None
    sides = [side for side in (0, 1) if seating.local[side] and (seating.you is not None or winner in (None, side))]
    found = (each for each in grades if each.turn.player in sides and not each.loss and each.stake >= _WORTH_PRAISE)
    return max(found, key=lambda grade: (not grade.turn.ended, grade.stake), default=None)


def _praise(grade: Grade, words: Words) -> str:
    turn = grade.turn
    forms = tr("Well played!"), tr("Well played, {name}!")
    if words.rules.rounds > 1:
        forms = tr("Well played in round {round}!"), tr("Well played in round {round}, {name}!")
    idea = idea_of(Question(words.rules, turn.before, turn.roll, grade.ranked, turn.move))
    deed = _deed(idea).format(move=words.cells(turn.move))
    return f"{words.about(turn.player, *forms, round=turn.before.round)} {deed}"


def _deed(idea: Idea | None) -> str:
    """Only for the ideas that can be followed without the board in view."""
    deeds: dict[Idea | None, str] = {
        Idea.FINISH: tr("You saw the win, and finished the line with {move}."),
        Idea.WINNING_ROLLS: tr("You crossed out {move}, which left you the most winning rolls."),
        Idea.MIDDLE_TOTALS: tr("You crossed out {move}, and got ready for the totals that come most often."),
        Idea.FEW_NUMBERS: tr("You crossed out {move}, and kept the most numbers for later."),
        Idea.BLOCK: tr("You spoiled the other side’s line at {move}."),
        Idea.FORK: tr("You made a fork with {move}: two ways to win."),
        Idea.GIVE_UP_LEAST: tr("You gave up {move}, the marker that mattered least."),
    }
    return deeds.get(idea) or tr("You found the best move: {move}.")
