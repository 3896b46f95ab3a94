"""The tables of the database. SQLite keeps the comments, so `.schema` explains the file to whoever opens it."""

FORMAT = 4
PAGE_SIZE = 4096
FIRST_PLAYER = 1

_PLAYERS = (
    """CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    uid TEXT NOT NULL UNIQUE DEFAULT (lower(hex(randomblob(12)))), -- the same on every computer
    name TEXT NOT NULL DEFAULT '',
    picture TEXT NOT NULL DEFAULT '',
    choices TEXT NOT NULL DEFAULT '{}' -- JSON
)""",
    """CREATE TABLE aliases ( -- The uid and name that a player had in a backup, where they have others here.
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    uid TEXT NOT NULL,
    name TEXT NOT NULL,
    UNIQUE (uid, name)
)""",
)

_MATCHES = (
    """CREATE TABLE matches (
    id INTEGER PRIMARY KEY,
    uid TEXT NOT NULL UNIQUE, -- the same on every computer
    version_of TEXT, -- the uid of the match with which it parted ways
    set_up_by INTEGER REFERENCES players ON DELETE SET NULL,
    imported INTEGER NOT NULL, -- from a file, and so counted for nobody
    file_fingerprint TEXT, -- of that file's record, which may have been played on since
    cup TEXT, -- its uid
    cup_stage INTEGER, -- 0 for the cup itself, then each play-off
    friendship TEXT, -- its id. A match outlives its friendship
    number INTEGER, -- within that friendship, from 0
    played_at TEXT NOT NULL, -- ISO 8601, by the player's clock
    ended_at REAL, -- seconds since 1970
    shown_roll TEXT NOT NULL, -- JSON: dice that were shown but not yet played
    -- The record is the truth. The columns from here to it are derived from it.
    game TEXT NOT NULL,
    assisted INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    winner INTEGER, -- a side, or NULL for a draw
    fingerprint TEXT NOT NULL,
    record TEXT NOT NULL
)""",
    """CREATE TABLE sides ( -- Each match has two.
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    side INTEGER NOT NULL, -- 0 or 1, as in the record
    kind TEXT NOT NULL, -- 'player', 'guest', 'computer' or 'friend'
    player INTEGER REFERENCES players,
    computer TEXT, -- which one, such as 'alden'
    name TEXT NOT NULL,
    entrant INTEGER, -- their place in the cup
    reset INTEGER NOT NULL DEFAULT 0, -- they have reset their counts since
    deleted INTEGER NOT NULL DEFAULT 0, -- they have deleted it from their History
    -- From the record:
    penalty INTEGER,
    rounds_won INTEGER,
    rolls TEXT NOT NULL, -- JSON: how often they rolled each total
    feats TEXT NOT NULL, -- JSON: a list of names
    -- From a review, in shares of a win. Until there is one, `slips` is NULL.
    lost REAL,
    stake REAL,
    given REAL,
    received REAL,
    slips INTEGER,
    UNIQUE (match, side)
)""",
    """CREATE TABLE open_matches ( -- A match in progress, and the player on whose screen it is.
    match INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    in_front_at REAL NOT NULL -- seconds since 1970
)""",
    """CREATE TABLE departures ( -- One time that a side left a match after their first move. It ends a run of wins.
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    side INTEGER NOT NULL,
    left_at REAL NOT NULL, -- seconds since 1970
    UNIQUE (match, side, left_at)
)""",
    "CREATE INDEX matches_by_time ON matches (julianday(played_at))",
    "CREATE INDEX matches_by_game ON matches (game, imported, assisted, finished, winner)",
    "CREATE INDEX matches_by_original ON matches (version_of) WHERE version_of IS NOT NULL",
    "CREATE INDEX matches_by_cup ON matches (cup) WHERE cup IS NOT NULL",
    "CREATE INDEX matches_by_friendship ON matches (friendship, number) WHERE friendship IS NOT NULL",
    "CREATE INDEX matches_by_host ON matches (set_up_by)",
    "CREATE INDEX sides_by_player ON sides (player, match, side, deleted, reset) WHERE player IS NOT NULL",
)

_CUPS = (
    """CREATE TABLE cups (
    uid TEXT NOT NULL PRIMARY KEY,
    game TEXT NOT NULL,
    host INTEGER REFERENCES players ON DELETE SET NULL, -- whose screen shows its table
    play_offs INTEGER NOT NULL, -- how many were asked for
    shared INTEGER NOT NULL, -- those level at the top chose to share it
    closed INTEGER NOT NULL, -- it was put away, won or not
    begun_at REAL NOT NULL, -- seconds since 1970
    changed_at REAL NOT NULL
)""",
    """CREATE TABLE entrants (
    cup TEXT NOT NULL REFERENCES cups ON DELETE CASCADE,
    place INTEGER NOT NULL,
    name TEXT NOT NULL,
    kind TEXT NOT NULL, -- as in a record
    level TEXT NOT NULL, -- in a cup that is made even
    player INTEGER REFERENCES players ON DELETE SET NULL,
    dropped_out INTEGER NOT NULL,
    UNIQUE (cup, place)
)""",
    """CREATE TABLE cup_results ( -- From a match, or set by hand.
    cup TEXT NOT NULL REFERENCES cups ON DELETE CASCADE,
    stage INTEGER NOT NULL,
    first INTEGER NOT NULL, -- the places of the two entrants, the lower first
    second INTEGER NOT NULL,
    points INTEGER NOT NULL, -- the first one's: 2, 1 or 0
    UNIQUE (cup, stage, first, second)
)""",
)

