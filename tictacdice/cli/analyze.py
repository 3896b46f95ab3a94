"""`tictacdice analyze`"""

from argparse import Namespace

from tictacdice.cli.output import percent, print_json, print_table, rounded
from tictacdice.engine.evaluator import rank_moves, score
from tictacdice.engine.notation import write_move
from tictacdice.engine.registry import GAMES


def run(options: Namespace) -> None:
    game = GAMES[options.game]
    rules, position = game.syntax.read(game.rules, vars(options))
    ranked = [] if options.roll is None else rank_moves(rules, position, rules.roll_of(options.roll))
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
