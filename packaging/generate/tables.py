"""Rebuilds the shipped solver tables from the rules."""

import sys
from importlib import import_module

from tqdm import tqdm

from tictacdice.engine.games import GAMES
from tictacdice.engine.solvers.table_file import pack_table, table_path


def build(game: str) -> bytes:
    rules = GAMES[game].rules
    with tqdm(desc=game, unit="step", disable=None) as bar:

        def progress(done: int, total: int) -> None:
            bar.total = total
            bar.update(max(0, done - bar.n))

        content = import_module(f"tictacdice.engine.solvers.{rules.family}").build_table(rules, progress)
    return pack_table(game, content)


def main() -> None:
    for game in sys.argv[1:] or GAMES:
        size = table_path(game).write_bytes(build(game))
        print(f"{table_path(game).name}: {size:,} bytes")


if __name__ == "__main__":
    main()
