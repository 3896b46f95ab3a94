"""Text for the terminal."""

import json
import unicodedata
from collections.abc import Sequence

import msgspec

from tictacdice.engine.record import Record
from tictacdice.engine.rules import Outcome
from tictacdice.model.messages.explain import printable


def print_json(value: object) -> None:
    # ASCII only: it survives any console's encoding, and a name cannot steer the terminal.
    print(json.dumps(msgspec.to_builtins(value)))


def rounded(score: float) -> float:
    return round(score, 6) + 0.0


def percent(score: float) -> str:
    return f"{score:.2%}"


def describe_result(record: Record, outcome: Outcome | None) -> str:
    if outcome is None:
        return "unfinished"
    verdict = "draw" if outcome.winner is None else f"{record.players[outcome.winner].name} won"
    winners_first = sorted(outcome.totals or ()) or sorted(outcome.wins or (), reverse=True)
    return verdict + (", {} to {}".format(*winners_first) if winners_first else "")


def print_table(rows: Sequence[Sequence[str]], alignment: str) -> None:
    """`alignment` has a `<` or a `>` for each column."""
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(display_width, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        padded = []
        for cell, width, side in zip(row, widths, alignment, strict=True):
            gap = " " * (width - display_width(cell))
            padded.append(cell + gap if side == "<" else gap + cell)
        print("  ".join(padded).rstrip())


def display_width(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in text if not unicodedata.combining(char))
