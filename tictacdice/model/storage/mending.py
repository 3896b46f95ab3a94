"""Makes a database whole again after rows have been lost from it. Foreign keys must be off meanwhile."""

import sqlite3

from tictacdice.model.storage.player_table import LARGEST_ID, ensure_player

_OUTLIVE_THEIR_PARENT = ("matches", "mistakes", "cups")


def mend_references(connection: sqlite3.Connection) -> None:
    """A player whose own row is lost gets a new one, and so keeps all else. Any other row without a parent goes."""
    for table, rowid, parent, key in connection.execute("PRAGMA foreign_key_check").fetchall():
        query = 'SELECT "from" FROM pragma_foreign_key_list(?) WHERE id = ?'
        (column,) = connection.execute(query, (table, key)).fetchone()
        for (value,) in connection.execute(f"SELECT {column} FROM {table} WHERE rowid = ?", (rowid,)).fetchall():
            if parent == "players" and isinstance(value, int) and 0 < value <= LARGEST_ID:
                ensure_player(connection, value)
            elif table in _OUTLIVE_THEIR_PARENT and column != "player":
                connection.execute(f"UPDATE {table} SET {column} = NULL WHERE rowid = ?", (rowid,))
            else:
                connection.execute(f"DELETE FROM {table} WHERE rowid = ?", (rowid,))
    connection.execute("INSERT INTO players (id) SELECT NULL WHERE NOT EXISTS (SELECT 1 FROM players)")
