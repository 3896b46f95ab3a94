"""Rebuilds the shipped solver tables from the rules."""

import sys

from tqdm import tqdm

from tictacdice.engine.registry import GAMES
from tictacdice.engine.solvers import dice, tactician
from tictacdice.engine.solvers.table_file import pack_table, table_path

BUILDERS = {"dice": dice.build_table, "tactician": tactician.build_table, "tactician-3x3": tactician.build_table}


def build(game: str) -> bytes:
    with tqdm(desc=game, unit="step", disable=None) as bar:

        def progress(done: int, total: int) -> None:
            bar.total = total
            bar.update(max(0, done - bar.n))

        content = BUILDERS[game](GAMES[game].rules, progress)
    return pack_table(game, content)


def main() -> None:
    games = sys.argv[1:] or list(BUILDERS)
    if unknown := [game for game in games if game not in BUILDERS]:
        sys.exit(f"There is no table for {unknown[0]}: choose from {', '.join(BUILDERS)}.")
    for game in games:
        size = table_path(game).write_bytes(build(game))
        print(f"{table_path(game).name}: {size:,} bytes")


if __name__ == "__main__":
    main()
