import pytest

from tests.support.matches import played
from tictacdice.engine.fair_dice import first_starter, new_seed, roll_dice


@pytest.mark.parametrize(
    ("seed", "starter", "streams"),
    [
        ("demo", 0, ["12224415", "35562456", "53421563", "41111163"]),
        ("Zoë", 1, ["45631424", "35334462", "44355611", "43316633"]),
    ],
)
def test_the_dice_of_known_seeds(seed, starter, streams):
    assert first_starter(seed) == starter
    rolled = [roll_dice(seed, number, player, 0, 8) for number in (1, 2) for player in (0, 1)]
    assert ["".join(map(str, dice)) for dice in rolled] == streams


def test_different_play_gets_the_same_dice():
    one, other = (
        {(t.before.round, t.player, t.first_die): t.roll for t in played(by=by).turns} for by in ("alden", "random")
    )
    assert one != other
    assert len(one.keys() & other.keys()) > 10
    assert all(one[key] == other[key] for key in one.keys() & other.keys())


def test_a_new_seed_is_128_fresh_bits(monkeypatch):
    monkeypatch.undo()  # Other tests have the same seeds in every run.
    assert len(bytes.fromhex(new_seed())) == 16
    assert new_seed() != new_seed()
