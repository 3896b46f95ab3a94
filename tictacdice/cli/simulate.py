"""`tictacdice simulate`"""

from argparse import Namespace

from msgspec.structs import replace
from tqdm import tqdm

from tictacdice.cli.output import print_json, print_table, rounded
from tictacdice.engine.fair_dice import new_seed
from tictacdice.engine.registry import GAMES
from tictacdice.engine.simulation import simulate


def run(options: Namespace) -> None:
    rules = GAMES[options.game].rules
    seed = new_seed() if options.seed is None else options.seed
    with tqdm(total=options.games * rules.rounds, unit="round", disable=None, leave=False) as bar:
        summary = simulate(rules, (options.a, options.b), options.games, seed, bar.update)
    if options.json:
        print_json(replace(summary, score=rounded(summary.score), margin=rounded(summary.margin)))
        return
    rows = [
        ("Games", str(summary.games)),
        (f"Won by A, {options.a}", str(summary.wins[0])),
        (f"Won by B, {options.b}", str(summary.wins[1])),
        ("Draws", str(summary.draws)),
        ("Score of A", f"{summary.score:.3f}"),
        ("Margin, 95%", f"{summary.margin:.3f}"),
        ("Mean turns", f"{summary.mean_turns:.1f}"),
    ]
    print_table(rows, "<>")
