"""A match: the immutable replay of a record, with every roll and move checked."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from tictacdice.engine.errors import Cause, Problem
from tictacdice.engine.fair_dice import first_starter, roll_dice
from tictacdice.engine.notation import read_move, write_move
from tictacdice.engine.record import MAX_TURNS, Record, RecordedPlayer, Turn, in_lowest_format
from tictacdice.engine.registry import GAMES
from tictacdice.engine.rules import PASS, Move, Outcome, Position, Roll, RoundEnd, Rules
from tictacdice.engine.seating import Seating
from tictacdice.engine.shared_dice import Links, link_before, links_up_to, shared_roll, turn_seed
from tictacdice.engine.start import rules_of, standard_start, start_position

# A match that played on past the limit of turns could not be read back.
_ROOM_TO_FINISH = 200
_MOVES_NAMED = 8


class Played(Struct, frozen=True):
    """One turn, with the positions on both sides of it."""

    before: Position
    roll: Roll
    move: Move
    after: Position
    ended: RoundEnd | None
    first_die: int
    """The number of its first die in the mover's stream for this round."""

    @property
    def player(self) -> int:
        return self.before.mover


class Match(Struct, frozen=True):
    record: Record
    turns: tuple[Played, ...] = ()
    here: int | None = None
    """Between distant friends, the side at this screen. A record alone does not say."""

    @classmethod
    def replay(cls, record: Record) -> Self:
        """Checks every turn against the rules and the dice, and rewrites the record in its standard form."""
        seeds = _shared_seeds(record)
        record = _with_grid(record, seeds)
        rules = rules_of(record)
        opening = start_position(rules, record.first, record.start)
        turns = _replayed(record, rules, opening, seeds)
        written = tuple(Turn(turn.roll, write_move(rules, turn.move)) for turn in turns)
        start = standard_start(rules, opening, record.start)
        return cls(in_lowest_format(replace(record, turns=written, start=start)), turns)

    @property
    def rules(self) -> Rules:
        return rules_of(self.record)

    @property
    def players(self) -> tuple[RecordedPlayer, RecordedPlayer]:
        return self.record.players

    @property
    def seating(self) -> Seating:
        return Seating.of(self.record, self.here)

    @property
    def opening(self) -> Position:
        return self.turns[0].before if self.turns else start_position(self.rules, self.record.first, self.record.start)

    @property
    def position(self) -> Position:
        return self.turns[-1].after if self.turns else self.opening

    @property
    def outcome(self) -> Outcome | None:
        return self.rules.outcome(self.position)

    @property
    def round_ends(self) -> list[RoundEnd]:
        return [turn.ended for turn in self.turns if turn.ended]

    @property
    def resumable(self) -> bool:
        return any(self.seating.local) and self.outcome is None and len(self.turns) <= MAX_TURNS - _ROOM_TO_FINISH

    @property
    def real_dice(self) -> bool:
        return self.record.seed is None and self.record.shared_dice is None

    def seeded_roll(self) -> Roll:
        """The roll that the seed gives for the next turn."""
        if self.record.seed is None:
            raise ValueError("this match has no seed")
        position = self.position
        first_die = _next_die(self.turns, position)
        return roll_dice(self.record.seed, position.round, position.mover, first_die, self.rules.dice)

    def play(self, roll: Roll, move: Move) -> Self:
        position = self.position
        if self.outcome or move not in self.rules.moves(position, roll):
            raise ValueError(f"{write_move(self.rules, move)} is not legal here")
        step = self.rules.play(position, roll, move)
        played = Played(position, roll, move, step.position, step.ended, _next_die(self.turns, position))
        written = (*self.record.turns, Turn(roll, write_move(self.rules, move)))
        return replace(self, record=replace(self.record, turns=written), turns=(*self.turns, played))

    def first_turns(self, count: int) -> Self:
        record = replace(self.record, turns=self.record.turns[:count])
        shorter = replace(self, record=record, turns=self.turns[:count])
        if record.shared_dice is None or (links := record.shared_dice.links) is None:
            return shorter
        dropped = len(self.turns) - len(shorter.turns)
        first, second = (links_up_to(side, link, dropped)[0] for side, link in enumerate(links))
        return shorter.with_links((first, second) if shorter.turns else None)

    def with_links(self, links: Links | None) -> Self:
        """Between distant friends, each `play` is followed by this, with the links that gave its roll."""
        if self.record.shared_dice is None:
            raise ValueError("this match has no shared dice")
        shared = replace(self.record.shared_dice, links=links)
        return replace(self, record=replace(self.record, shared_dice=shared))

    def assisted(self) -> Self:
        return replace(self, record=replace(self.record, assisted=True))

    def decisions(self) -> list[int]:
        """The turns on which a person picked a move."""
        local = self.seating.local
        return [i for i, turn in enumerate(self.turns) if turn.move != PASS and local[turn.player]]


