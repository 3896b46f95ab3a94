"""The database's tables, as steps from each format to the next. A new database takes every step."""

import sqlite3

PAGE_SIZE = 4096

# `record` is the truth. The columns from `fingerprint` to `loss` are derived from it. Only format 1 used `loss`.
_FORMAT_1 = (
    """CREATE TABLE matches (
    id INTEGER PRIMARY KEY,
    uid TEXT NOT NULL UNIQUE,
    revision INTEGER NOT NULL,
    stored_at TEXT NOT NULL,
    imported INTEGER NOT NULL,
    counted INTEGER NOT NULL,
    in_progress INTEGER NOT NULL,
    origin TEXT,
    fingerprint TEXT NOT NULL,
    game TEXT NOT NULL,
    opponent TEXT NOT NULL,
    name0 TEXT NOT NULL,
    name1 TEXT NOT NULL,
    assisted INTEGER NOT NULL,
    result INTEGER,
    total0 INTEGER,
    total1 INTEGER,
    rolls TEXT NOT NULL,
    loss REAL,
    record TEXT NOT NULL
)""",
    """CREATE INDEX for_counts ON matches (game, opponent, assisted, result, name0, name1)
    WHERE counted = 1 AND in_progress = 0""",
    "CREATE INDEX for_resuming ON matches (in_progress) WHERE in_progress > 0",
)

# Each default is right for nearly every old row, so the upgrade rewrites next to nothing.
_ADDED_IN_2 = {
    "shown_roll": ("TEXT", "''"),
    "side": ("INTEGER", "0"),
    "wins0": ("INTEGER", "NULL"),
    "wins1": ("INTEGER", "NULL"),
    "feats": ("INTEGER", "0"),
    "lost": ("REAL", "NULL"),
    "stake": ("REAL", "NULL"),
    "given": ("REAL", "NULL"),
    "received": ("REAL", "NULL"),
    "friend": ("TEXT", "''"),
    "slips": ("INTEGER", "NULL"),
}

# The columns are the fields of the rows in `progress`, in their order.
_LEARN_TABLES = (
    """daily_answers (
    day TEXT NOT NULL,
    place INTEGER NOT NULL,
    move INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    answered_at TEXT NOT NULL,
    on_time INTEGER NOT NULL,
    UNIQUE (day, place)
)""",
    """puzzle_answers (
    game TEXT NOT NULL,
    solved INTEGER NOT NULL,
    answered_at TEXT NOT NULL,
    puzzle TEXT NOT NULL
)""",
    """mistakes (
    uid TEXT NOT NULL,
    turn INTEGER NOT NULL,
    puzzle TEXT NOT NULL,
    played INTEGER NOT NULL,
    due INTEGER,
    card TEXT NOT NULL,
    UNIQUE (uid, turn)
)""",
)

# Format 1 took player 0 for the person. The search for text spares parsing the usual record.
_FIRST_KIND = "json_extract(record, '$.players[0].kind')"
_COMPUTER_FIRST = f"""CASE WHEN substr(record, instr(record, '"kind":'), 14) != '"kind":"human"'
    AND json_valid(record) THEN {_FIRST_KIND} != 'human' END"""
_RESEATED = {
    "side": "CASE opponent WHEN 'human' THEN 1 END",
    "opponent": f"CASE opponent WHEN 'human' THEN {_FIRST_KIND} ELSE opponent END",
}

MAY_BE_HELPED = "result IS NULL AND imported = 0 AND assisted = 0"
SEED_OR_START = """CASE WHEN json_valid(record)
    THEN coalesce(json_extract(record, '$.seed'), json_extract(record, '$.started')) END"""

_FORMAT_2 = (
    *(f"ALTER TABLE matches ADD {name} {kind} DEFAULT {value}" for name, (kind, value) in _ADDED_IN_2.items()),
    "DROP INDEX for_counts",
    f"""UPDATE matches SET {", ".join(f"{name} = {value}" for name, value in _RESEATED.items())}
    WHERE {_COMPUTER_FIRST}""",
    """CREATE INDEX for_counts ON matches (game, opponent, assisted, result, side, name0, name1)
    WHERE counted = 1 AND in_progress = 0""",
    f"CREATE INDEX for_twins ON matches ({SEED_OR_START}) WHERE {MAY_BE_HELPED}",
    *(f"CREATE TABLE {table}" for table in _LEARN_TABLES),
    "CREATE INDEX for_practice ON mistakes (puzzle, due)",
)

_STEPS = (_FORMAT_1, _FORMAT_2)
FORMAT = len(_STEPS)


def upgrade(connection: sqlite3.Connection) -> None:
    """Takes every step that is due, in one transaction."""
    connection.execute(f"PRAGMA page_size = {PAGE_SIZE}")
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        # Read under the lock: another copy of the app may have been quicker.
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        for reached, statements in enumerate(_STEPS[version:], version + 1):
            for statement in statements:
                connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {reached}")


def read_as_upgraded(connection: sqlite3.Connection) -> None:
    """Lets this connection read a format 1 file as if it were upgraded, and write nothing."""
    columns = {row[1]: row[1] for row in connection.execute("PRAGMA table_info(matches)")}
    columns |= {name: default for name, (_, default) in _ADDED_IN_2.items()}
    for name, value in _RESEATED.items():
        columns[name] = f"CASE WHEN {_COMPUTER_FIRST} THEN {value} ELSE {columns[name]} END"
    selection = ", ".join(f'{value} AS "{name}"' for name, value in columns.items())
    connection.execute(f"CREATE TEMP VIEW matches AS SELECT {selection} FROM main.matches")
    for table in _LEARN_TABLES:
        connection.execute(f"CREATE TEMP TABLE {table}")
    connection.execute("PRAGMA query_only = ON")
