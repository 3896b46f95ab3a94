"""Computers that began as one go their own ways, and are merged again in any order."""

import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from itertools import count
from random import Random

import pytest
from msgspec.structs import replace

from tests.support.archives import MATCHES
from tests.support.databases import computer, everything, seated, sql
from tests.support.matches import fill
from tictacdice.engine.cup import Cup, Entrant
from tictacdice.model.backup.restoring import Restore, restore_backup
from tictacdice.model.backup.writing import write_backup
from tictacdice.model.storage import cup_table, history_table, player_table
from tictacdice.model.storage.connection import connect, transaction
from tictacdice.model.storage.match_table import MatchTable, load_match
from tictacdice.model.storage.merge import Tally
from tictacdice.model.storage.player_table import Player, all_players
from tictacdice.model.storage.progress import AddingAnswer, DailyAnswer, Mistake, Progress, PuzzleAnswer
from tictacdice.model.storage.rows import Entry, new_uid

START = datetime(2027, 1, 1, tzinfo=UTC)


@pytest.fixture(autouse=True)
def _no_waiting_for_the_disk(monkeypatch):
    def hurried(*given, real=sqlite3.connect, **options):
        connection = real(*given, **options)
        connection.execute("PRAGMA synchronous = OFF")
        return connection

    monkeypatch.setattr(sqlite3, "connect", hurried)


def person(player):
    """Who it really is. A new name only adds to the first word."""
    return player.name.split()[0]


class Family:
    """Does at random whatever people do at a computer."""

    def __init__(self, seed):
        self.random, self.ticks = Random(seed), count()
        self.unplayed = self.random.sample([match for match in MATCHES if len(match.turns) > 8], 30)

    def use(self, paths, steps, *first):
        usual = [self.begin] * 4 + [self.play_on] * 3 + [self.answer, self.play_in_cup] * 2
        rare = [self.add, self.rename, self.delete_player, self.delete_match, self.begin_cup]
        with closing(connect(paths.database)) as self.db, transaction(self.db):
            for step in (*first, *self.random.choices(usual + rare, k=steps)):
                self.players, self.now = all_players(self.db), START + timedelta(minutes=next(self.ticks))
                self.random.shuffle(self.players)
                step(self.players[0])

    def add(self, _):
        number = max(player.id for player in self.players) + 1
        player_table.add_player(self.db, Player(number, new_uid(), f"P{next(self.ticks)}"))

    def rename(self, player):
        player_table.rename_player(self.db, player.id, f"{person(player)} x{next(self.ticks)}", "")

    def delete_player(self, player):
        if len(self.players) > 1:
            player_table.delete_players(self.db, [player])

    def begin(self, player):
        match, ids = self.unplayed.pop(), [each.id for each in self.players[:3]] + [None] * 2
        seats = tuple(self.random.sample(ids, 2))
        entry = self.random.choice([Entry(match), Entry(seated(match, "human", "human"), seats=seats)])
        self._save(player, replace(entry, match=entry.match.first_turns(self.random.choice([2, 4, 99]))))

    def play_on(self, player):
        if entry := self._some_match(player):
            match = entry.match
            for _ in range(self.random.choice([1, 3, 99])):
                if not match.outcome:
                    moves = match.rules.moves(match.position, roll := match.seeded_roll())
                    match = match.play(roll, self.random.choice(moves[:2]))
            self._save(player, replace(entry, match=match.assisted() if self.random.random() < 0.2 else match))

    def delete_match(self, player):
        if entry := self._some_match(player):
            MatchTable(self.db, player.id).delete(entry.uid)

    def answer(self, player):
        day = (START + timedelta(next(self.ticks))).date()
        for answer in (
            PuzzleAnswer("dice", True, self.now, "{}"),
            AddingAnswer(str(day), 0, self.now, 7, False),
            DailyAnswer(day, 0, 1, True, self.now, True),
        ):
            Progress(self.db, player.id).keep(answer)

    def begin_cup(self, player):
        entrants = [*(Entrant(each.name, player=each.id) for each in self.players[:2]), Entrant("A"), Entrant("B")]
        cup_table.save_cup(self.db, Cup(new_uid(), "dice", tuple(entrants), host=player.id), self.now.timestamp())

    def play_in_cup(self, _):
        if (cup := cup_table.cup_under_way(self.db)) and len(cup.stage.waiting) > 4:
            fixture = self.random.choice(cup.stage.waiting)
            cup_table.save_cup(self.db, cup.with_result(fixture, None), self.now.timestamp())

    def _some_match(self, player):
        summaries = history_table.summaries(self.db, player.id)
        return load_match(self.db, self.random.choice(summaries).uid) if summaries else None

    def _save(self, player, entry):
        table = MatchTable(self.db, player.id)
        table.put(entry, self.now)
        table.bring_to_front(entry, self.now)
        if entry.match.outcome and entry.match.seating.against_computer:
            Progress(self.db, player.id).add_mistakes([Mistake(entry.uid, 0, entry.match.record.seed, 1)])


