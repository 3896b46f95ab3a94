"""`tictacdice daily`"""

from argparse import Namespace
from datetime import date

from tictacdice.cli.output import print_json, print_table
from tictacdice.engine.daily import Daily, five_of
from tictacdice.engine.notation import write_move
from tictacdice.engine.puzzles import Puzzle
from tictacdice.engine.registry import GAMES


def run(options: Namespace) -> None:
    day = options.date or date.today()
    five = five_of(day.toordinal())
    if options.json:
        print_json({"date": day, "puzzles": list(map(_fields, five))})
        return
    print(f"The five for {day}, easiest first. Find the best move; `tictacdice analyze` gives the answer.")
    print_table([(str(number), " ".join(_arguments(daily.puzzle))) for number, daily in enumerate(five, 1)], "><")


def _fields(daily: Daily) -> dict[str, list[str]]:
    answers = [write_move(daily.puzzle.rules, move) for move in daily.answers]
    return {"analyze": _arguments(daily.puzzle), "answers": answers}


def _arguments(puzzle: Puzzle) -> list[str]:
    position = GAMES[puzzle.game].syntax.write(puzzle.rules, puzzle.position)
    return [puzzle.game, *position, "--roll", str(sum(puzzle.roll))]
