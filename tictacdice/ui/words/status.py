"""Decides what the status line says."""

from msgspec import Struct
from msgspec.structs import replace

from tictacdice.engine.comparison import Difference, next_best
from tictacdice.engine.registry import GAMES
from tictacdice.engine.review import Grade
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.hints import Advice
from tictacdice.model.play.snapshot import (
    Adding,
    Choosing,
    Coaching,
    Dropped,
    Event,
    Left,
    MatchOver,
    Misfit,
    Refusal,
    Rolling,
    RoundOver,
    Snapshot,
    ToRoll,
    Waiting,
    Watching,
)
from tictacdice.ui.style.look import look
from tictacdice.ui.words.friends import connection_text, rematch_text, waiting_for
from tictacdice.ui.words.game import Reason, Words
from tictacdice.ui.words.ideas import brief_exception_to
from tictacdice.ui.words.titles import counted_off, percent, percents


class Status(Struct, frozen=True):
    main: str
    detail: str = ""
    reason: Reason = Reason()
    """The one that it gives, for the board to point out."""

    def __str__(self) -> str:
        return f"{self.main} {self.detail}".strip()


def status_of(state: Snapshot, advice: Advice, words: Words, *, figures: bool) -> Status:
    """Without `figures`, a hint and the coach give their reasons in words alone."""
    status = _status_of_play(state, advice, words, figures)
    if difference := state.coached.difference if state.coached else advice.difference:
        reason = words.reason(difference)
        status = replace(status, reason=reason) if reason.told(figures=figures) else status
    if state.friend is None:
        return status
    detail = "" if state.friend.trouble else rematch_text(state, words) or status.detail
    return Status(status.main, f"{detail} {connection_text(state, words)}".strip())


def _status_of_play(state: Snapshot, advice: Advice, words: Words, figures: bool) -> Status:
    step, hint = waiting_for(state, words) or _next_step(state, words), _hint(state, advice, words, figures)
    if isinstance(state.phase, Left):
        return Status(step)
    if isinstance(state.feedback, Refusal | Misfit):
        told = state.feedback is Refusal.TYPE_THE_ROLL or isinstance(state.phase, Adding) or state.match.outcome
        return Status(_refusal(state.feedback, state, words), hint or ("" if told else step))
    if state.ended:
        return Status(_result(state, words), _decided(state, words) or step)
    if state.coached:
        # A small window has no room to repeat what the buttons say.
        why = _why(state.coached.difference, words, figures)
        return Status(
            _coaching(state.coached, words, figures), why if why and look.compact else f"{why} {step}".strip()
        )
    if isinstance(state.feedback, Dropped):
        return Status(words.dropped(state.feedback.cells, state.selection), step)
    if state.passes:
        return Status(" ".join(words.pass_reason(turn) for turn in state.passes[-2:]), hint or step)
    aside = hint or _decided(state, words)
    added_up = isinstance(state.phase, Choosing) and state.phase.added_up
    if added_up and state.event is Event.MOVED_ON and not advice.hint_wanted:
        aside = tr("That’s right: {sum}.").format(sum=f"{' + '.join(map(str, state.roll))} = {sum(state.roll)}")
    return Status(step, aside or words.stakes(state.match.position))


def _next_step(state: Snapshot, words: Words) -> str:
    mover = state.match.position.mover
    match state.phase:
        case MatchOver() if state.in_cup:
            return tr("Press Next, or Review to see how it went.")
        case MatchOver():
            return tr("Press Rematch to play again, or Review to see how it went.")
        case RoundOver():
            return tr("Press Next round.")
        case Coaching():
            return tr("Take the move back, or keep it.") if state.coached else tr("The coach is looking…")
        case ToRoll():
            return _how_to_roll(state, words)
        case Rolling():
            return words.about(mover, tr("You are rolling…"), tr("{name} is rolling…"))
        case Adding():
            return words.about(
                mover, tr("How many dots are there in all?"), tr("{name}, how many dots are there in all?")
            )
        case Choosing() as choice:
            return words.instruction(choice)
        case Watching(roll, move):
            return words.played(state.match.position, roll, move) if move else words.rolled(mover, roll)
    return tr("{name} is next.").format(name=words.name(mover))


def _how_to_roll(state: Snapshot, words: Words) -> str:
    mover = state.match.position.mover
    if state.faces:
        return tr("One die shows {face}. What does the other show?").format(face=state.faces[0])
    if state.faces is None and words.seating.local[mover]:
        return words.about(
            mover,
            tr("Your turn. Press Roll.", "Roll is the button that throws the dice"),
            tr("{name}, it is your turn. Press Roll."),
        )
    if state.faces is None and not state.match.turns:
        return tr("{name} goes first. Press Roll to begin.").format(name=words.name(mover))
    if state.faces is None:
        return tr("It is {name}’s turn. Press Roll to let {name} play.").format(name=words.name(mover))
    if not words.seating.local[mover]:
        return tr("Roll for {name}, then pick what you rolled.").format(name=words.name(mover))
    forms = tr("Roll your own dice, then pick what you rolled."), tr("{name}, roll, then pick what you rolled.")
    return words.about(mover, *forms)


