"""Decides what the status line says."""

from msgspec import Struct

from tictacdice.engine.review import Slip, points_of, slip_of
from tictacdice.engine.rules import PASS
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.hints import Advice
from tictacdice.model.play.snapshot import Event, Phase, Refusal, Snapshot
from tictacdice.ui.play.titles import percent
from tictacdice.ui.play.words import Words


class Status(Struct, frozen=True):
    main: str
    detail: str = ""

    def __str__(self) -> str:
        return f"{self.main} {self.detail}".strip()


def status_of(state: Snapshot, advice: Advice, words: Words) -> Status:
    step = _next_step(state, words)
    if state.refusal:
        return Status(_refusal(state.refusal, state, words), _hint(state, advice, words) or step)
    if state.ended:
        return Status(_result(state, words), _decided(state, words) or step)
    if state.coached_loss is not None:
        return Status(_coaching(state.coached_loss), step)
    if state.passes:
        return Status(" ".join(words.pass_reason(turn) for turn in state.passes[-2:]), step)
    return Status(step, _hint(state, advice, words) or _decided(state, words))


def announcement_of(state: Snapshot, status: Status, words: Words) -> str:
    """What a screen reader says for this snapshot. It tells of what the eye gets from the board."""
    turn = state.match.turns[-1] if state.match.turns else None
    if state.event in (Event.THROWN, Event.NOTHING) or (state.phase is Phase.COMPUTER and state.rolled):
        return ""
    if state.event is Event.PLAYED and turn and turn.move != PASS:
        waiting = state.phase in (Phase.COMPUTER, Phase.COACH)
        return f"{words.played(turn.before, turn.roll, turn.move)} {'' if waiting else status}".strip()
    if state.event is Event.PLAYED and turn:
        return f"{_rolled(turn.player, sum(turn.roll), words)} {status}"
    if state.choosing and state.event in (Event.SETTLED, Event.REWOUND):
        return f"{_rolled(state.match.position.mover, sum(state.roll), words)} {status}"
    return str(status)


def _rolled(player: int, total: int, words: Words) -> str:
    return words.about(player, tr("You rolled {roll}."), tr("{name} rolled {roll}."), roll=total)


def _next_step(state: Snapshot, words: Words) -> str:
    match, mover = state.match, state.match.position.mover
    name = words.name(mover)
    if state.phase is Phase.MATCH_OVER:
        return tr("Press Rematch to play again, or Review to see how it went.")
    if state.phase is Phase.ROUND_OVER:
        return tr("Press Next round to go on.")
    if state.phase is Phase.COACH:
        return tr("The coach is looking…") if state.coached_loss is None else tr("Take it back, or play on.")
    if state.phase is Phase.TO_ROLL:
        if not match.seating.local[mover]:
            return tr("{name} is to move. Press Roll to begin.").format(name=name)
        return words.about(mover, tr("Your turn. Press Roll."), tr("{name} is to move. Press Roll."))
    if state.busy:
        return words.about(mover, tr("You are rolling…"), tr("{name} is rolling…"))
    if state.phase is Phase.CHOOSING:
        return words.instruction(state)
    if state.selection:
        return words.played(match.position, state.roll, state.selection)
    return _rolled(mover, sum(state.roll), words) if state.rolled else tr("{name} is next.").format(name=name)


def _refusal(refusal: Refusal, state: Snapshot, words: Words) -> str:
    position = state.match.position
    if refusal is Refusal.FITS_NO_MOVE:
        return words.misfit(position, state.roll, state.refused_cell)
    if refusal is Refusal.INCOMPLETE:
        return words.shortfall(state)
    if refusal is Refusal.PLAY_IS_PAUSED:
        paused = {Phase.ROUND_OVER: tr("This round is over."), Phase.MATCH_OVER: tr("The match is over.")}
        return paused.get(state.phase, tr("The coach is waiting for an answer."))
    return {
        Refusal.ROLL_FIRST: tr("Roll first."),
        Refusal.ALREADY_ROLLED: tr("There is one roll a turn."),
        Refusal.OTHER_GRID: tr("That grid belongs to {name}.").format(name=words.name(1 - position.mover)),
        Refusal.NOTHING_SELECTED: tr("There is nothing to clear."),
        Refusal.NOTHING_TO_UNDO: tr("There is no move to undo."),
        Refusal.NOTHING_TO_REDO: tr("There is no move to redo."),
        Refusal.RESULT_COUNTED: tr("This result has been counted, so it cannot be undone."),
    }[refusal]


def _result(state: Snapshot, words: Words) -> str:
    outcome = state.match.outcome
    if outcome and outcome.totals:
        return tr("The match is over. {result}.").format(result=words.result())
    return words.ending(state.match.turns[-1])


def _decided(state: Snapshot, words: Words) -> str:
    leader = state.certain_winner
    if leader is None:
        return ""
    return words.about(
        leader,
        tr("You cannot be caught. Play on, or finish now."),
        tr("{name} cannot be caught. Play on, or finish now."),
    )


def _coaching(loss: float) -> str:
    points = points_of(loss)
    if slip_of(loss) is Slip.BLUNDER:
        return tr("That was a blunder: it cost %n point(s) of chances.", "", points)
    return tr("That was a mistake: it cost %n point(s) of chances.", "", points)


def _hint(state: Snapshot, advice: Advice, words: Words) -> str:
    if not advice.hint:
        return tr("Working out the best move…") if advice.hint_wanted else ""
    best, *others = advice.hint
    # Whole percentages would often make the two look equal.
    decimals = int(bool(others) and percent(best.score) == percent(others[0].score) and best.score != others[0].score)
    facts = {"move": words.move_label(best.move), "chances": percent(best.score, decimals)}
    reason = words.reason(state.match.position, state.roll, best.move)
    if state.certain_winner is not None:
        return " ".join([tr("The match is decided, but {move} is best for the round.").format(**facts), reason])
    if not others:
        return " ".join([tr("The only move is {move} ({chances}).").format(**facts), reason])
    next_best = {"move": words.move_label(others[0].move), "chances": percent(others[0].score, decimals)}
    return " ".join(
        [
            tr("Best: {move} ({chances}).").format(**facts),
            reason,
            tr("Next best: {move} ({chances}).").format(**next_best),
        ]
    )