_FRIENDS = (
    """CREATE TABLE friendships (
    id TEXT NOT NULL PRIMARY KEY,
    player INTEGER REFERENCES players ON DELETE SET NULL, -- NULL while a deleted player's friend is yet to be told
    restored INTEGER NOT NULL, -- it came from a backup, and another computer may still be playing it
    damaged INTEGER NOT NULL,
    state TEXT NOT NULL -- JSON, with the keys and secrets
)""",
    """CREATE TABLE relay_agreements (
    player INTEGER REFERENCES players ON DELETE SET NULL, -- NULL as in friendships
    relay TEXT NOT NULL,
    UNIQUE (player, relay)
)""",
)

_LEARN = (
    """CREATE TABLE daily_answers (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    day TEXT NOT NULL,
    place INTEGER NOT NULL, -- among that day's five
    move INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    answered_at TEXT NOT NULL,
    on_time INTEGER NOT NULL, -- on that very day
    UNIQUE (player, day, place)
)""",
    """CREATE TABLE puzzle_answers (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    solved INTEGER NOT NULL,
    answered_at TEXT NOT NULL,
    puzzle TEXT NOT NULL, -- JSON: the position and the roll
    idea TEXT,
    difficulty INTEGER,
    exercise INTEGER -- its place, if it is part of a lesson
)""",
    """CREATE TABLE adding_answers ( -- A roll that a player added up themselves.
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    match_uid TEXT NOT NULL, -- an answer outlives its match
    turn INTEGER NOT NULL,
    answered_at TEXT NOT NULL,
    total INTEGER NOT NULL,
    right_at_first INTEGER NOT NULL,
    UNIQUE (player, match_uid, turn, total)
)""",
    """CREATE TABLE mistakes ( -- A slip that comes back as a puzzle until it is learnt.
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    match INTEGER REFERENCES matches ON DELETE CASCADE, -- NULL if damage has cost the match
    turn INTEGER NOT NULL,
    puzzle TEXT NOT NULL,
    played INTEGER NOT NULL,
    due INTEGER, -- seconds since 1970: 0 until it is first tried, and NULL once it is learnt
    card TEXT NOT NULL, -- JSON: what the scheduler remembers of it
    UNIQUE (match, turn)
)""",
    "CREATE INDEX mistakes_by_puzzle ON mistakes (player, puzzle, due)",
)

_VIEWS = (
    """CREATE VIEW listings AS -- The matches in each player's History.
    SELECT player, match FROM sides WHERE player IS NOT NULL AND NOT deleted
    UNION ALL SELECT player, match FROM open_matches
    UNION ALL SELECT set_up_by, id FROM matches
    WHERE set_up_by IS NOT NULL AND NOT EXISTS (SELECT 1 FROM sides WHERE match = id AND player IS NOT NULL)""",
    """CREATE VIEW outcomes AS -- Each match that was played here, once from each side.
    SELECT matches.id AS match, uid, game, set_up_by, friendship, played_at, ended_at, assisted, finished,
    CASE WHEN finished THEN CASE WHEN winner IS NULL THEN 'draw' WHEN winner = own.side THEN 'win' ELSE 'loss' END
    WHEN matches.id IN (SELECT match FROM open_matches) THEN 'in progress' ELSE 'left' END AS result,
    own.side, own.kind, own.player, own.name, own.reset, own.rolls, own.feats,
    own.lost, own.stake, own.given, own.received, own.slips,
    CASE other.kind WHEN 'computer' THEN other.computer WHEN 'friend' THEN 'friend' ELSE 'human' END AS opponent,
    other.kind AS rival_kind, other.player AS rival, other.name AS rival_name, other.rolls AS rival_rolls
    FROM matches JOIN sides AS own ON own.match = matches.id
    JOIN sides AS other ON other.match = matches.id AND other.side = 1 - own.side
    WHERE NOT imported AND NOT own.deleted""",
    """CREATE VIEW results AS -- What counts: a finished match from the side of a player who sat at it.
    SELECT * FROM outcomes WHERE player IS NOT NULL AND finished""",
)

STATEMENTS = (*_PLAYERS, *_MATCHES, *_CUPS, *_FRIENDS, *_LEARN, *_VIEWS)
NEWEST_FIRST = "ORDER BY julianday(played_at) DESC"
"""Across time zones."""