def _refusal(refusal: Refusal | Misfit, state: Snapshot, words: Words) -> str:
    position = state.match.position
    if isinstance(refusal, Misfit):
        return words.misfit(position, state.roll, refusal.cell)
    if refusal is Refusal.INCOMPLETE:
        return words.shortfall(state)
    if refusal is Refusal.PLAY_IS_PAUSED:
        paused: dict[type, str] = {
            RoundOver: tr("This round is over."),
            Waiting: tr("It is not your turn yet."),
            Coaching: tr("The coach is waiting for an answer."),
        }
        return paused.get(type(state.phase), tr("The match is over."))
    if refusal is Refusal.WRONG_TOTAL:
        counts = range(1, sum(state.roll) + 1)
        sentence = tr("Not quite. Let’s count them: {first}, and on with {second}.", "each is a run, as 1, 2, 3")
        return sentence.format(first=counted_off(counts[: state.roll[0]]), second=counted_off(counts[state.roll[0] :]))
    return {
        Refusal.ROLL_FIRST: tr("Roll first."),
        Refusal.TYPE_THE_ROLL: tr("This match uses real dice. Roll them, then give each face with the keys 1 to 6."),
        Refusal.NOT_A_FACE: tr("A die shows 1 to 6. Give one die at a time."),
        Refusal.ADD_UP_FIRST: tr("First add up the dots on both dice, and pick the total."),
        Refusal.ALREADY_ROLLED: tr("You get one roll each turn."),
        Refusal.OTHER_GRID: tr("That grid belongs to {name}.").format(name=words.name(1 - position.mover)),
        Refusal.NOTHING_SELECTED: tr("There is nothing to clear."),
        Refusal.NOTHING_TO_UNDO: tr("There is no move to undo."),
        Refusal.NOTHING_TO_REDO: tr("There is no move to redo."),
        Refusal.NO_HELP: tr("Between friends there are no hints, and no move is taken back."),
        Refusal.RESULT_COUNTED: tr("This result has been counted, so it cannot be undone."),
    }[refusal]


def _result(state: Snapshot, words: Words) -> str:
    if state.match.outcome and words.rules.rounds > 1:
        return tr("The match is over. {result}.").format(result=words.result())
    return words.ending(state.match.turns[-1])


def _decided(state: Snapshot, words: Words) -> str:
    leader = state.certain_winner
    if leader is None or state.friend:
        return ""
    return words.about(
        leader,
        tr("You are too far ahead to be caught. Keep playing, or finish now."),
        tr("{name} is too far ahead to be caught. Keep playing, or finish now."),
    )


def _why(difference: Difference, words: Words, figures: bool) -> str:
    """The status line has room for two sentences of a reason, and for one in a small window."""
    reason, idea, overruled = words.reason(difference), difference.idea, difference.overruled
    if idea and overruled and look.compact:
        if idea in GAMES[words.rules.name].course:
            return brief_exception_to(overruled, idea)
        return words.idea_in(difference.position, difference.better, idea)
    is_full = reason.lead if look.compact else idea and overruled
    return reason.told(figures=figures and not is_full)


def _coaching(grade: Grade, words: Words, figures: bool) -> str:
    if not figures:
        return tr("There is a better move: {move}.").format(move=words.move_label(grade.ranked[0].move))
    forms = (
        tr("That move took your chances from {best} to {played}."),
        tr("That move took {name}’s chances from {best} to {played}."),
    )
    best = grade.ranked[0].score
    return words.about(grade.turn.player, *forms, best=percent(best), played=percent(best - grade.loss))


def _hint(state: Snapshot, advice: Advice, words: Words, figures: bool) -> str:
    if not advice.hint:
        return tr("Working out the best move…") if advice.hint_wanted else ""
    best, second = advice.hint[0], next_best(advice.hint)
    high, low = percents(best.score, (second or best).score)
    facts = {"move": words.move_label(best.move), "chances": high}
    if state.certain_winner is not None:
        return tr("The match is decided, but {move} is best for the round.").format(**facts)
    if not figures:
        idea = words.reason(advice.difference).lead if advice.difference else ""
        return f"{tr('Try {move}.', 'a hint').format(**facts)} {idea}".strip()
    if len(advice.hint) == 1:
        return tr("The only move is {move} ({chances}).").format(**facts)
    sentences = [tr("Best: {move} ({chances}).").format(**facts)]
    if second is None:
        sentences.append(tr("Every move has the same chances."))
    elif not (advice.difference and (look.compact or advice.difference.idea)):
        # Beside a long reason, which names that move too, there is no room for it.
        sentences.append(
            tr("Next best: {move} ({chances}).", "the second best move").format(
                move=words.move_label(second.move), chances=low
            )
        )
    if advice.difference:
        sentences.append(_why(advice.difference, words, figures))
    return " ".join(sentences)
