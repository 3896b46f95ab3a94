"""What counts for one player, read from the views in `schema.py`. Errors pass to the caller."""

import sqlite3
from collections import Counter
from contextlib import suppress
from itertools import groupby

import msgspec
from msgspec.structs import replace

from tictacdice.engine.feats import Feat
from tictacdice.engine.levels import LATEST_MATCHES
from tictacdice.engine.opponents import PERSON
from tictacdice.engine.review import Stakes
from tictacdice.model.storage.rows import Entry
from tictacdice.model.storage.schema import NEWEST_FIRST
from tictacdice.model.storage.sql import Values
from tictacdice.model.storage.statistics import Counts, Result, Rivalry, RollCounts, Runs

_ROLLS = msgspec.json.Decoder(dict[int, int])
_FEATS = msgspec.json.Decoder(list[Feat])
_WITHOUT_HELP = "results WHERE player = :player AND game = :game AND NOT assisted"


class ResultTable:
    def __init__(self, connection: sqlite3.Connection, player: int) -> None:
        self._db, self._player = connection, player

    def counts(self, game: str = "", opponent: str = "") -> Counts:
        """A game or an opponent that is left out stands for all."""
        condition = "player = :player AND :game IN ('', game) AND :opponent IN ('', opponent)"
        return self._counts(condition, {"game": game, "opponent": opponent})

    def counts_like(self, entry: Entry) -> Counts:
        """Of this match's game between its two sides, whichever way round they sat. Wins are its home side's."""
        side, condition, values = self._pairing(entry)
        counts = self._counts(condition, values)
        return counts if side == entry.match.seating.home else replace(counts, wins=counts.losses, losses=counts.wins)

    def reset_counts_like(self, entry: Entry) -> None:
        _, condition, values = self._pairing(entry)
        counted = f"SELECT match, side FROM outcomes WHERE {condition} AND result != 'in progress'"
        self._run(f"UPDATE sides SET reset = 1 WHERE (match, side) IN ({counted})", **values)
        # Guests have no counts of their own, so the pair's start afresh from either side.
        self._run(f"UPDATE sides SET reset = 1 WHERE kind = 'guest' AND (match, 1 - side) IN ({counted})", **values)

    def runs(self) -> Runs:
        """In the order in which matches ended. A win with help adds nothing, and anything else ends a run."""
        query = """SELECT ended_at AS time, match, result = 'win' FROM results
            WHERE player = :player AND NOT reset AND NOT (assisted AND result = 'win')
            UNION ALL SELECT left_at, match, 0 FROM departures CROSS JOIN outcomes USING (match, side)
            WHERE player = :player AND NOT reset ORDER BY time DESC, match DESC"""
        wins = (won for _, _, won in self._run(query))
        lengths = [len(list(run)) if won else 0 for won, run in groupby(wins)] or [0]
        return Runs(lengths[0], max(lengths))

    def feats(self) -> Counter[Feat]:
        """How often each was earned."""
        query = """SELECT feats, count(*) FROM results WHERE player = :player AND feats != '[]' AND NOT assisted
            GROUP BY feats"""
        earned = Counter[Feat]()
        for feats, times in self._run(query):
            with suppress(msgspec.MsgspecError):
                earned.update(dict.fromkeys(_FEATS.decode(feats), times))
        return earned

    def wins(self) -> dict[str, dict[str, int]]:
        """Without help, by game and then by opponent."""
        query = """SELECT game, opponent, count(*) FROM results WHERE player = :player AND NOT assisted
            AND result = 'win' GROUP BY game, opponent"""
        found: dict[str, dict[str, int]] = {}
        for game, opponent, wins in self._run(query):
            found.setdefault(game, {})[opponent] = wins
        return found

    def rivalries(self) -> list[Rivalry]:
        """The one with the latest match first. Guests are left out, and so is what the player has reset."""
        query = """SELECT rival, friendship, rival_name, sum(result = 'win'), sum(result = 'loss'),
            sum(result = 'draw'), max(ended_at) AS latest FROM results
            WHERE player = :player AND NOT reset AND rival_kind IN ('player', 'friend')
            GROUP BY rival, friendship ORDER BY latest DESC"""
        return [Rivalry(*row[:-1]) for row in self._run(query)]

    def finished(self) -> int:
        """How many matches they have played to the end, reset or not."""
        return int(self._run("SELECT count(*) FROM results WHERE player = :player").fetchone()[0])

    def latest_stakes(self, game: str) -> list[Stakes]:
        """Of the matches without help that are graded, newest first."""
        query = f"""SELECT CAST(lost AS REAL), CAST(stake AS REAL) FROM {_WITHOUT_HELP} AND lost + stake IS NOT NULL
            {NEWEST_FIRST}, match DESC LIMIT {LATEST_MATCHES}"""
        return [Stakes(*row) for row in self._run(query, game=game)]

    def first_wins(self, game: str, opponent: str, most: int) -> list[str]:
        """The uids of those without help, from the first to end."""
        query = f"""SELECT uid FROM {_WITHOUT_HELP} AND result = 'win' AND opponent = :opponent
            ORDER BY ended_at, match LIMIT {most}"""
        return [uid for (uid,) in self._run(query, game=game, opponent=opponent)]

    def latest_results(self, game: str, most: int) -> list[Result]:
        """Against computers and without help, from the last to end."""
        query = f"""SELECT uid, opponent, (result = 'win') - (result = 'loss') FROM {_WITHOUT_HELP}
            AND rival_kind = 'computer' ORDER BY ended_at DESC, match DESC LIMIT {most}"""
        return [Result(*row) for row in self._run(query, game=game)]

    def rolls(self, game: str) -> RollCounts:
        """Unfinished matches have rolls too."""
        seen = Counter[int](), Counter[int]()
        for row in self._run(
            "SELECT rolls, rival_rolls FROM outcomes WHERE player = :player AND game = :game", game=game
        ):
            with suppress(msgspec.MsgspecError):
                for counter, rolls in zip(seen, [_ROLLS.decode(text) for text in row], strict=True):
                    counter.update(rolls)
        return RollCounts.of(game, seen)

    def _counts(self, condition: str, values: Values) -> Counts:
        query = f"SELECT result, count(*), total(assisted AND finished) FROM outcomes WHERE {condition} AND NOT reset"
        rows = self._run(f"{query} GROUP BY result", **values).fetchall()
        seen = Counter({result: matches for result, matches, _ in rows})
        return Counts(seen["win"], seen["loss"], seen["draw"], seen["left"], int(sum(row[2] for row in rows)))

    def _pairing(self, entry: Entry) -> tuple[int, str, Values]:
        """The side to count from, and the SQL that picks the matches like this one."""
        seating = entry.match.seating
        players = [entry.player_at(side, self._player) for side in (0, 1)]
        side = (
            seating.home
            if not any(players)
            else players.index(self._player if self._player in players else players[0] or players[1])
        )
        own, other = (entry.match.players[each] for each in (side, 1 - side))
        values: Values = {"game": entry.match.record.game, "own": players[side], "rival": players[1 - side]}
        values |= {"name": own.name, "rival_name": other.name, "opponent": other.kind, "friendship": entry.friend}
        as_guest = "kind = 'guest' AND name = :name AND set_up_by = :player"
        if entry.friend:
            return side, "game = :game AND player = :own AND friendship = :friendship", values
        if other.kind != PERSON or not own.is_person:
            who = "player = :own" if players[side] else as_guest
            return side, f"game = :game AND {who} AND opponent = :opponent AND {own.is_person}", values
        # Someone who was a guest before they became a player is still known by their name.
        rival = "rival = :rival OR rival_kind = 'guest' AND rival_name = :rival_name"
        return side, f"game = :game AND (player = :own OR {as_guest}) AND ({rival})", values

    def _run(self, statement: str, **values: object) -> sqlite3.Cursor:
        return self._db.execute(statement, {"player": self._player, **values})