def _next_die(turns: Sequence[Played], position: Position) -> int:
    for turn in reversed(turns):
        if turn.before.round != position.round:
            break
        if turn.player == position.mover:
            return turn.first_die + len(turn.roll)
    return 0


def _replayed(record: Record, rules: Rules, opening: Position, seeds: Sequence[str]) -> tuple[Played, ...]:
    position = opening
    turns: list[Played] = []
    for number, turn in enumerate(record.turns, 1):
        first_die, due = _next_die(turns, position), None
        if record.seed is not None:
            due = roll_dice(record.seed, position.round, position.mover, first_die, rules.dice)
        elif seeds:
            due = shared_roll(seeds[number - 1], rules.dice)
        if rules.outcome(position):
            raise Problem(Cause.TURN_AFTER_END, turn=number)
        roll = _checked_roll(record, rules, position, due, number)
        move = _checked_move(rules, position, roll, turn.move, number, real_dice=due is None)
        step = rules.play(position, roll, move)
        turns.append(Played(position, roll, move, step.position, step.ended, first_die))
        position = step.position
    return tuple(turns)


def _shared_seeds(record: Record) -> list[str]:
    """The seed of each turn between distant friends, once the chains and the starter prove right."""
    shared = record.shared_dice
    if shared is None:
        return []
    if record.seed is not None:
        raise _against_shared_dice("seed")
    for side, player in enumerate(record.players):
        if not player.is_person:
            raise _against_shared_dice(f"players[{side}].kind")
    if record.turns and not shared.links:
        raise Problem(Cause.MISSING_FIELD, field="shared_dice.links")
    if shared.links and not record.turns:
        raise _against_shared_dice("turns")
    if shared.links is None:
        return []
    chains = [links_up_to(side, link, len(record.turns) - 1) for side, link in enumerate(shared.links)]
    for side, chain in enumerate(chains):
        if link_before(side, chain[0]) != shared.tips[side]:
            raise Problem(Cause.FIELDS_DISAGREE, field=f"shared_dice.links[{side}]", other="turns")
    seeds = [turn_seed((first, second)) for first, second in zip(*chains, strict=True)]
    if record.first != first_starter(seeds[0]):
        raise _against_shared_dice("first")
    return seeds


def _against_shared_dice(field: str) -> Problem:
    return Problem(Cause.FIELDS_DISAGREE, field=field, other="shared_dice")


def _with_grid(record: Record, seeds: Sequence[str]) -> Record:
    """A seeded record may hold any grid, and gets the seed's if it has none. Friends play the one that was dealt."""
    rules = GAMES[record.game].rules
    if record.grid is not None:
        rules.arranged(record.grid)
        if seeds and record.grid != rules.deal(seeds[0]):
            raise _against_shared_dice("grid")
        return record
    seed = seeds[0] if seeds else record.seed
    if seed is not None:
        return replace(record, grid=rules.deal(seed))
    # Before their first turn, the grid of two friends may not have been dealt yet.
    if rules.deals_grid and record.shared_dice is None:
        if record.format == 1:  # A grid in such a record is ignored.
            raise Problem(Cause.FIELDS_DISAGREE, field="format", other="game")
        raise Problem(Cause.MISSING_FIELD, field="grid")
    return record


def _checked_roll(record: Record, rules: Rules, position: Position, due: Roll | None, number: int) -> Roll:
    """`due` is None for real dice. Where it is known, the dice may be listed in any order, or as their total."""
    roll, text = record.turns[number - 1].roll, record.turns[number - 1].move
    if due and (roll in (due, (sum(due),)) or sorted(roll) == sorted(due)):
        return due
    if not due:
        if not rules.is_roll(roll):
            raise Problem(Cause.BAD_TURN, turn=number)
        return roll
    if rules.moves(position, due) == (PASS,) and text.strip().lower() != "pass":
        raise Problem(Cause.ILLEGAL_OR_MISSING_PASS, turn=number, move=text, roll=sum(due), moves=("pass",))
    field = "shared_dice" if record.shared_dice else "seed"
    raise Problem(Cause.WRONG_ROLL, turn=number, roll=list(roll), field=field, due=list(due))


def _checked_move(rules: Rules, position: Position, roll: Roll, text: str, number: int, *, real_dice: bool) -> Move:
    legal, move = rules.moves(position, roll), None
    with suppress(Problem):
        move = read_move(rules, text)
    if move is not None and move in legal:
        return move
    # No seed shows a pass that was left out. It gives the later moves to the wrong sides, until one is illegal.
    cause = Cause.ILLEGAL_OR_MISSING_PASS if real_dice and number > 1 and move is not None else Cause.ILLEGAL_MOVE
    named = tuple(write_move(rules, each) for each in legal[:_MOVES_NAMED])
    moves = (*named, ...) if len(legal) > len(named) else named
    raise Problem(cause, turn=number, move=text, roll=sum(roll), moves=moves)
