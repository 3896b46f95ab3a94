"""Which players of a backup are people who are here already, when nobody can be asked."""

import shutil

import pytest

from tests.support.archives import DRAW, LOSS, WIN, counts_of, opened
from tests.support.databases import computer, everything, seated, sql
from tests.support.matches import InProgress, fill, stored
from tictacdice.model.backup.restoring import restore_backup
from tictacdice.model.backup.writing import write_backup
from tictacdice.model.storage.player_table import Player, delete_players
from tictacdice.model.storage.rows import Entry
from tictacdice.model.storage.statistics import Counts

pytestmark = pytest.mark.usefixtures("app")


def backup_of(paths):
    write_backup(paths, target := paths.database.parent.with_suffix(".ttbackup"), float)
    return target


def laptop(folder, name, *matches, image=None):
    paths = computer(shutil.copytree(image.database.parent, folder) if image else folder)
    fill(paths, map(Entry, matches))
    sql(paths, "UPDATE players SET name = ? WHERE id = 1", name)
    return paths


def counts_by_name(paths):
    with opened(paths) as archive:
        return {name: counts_of(archive.of_player(key)) for key, name in sql(paths, "SELECT id, name FROM players")}


def test_pupils_whose_laptops_began_from_one_image_stay_apart_and_are_known_again(tmp_path):
    image = laptop(tmp_path / "image", "Pupil", DRAW)
    here = laptop(tmp_path / "teacher", "Ann", WIN, image=image)
    bo, cy = laptop(tmp_path / "bo", "Bo", LOSS, image=image), laptop(tmp_path / "cy", "Cy", WIN, WIN, image=image)
    for each in (bo, cy, bo):
        restore_backup(here, backup_of(each), float)
    assert counts_by_name(here) == {"Ann": Counts(1, 0, 1), "Bo": Counts(0, 1, 1), "Cy": Counts(2, 0, 1)}
    fill(bo, [Entry(LOSS)])
    sql(bo, "UPDATE players SET name = 'Bob'")
    fill(here, [Entry(LOSS)], player=3)
    for each in (bo, cy):
        restore_backup(here, backup_of(each), float)
    assert counts_by_name(here) == {"Ann": Counts(1, 0, 1), "Bo": Counts(0, 2, 1), "Cy": Counts(2, 1, 1)}


@pytest.mark.parametrize("ahead", ["here", "there"])
def test_a_player_who_was_renamed_on_one_computer_stays_one(tmp_path, ahead):
    old = laptop(tmp_path / "old", "Ann", WIN)
    new = laptop(tmp_path / "new", "Annie", LOSS, image=old)
    here, there = (new, old) if ahead == "here" else (old, new)
    restore_backup(here, backup_of(there), float)
    assert list(counts_by_name(here).values()) == [Counts(1, 1)]


def test_a_name_that_was_typed_in_is_neither_deleted_nor_doubled(tmp_path):
    here = laptop(tmp_path / "teacher", "")
    sql(here, "INSERT INTO players (name) VALUES ('Ann'), ('Bo'), ('Cy')")
    for name, match in (("ann", WIN), ("Bo", LOSS)):
        restore_backup(here, backup_of(laptop(tmp_path / name, name, match)), float)
    assert counts_by_name(here) == {"Ann": Counts(1), "Bo": Counts(0, 1), "Cy": Counts()}


def test_an_unnamed_player_who_has_finished_nothing_makes_way_and_no_turn_is_lost(tmp_path):
    fill(here := computer(tmp_path / "new"), [InProgress(begun := LOSS.first_turns(2))])
    fill(old := laptop(tmp_path / "old", "Ann", WIN), [going := InProgress(DRAW.first_turns(3))])
    restore_backup(here, backup_of(old), float)
    assert (counts_by_name(here), begun in stored(here)) == ({"Ann": Counts(1)}, True)
    with opened(here) as archive:
        assert [entry.uid for entry in archive.in_progress()] == [going.uid]


def test_a_deleted_player_gets_their_shared_matches_back_and_nobody_else_gets_theirs(paths):
    people = seated(WIN, "human", "human")
    fill(paths, [Entry(WIN), Entry(people, seats=(1, None)), guests := Entry(people.first_turns(3))])
    sql(paths, "INSERT INTO players (name) VALUES ('Bo')")
    sql(paths, "UPDATE players SET name = 'Ann' WHERE id = 1")
    fill(paths, [Entry(people, seats=(1, 2)), InProgress(guests.match, guests.uid)], player=2)
    before, backup = counts_by_name(paths), backup_of(paths)
    with opened(paths) as archive:
        archive.database.write(lambda connection: delete_players(connection, [Player(1, name="Ann")]))
    assert counts_by_name(paths) == {"Bo": Counts(0, 1)}
    restore_backup(paths, backup, float)
    assert counts_by_name(paths) == before == {"Ann": Counts(3), "Bo": Counts(0, 1)}


def test_whatever_can_be_stored_can_be_restored(paths, tmp_path):
    fill(paths, [Entry(seated(WIN, "human", "human"), seats=(1, None))])
    sql(paths, "UPDATE sides SET kind = 'player', player = 999 WHERE side = 1")
    numbers = "WITH RECURSIVE n(i) AS (SELECT 2 UNION SELECT i + 1 FROM n WHERE i < 600)"
    sql(paths, f"{numbers} INSERT INTO players (name) SELECT 'Pupil ' || i FROM n")
    assert restore_backup(new := computer(tmp_path / "new"), backup_of(paths), float)[0].players == 601
    assert len(everything(new)["matches"]) == 1
