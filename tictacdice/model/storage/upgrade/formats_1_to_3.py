"""The statements that made each of the first three formats from the one before. They never change."""

from tictacdice.model.storage.schema import FIRST_PLAYER

FORMAT_1 = (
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
)

_DAILY_ANSWER = """day TEXT NOT NULL,
    place INTEGER NOT NULL,
    move INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    answered_at TEXT NOT NULL,
    on_time INTEGER NOT NULL"""
_FIRST_KIND = "json_extract(record, '$.players[0].kind')"

# Each default is right for nearly every old row, so an upgrade rewrites next to nothing.
FORMAT_2 = (
    "ALTER TABLE matches ADD shown_roll TEXT DEFAULT ''",
    "ALTER TABLE matches ADD side INTEGER DEFAULT 0",
    "ALTER TABLE matches ADD wins0 INTEGER",
    "ALTER TABLE matches ADD wins1 INTEGER",
    "ALTER TABLE matches ADD feats INTEGER DEFAULT 0",
    "ALTER TABLE matches ADD lost REAL",
    "ALTER TABLE matches ADD stake REAL",
    "ALTER TABLE matches ADD given REAL",
    "ALTER TABLE matches ADD received REAL",
    "ALTER TABLE matches ADD friend TEXT DEFAULT ''",
    "ALTER TABLE matches ADD slips INTEGER",
    # Format 1 took player 0 for the person. The search for text spares parsing the usual record.
    f"""UPDATE matches SET side = iif(opponent = 'human', 1, NULL),
    opponent = iif(opponent = 'human', {_FIRST_KIND}, opponent)
    WHERE CASE WHEN substr(record, instr(record, '"kind":'), 14) != '"kind":"human"' AND json_valid(record)
    THEN {_FIRST_KIND} != 'human' END""",
    f"CREATE TABLE daily_answers ({_DAILY_ANSWER}, UNIQUE (day, place))",
    """CREATE TABLE puzzle_answers (
    game TEXT NOT NULL,
    solved INTEGER NOT NULL,
    answered_at TEXT NOT NULL,
    puzzle TEXT NOT NULL
)""",
    """CREATE TABLE mistakes (
    uid TEXT NOT NULL,
    turn INTEGER NOT NULL,
    puzzle TEXT NOT NULL,
    played INTEGER NOT NULL,
    due INTEGER,
    card TEXT NOT NULL,
    UNIQUE (uid, turn)
)""",
)

_PLAYED_IN_SECONDS = "CAST(strftime('%s', played_at) AS INTEGER)"
_STARTED = "iif(json_valid(record), json_extract(record, '$.started'), NULL)"
_DATE_BY_RECORD = f"""UPDATE matches SET played_at = {_STARTED}
    WHERE imported AND {_STARTED} GLOB '[0-9][0-9][0-9][0-9]-*' AND julianday({_STARTED})"""
_PLAYER = f"player INTEGER NOT NULL DEFAULT {FIRST_PLAYER}"

FORMAT_3 = (
    # `uid` tells players apart across computers.
    """CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    uid TEXT NOT NULL UNIQUE DEFAULT (lower(hex(randomblob(12)))),
    name TEXT NOT NULL DEFAULT '',
    picture TEXT NOT NULL DEFAULT '',
    preferences TEXT NOT NULL DEFAULT ''
)""",
    # Taken from what is stored, so that one file gives the same player wherever it is upgraded.
    f"""INSERT INTO players (id, uid) VALUES ({FIRST_PLAYER}, coalesce(
    (SELECT uid FROM matches ORDER BY id LIMIT 1),
    (SELECT answered_at || move FROM daily_answers ORDER BY rowid LIMIT 1),
    (SELECT answered_at || game FROM puzzle_answers ORDER BY rowid LIMIT 1),
    lower(hex(randomblob(12)))))""",
    # Whoever has played before is no newcomer.
    """UPDATE players SET preferences = '{"simple":false,"uses_keys":true}' WHERE EXISTS
    (SELECT 1 FROM matches UNION ALL SELECT 1 FROM daily_answers UNION ALL SELECT 1 FROM puzzle_answers)""",
    "ALTER TABLE matches RENAME stored_at TO played_at",
    f"ALTER TABLE matches ADD {_PLAYER}",
    # The players who sat at a match between two people here. A guest is NULL.
    "ALTER TABLE matches ADD seat0 INTEGER",
    "ALTER TABLE matches ADD seat1 INTEGER",
    # For runs of wins: whether a person has moved, when the match ended, and each time that it was left.
    "ALTER TABLE matches ADD moved INTEGER DEFAULT 1",
    "ALTER TABLE matches ADD ended_at REAL",
    "ALTER TABLE matches ADD left_at TEXT DEFAULT ''",
    _DATE_BY_RECORD,
    f"""UPDATE matches SET (moved, left_at) = (
    SELECT count(*) > 0, iif(count(*) AND in_progress = 0 AND friend = '', {_PLAYED_IN_SECONDS}, '')
    FROM json_each(record, '$.turns') WHERE value NOT LIKE '%"pass"%' AND (key + (record LIKE '%"first":1%')) % 2 = side
    ) WHERE result IS NULL AND json_valid(record)""",
    "ALTER TABLE daily_answers RENAME TO former_answers",
    f"CREATE TABLE daily_answers ({_DAILY_ANSWER}, {_PLAYER}, UNIQUE (player, day, place))",
    f"INSERT INTO daily_answers SELECT *, {FIRST_PLAYER} FROM former_answers",
    "DROP TABLE former_answers",
    f"ALTER TABLE puzzle_answers ADD {_PLAYER}",
    "ALTER TABLE puzzle_answers ADD idea TEXT",
    "ALTER TABLE puzzle_answers ADD difficulty INTEGER",
    "ALTER TABLE puzzle_answers ADD exercise INTEGER",
    f"ALTER TABLE mistakes ADD {_PLAYER}",
    """CREATE TABLE friendships (
    id TEXT NOT NULL UNIQUE,
    player INTEGER NOT NULL,
    restored INTEGER NOT NULL,
    state TEXT NOT NULL
)""",
    "CREATE TABLE cups (uid TEXT NOT NULL UNIQUE, state TEXT NOT NULL)",
)