def contents(paths):
    """Every fact that a merge must keep, each tied to the person whose it is."""
    facts, matches = set(), []
    with closing(connect(paths.database)) as db:
        who = {player.id: person(player) for player in all_players(db)}
        assert len(set(who.values())) == len(who)
        facts |= set(who.values())
        for player, side, uid in db.execute("SELECT player, side, uid FROM outcomes WHERE player").fetchall():
            matches.append((who[player], side, match := load_match(db, uid).match))
            facts.add((who[player], side, match.record.seed))
        for query in (
            "SELECT player, 'puzzle', answered_at FROM puzzle_answers",
            "SELECT player, 'adding', answered_at FROM adding_answers",
            "SELECT player, 'daily', day FROM daily_answers",
            "SELECT player, 'mistake', puzzle FROM mistakes",
            "SELECT player, cup, place FROM entrants WHERE player",
            "SELECT host, 'host', uid FROM cups WHERE host",
            "SELECT player, side, left_at FROM departures JOIN outcomes USING (match, side) WHERE player",
            """SELECT player, 'guests', json_extract(record, '$.seed') FROM listings JOIN matches ON id = match
            WHERE finished AND match NOT IN (SELECT match FROM sides WHERE player)""",
        ):
            rows = db.execute(query).fetchall()
            assert len(rows) == len(set(rows)) or "answers" not in query
            facts |= {(who[player], *rest) for player, *rest in rows}
        facts |= set(db.execute("SELECT cup, stage, first, second, points FROM cup_results"))
    return facts, matches


def continues(longer, shorter):
    return longer.record.seed == shorter.record.seed and longer.turns[: len(shorter.turns)] == shorter.turns


def restore_as_one_who_knows(paths, backups):
    with closing(Restore(paths, backups)) as restore:
        restore.check(float, will_ask=True)
        truth = {
            new: next((each for each in restore.candidates_for(new) if person(each.player) == person(new.player)), None)
            for new in restore.in_doubt
        }
        assert restore.answer(truth) is None
        return restore.finish(float)[0]


def gone_their_own_ways(folder, family):
    fill(image := computer(folder / "image"), [])
    sql(image, "UPDATE players SET name = 'First'")
    family.use(image, 8, family.add, family.add, family.begin_cup)
    computers = [computer(shutil.copytree(folder / "image", folder / str(number))) for number in range(3)]
    for each in computers:
        family.use(each, 10)
        write_backup(each, each.database.with_name("all.ttbackup"), float)
    return computers, [each.database.with_name("all.ttbackup") for each in computers]


@pytest.mark.parametrize("seed", range(16))
def test_everyone_gets_all_that_is_theirs_and_nothing_else_and_twice_is_the_same_as_once(tmp_path, seed):
    computers, backups = gone_their_own_ways(tmp_path, family := Family(seed))
    apart = [contents(each) for each in computers]
    here = computers[0] if seed % 4 else computer(tmp_path / "new")
    family.random.shuffle(backups)
    for batch in [backups] if seed % 2 else [[backup] for backup in backups]:
        restore_as_one_who_knows(here, batch)
    facts, matches = contents(here)
    wanted = set().union(*(facts for facts, _ in apart))
    # A player who was deleted and has come back takes their seat again, with all that has happened there.
    assert {fact for fact in facts - wanted if not isinstance(fact[-1], float)} == set()
    assert wanted - facts == set()
    for who, side, version in (each for _, theirs in apart for each in theirs):
        kept = [match for *seat, match in matches if seat == [who, side] and continues(match, version)]
        assert any(match.record.assisted >= version.record.assisted for match in kept)
    assert len({(who, side, match.record.seed, match.turns) for who, side, match in matches}) == len(matches)
    assert sql(here, "SELECT player FROM open_matches GROUP BY player HAVING count(*) > 1") == []
    assert sql(here, "SELECT 1 FROM open_matches JOIN matches ON id = match WHERE finished") == []
    assert sql(here, "PRAGMA foreign_key_check") == []
    once = everything(here)
    for backup in backups:
        assert (restore_backup(here, backup, float)[0], everything(here)) == (Tally(), once)


@pytest.mark.parametrize("seed", range(100, 106))
def test_without_a_question_nothing_is_lost_and_twice_is_the_same_as_once(tmp_path, seed):
    (here, *others), (_, *backups) = gone_their_own_ways(tmp_path, Family(seed))
    endings = "SELECT fingerprint FROM results JOIN matches ON id = match"
    wanted = {row for each in (here, *others) for row in sql(each, endings)}
    for backup in backups:
        restore_backup(here, backup, float)
        once = everything(here)
        assert (restore_backup(here, backup, float)[0], everything(here)) == (Tally(), once)
    assert set(sql(here, endings)) >= wanted
