"""Checks a record's dice and moves, and names the cause when one is wrong."""

from collections.abc import Sequence

from msgspec.structs import replace

from tictacdice.engine.errors import Cause, Problem
from tictacdice.engine.fair_dice import first_starter
from tictacdice.engine.missing_pass import gaps_before
from tictacdice.engine.notation import read_move
from tictacdice.engine.record import Record, Turn
from tictacdice.engine.registry import GAMES
from tictacdice.engine.rules import PASS, Move, Position, Roll, Rules
from tictacdice.engine.shared_dice import link_before, links_up_to, turn_seed


def shared_seeds(record: Record) -> list[str]:
    """The seed of each turn between distant friends, once the chains and the starter prove right."""
    shared = record.shared_dice
    if shared is None:
        return []
    if record.seed is not None:
        raise Problem(Cause.SEED_AND_SHARED_DICE)
    if any(player.kind != "human" for player in record.players):
        raise Problem(Cause.COMPUTER_SHARES_DICE)
    if bool(shared.links) != bool(record.turns):
        raise Problem(Cause.MISSING_LINKS)
    if shared.links is None:
        return []
    chains = [links_up_to(side, link, len(record.turns) - 1) for side, link in enumerate(shared.links)]
    for side, chain in enumerate(chains):
        if link_before(side, chain[0]) != shared.tips[side]:
            raise Problem(Cause.BROKEN_CHAIN, player=side)
    seeds = [turn_seed((first, second)) for first, second in zip(*chains, strict=True)]
    if record.first != (due := first_starter(seeds[0])):
        raise Problem(Cause.WRONG_STARTER, first=record.first, due=due)
    return seeds


def with_grid(record: Record, seeds: Sequence[str]) -> Record:
    """A seeded record may hold any grid, and gets the seed's if it has none. Friends play the one that was dealt."""
    rules = GAMES[record.game].rules
    if record.grid is not None:
        rules.arranged(record.grid)
        if seeds and record.grid != rules.deal(seeds[0]):
            raise Problem(Cause.WRONG_GRID)
        return record
    seed = seeds[0] if seeds else record.seed
    if seed is not None:
        return replace(record, grid=rules.deal(seed))
    # Before their first turn, the grid of two friends may not have been dealt yet.
    if rules.deals_grid and record.shared_dice is None:
        raise Problem(Cause.MISSING_GRID)
    return record


def checked_roll(record: Record, rules: Rules, position: Position, due: Roll | None, number: int) -> Roll:
    """`due` is None for real dice. Where it is known, the dice may be listed in any order, or as their total."""
    roll = record.turns[number - 1].roll
    if due and (roll in (due, (sum(due),)) or sorted(roll) == sorted(due)):
        return due
    is_total = len(roll) == 1 and rules.dice <= roll[0] <= 6 * rules.dice
    if not rules.is_roll(roll) and not is_total:
        raise Problem(Cause.BAD_ROLL, turn=number, roll=list(roll))
    if due:
        if rules.moves(position, due) == (PASS,) and record.turns[number - 1].move.strip().lower() != "pass":
            raise Problem(Cause.MISSING_PASS, turn=number, due=list(due))
        cause = Cause.WRONG_SHARED_ROLL if record.shared_dice else Cause.WRONG_ROLL
        raise Problem(cause, turn=number, roll=list(roll), due=list(due))
    if not rules.is_roll(roll):
        raise Problem(Cause.TOTAL_FOR_ROLL, turn=number, total=roll[0], example=list(rules.roll_of(roll[0])))
    return roll


def checked_move(rules: Rules, position: Position, roll: Roll, text: str, number: int) -> Move:
    try:
        move = read_move(rules, text)
    except Problem as error:
        raise Problem(Cause.MALFORMED_MOVE, turn=number, move=text) from error
    if move not in rules.moves(position, roll):
        cause = Cause.NEEDLESS_PASS if move == PASS else rules.fault_of(position, roll, move)
        raise Problem(cause, turn=number, move=text, roll=sum(roll))
    return move


def likely_missing_pass(rules: Rules, positions: Sequence[Position], turns: Sequence[Turn]) -> Problem | None:
    """`positions` holds the one before each turn, up to a turn that was refused."""
    gaps, number = gaps_before(rules, positions, turns), len(positions)
    if not gaps:
        return None
    move = turns[number - 1].move
    if len(gaps) == 1:
        return Problem(Cause.LIKELY_MISSING_PASS, turn=number, move=move, gap=gaps[0] + 1)
    return Problem(Cause.LIKELY_MISSING_PASS_BETWEEN, turn=number, move=move, after=gaps[0] or 1, before=gaps[-1] + 1)
