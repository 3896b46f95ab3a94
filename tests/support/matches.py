"""Matches and example data for tests."""

import json
from contextlib import closing
from datetime import datetime
from pathlib import Path
from random import Random

from msgspec.structs import replace

from tictacdice.engine.match import Match
from tictacdice.engine.notation import read_cells
from tictacdice.engine.opponents import OPPONENTS
from tictacdice.engine.record import read_record
from tictacdice.engine.registry import GAMES
from tictacdice.model.play.setup import Setup, new_match
from tictacdice.model.storage.connection import connect, make_private, transaction
from tictacdice.model.storage.history_table import records
from tictacdice.model.storage.match_table import MatchTable
from tictacdice.model.storage.rows import Entry
from tictacdice.model.storage.schema import FIRST_PLAYER
from tictacdice.model.storage.upgrade.steps import upgrade
from tictacdice.model.storage.upgrading import reading

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"
POSITIONS = json.loads((DATA / "positions.json").read_text())
REVIEWS = {example["record"]["game"]: example for example in json.loads((DATA / "reviews.json").read_text())}


def example_bytes(game="dice", /, **changes):
    return json.dumps({**REVIEWS[game]["record"], **changes}).encode()


def example(game="dice", /, **changes):
    return Match.replay(read_record(example_bytes(game, **changes)))


def played(game="dice", seed="demo", turns=None, by="random", assisted=False, **setup):
    """A match played to its end, or for so many turns."""
    match, generator = new_match(Setup(game, seed=seed, **setup)), Random(seed)
    match = Match(replace(match.record, assisted=assisted))
    while not match.outcome and len(match.turns) != turns:
        roll = match.seeded_roll()
        match = match.play(roll, OPPONENTS[by].choose(match.rules, match.position, roll, generator))
    return match


def against_alden(match):
    first, second = match.players
    return Match.replay(replace(match.record, players=(first, replace(second, name="Alden", kind="alden"))))


def cells(game, text):
    return read_cells(GAMES[game].rules, text)


class InProgress(Entry, frozen=True):
    """For `fill`: a match that the next start finds open."""


def stored(paths):
    """The matches in the database, newest first, through a connection of their own."""
    with reading(paths) as connection:
        return [Match.replay(record) for record, _ in records(connection, None)]


def fill(paths, entries, player=FIRST_PLAYER):
    make_private(paths.database)
    with closing(connect(paths.database)) as connection:
        connection.execute("PRAGMA synchronous = OFF")
        upgrade(connection)
        table = MatchTable(connection, player)
        with transaction(connection):
            for entry in entries:
                table.put(entry, datetime.now().astimezone())
                if isinstance(entry, InProgress):
                    table.bring_to_front(entry, datetime.now().astimezone())
