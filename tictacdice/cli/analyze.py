"""`tictacdice analyze`"""

from argparse import Namespace

from tictacdice.cli.output import percent, print_json, print_table, rounded
from tictacdice.engine.errors import Cause, Problem
from tictacdice.engine.evaluator import rank_moves, score
from tictacdice.engine.games import GAMES
from tictacdice.engine.games.tactician import read_board
from tictacdice.engine.notation import read_cells, write_move
from tictacdice.engine.rules import Position, Roll, Rules


def run(options: Namespace) -> None:
    rules, position = _dice_position(options) if options.game == "dice" else _tactician_position(options)
    ranked = [] if options.roll is None else rank_moves(rules, position, _roll(rules, options.roll))
    best = ranked[0].score if ranked else score(rules, position, position.mover)
    moves = [(write_move(rules, scored.move), scored.score) for scored in ranked]
    if options.json:
        listed = [{"move": move, "score": rounded(value)} for move, value in moves]
        print_json({"score": rounded(best), "moves": listed})
    elif moves:
        lines = [(move, percent(value), percent(best - value)) for move, value in moves]
        print_table([("Move", "Chances", "Loss"), *lines], "<>>")
    else:
        print(f"Chances before the roll: {percent(best)}")


def _dice_position(options: Namespace) -> tuple[Rules, Position]:
    rules = GAMES["dice"].rules
    marks = read_cells(rules, options.mine), read_cells(rules, options.theirs)
    position = Position(marks, 0, int(options.starter == "them"), options.round, options.totals)
    rules.check(position)
    return rules, position


def _tactician_position(options: Namespace) -> tuple[Rules, Position]:
    size, crosses, rings = read_board(options.board)
    rules = GAMES["tactician" if size == 4 else "tactician-3x3"].rules
    return rules, Position((crosses, rings), "XO".index(options.turn))


def _roll(rules: Rules, total: int) -> Roll:
    """Any dice that give the total."""
    if not rules.dice <= total <= 6 * rules.dice:
        raise Problem(Cause.IMPOSSIBLE_ROLL, roll=total, lowest=rules.dice, highest=6 * rules.dice)
    return tuple((total + die) // rules.dice for die in range(rules.dice))
