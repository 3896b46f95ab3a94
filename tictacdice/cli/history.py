"""`tictacdice history`"""

from argparse import Namespace
from contextlib import closing

import msgspec

from tictacdice.cli.failure import Failure, complain
from tictacdice.cli.output import describe_result, print_json, print_table
from tictacdice.engine.record import Record
from tictacdice.engine.rules import Outcome
from tictacdice.model.storage.database import STORAGE_ERRORS, connect, reason_for
from tictacdice.model.storage.paths import Paths
from tictacdice.model.storage.store import Store


def run(options: Namespace) -> None:
    rows = _stored()
    matches = [row for row in rows if row]
    if len(matches) < len(rows):
        complain(f"Left out {len(rows) - len(matches)} of the {len(rows)} stored matches as damaged.")
    if options.json:
        print_json([{**msgspec.to_builtins(record), "result": outcome} for record, outcome in matches])
    elif matches:
        print_table([("Started", "Game", "Players", "Turns", "Result"), *(_line(*m) for m in matches)], "<<<><")
    else:
        print("No matches are stored yet.")


def _stored() -> list[tuple[Record, Outcome | None] | None]:
    try:
        connection = connect(Paths.of_user().database, create=False, patience=5)
        if connection is None:
            return []
        with closing(connection):
            return list(Store(connection).records())
    except STORAGE_ERRORS as error:
        raise Failure(f"The stored matches cannot be read, because {reason_for(error)}.") from error


def _line(record: Record, outcome: Outcome | None) -> tuple[str, ...]:
    return (
        (record.started or "")[:16].replace("T", " "),
        record.game,
        " v ".join(player.name for player in record.players),
        str(len(record.turns)),
        describe_result(record, outcome) + (" (assisted)" if record.assisted else ""),
    )
