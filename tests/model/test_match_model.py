"""The match model without a window. With the seed `demo` the person rolls 3, 4, 8, 6 and the other side 8, 11, 6."""

from contextlib import closing

import pytest

from tests.support.matches import against_alden, cells, example, stored
from tictacdice.engine.bits import cells_of
from tictacdice.model.play import pacer
from tictacdice.model.play.setup import Setup, new_match
from tictacdice.model.play.snapshot import Coaching, Event, MatchOver, Misfit, Refusal, ToRoll
from tictacdice.model.session import Session
from tictacdice.model.storage.rows import Entry


@pytest.fixture
def session(app, paths, monkeypatch):
    monkeypatch.setitem(pacer._FACTOR, "slow", 10_000)
    with closing(Session(paths)) as session:
        session.settings.update(speed="instant")
        session.resume(Entry(new_match(Setup(seed="demo"))))
        yield session


@pytest.fixture
def model(session):
    return session.model


def play(model, move):
    for cell in cells_of(cells(model.state.match.record.game, move)):
        model.pick(cell)
    model.confirm()


def test_a_turn_of_each_side_is_these_snapshots(model):
    seen = []
    model.changed.connect(lambda state: state.event is Event.NOTHING or seen.append(state.event.name))
    model.go_on()
    play(model, "3")
    assert seen == ["THROWN", "SETTLED", "SELECTED", "PLAYED"] * 2
    assert (type(model.state.phase), model.state.roll) == (ToRoll, (3, 5))


def test_no_snapshot_shows_a_turn_that_is_not_saved(model, paths):
    ahead = []
    model.changed.connect(lambda state: ahead.append(len(stored(paths)[0].turns) - len(state.match.turns)))
    model.go_on()
    play(model, "3")
    assert set(ahead) == {0, 1}


def test_a_request_that_cannot_count_says_why_and_changes_nothing(model):
    def refusal(request, *arguments, **options):
        before = (model.state.match, model.state.selection)
        request(*arguments, **options)
        assert (model.state.match, model.state.selection) == before
        return model.state.feedback

    assert refusal(model.confirm) is Refusal.ROLL_FIRST
    assert refusal(model.undo) is Refusal.NOTHING_TO_UNDO
    model.go_on()
    assert refusal(model.go_on) is Refusal.ALREADY_ROLLED
    assert refusal(model.pick, 8) == Misfit(8)
    assert refusal(model.pick, 0, owner=1) is Refusal.OTHER_GRID
    assert refusal(model.clear) is Refusal.NOTHING_SELECTED
    assert refusal(model.confirm) is Refusal.INCOMPLETE
    assert refusal(model.redo) is Refusal.NOTHING_TO_REDO


def test_hurrying_reaches_the_same_match_as_waiting(session, model):
    model.go_on()
    play(model, "3")
    waited = model.state.match.turns
    session.settings.update(speed="slow")
    session.resume(Entry(new_match(Setup(seed="demo"))))
    model.go_on()
    play(model, "3")
    assert not isinstance(model.state.phase, ToRoll)
    assert model.hurry()
    assert (model.state.match.turns, type(model.state.phase)) == (waited, ToRoll)


def test_undo_returns_to_the_persons_choice_and_redo_to_the_present(model):
    model.go_on()
    play(model, "3")
    present = model.state.match
    model.undo()
    assert (model.state.match.turns, model.state.roll, model.state.choosing) == ((), (1, 2), True)
    model.redo()
    assert (model.state.match, model.can_redo) == (present, False)


def test_the_coach_holds_the_turn_after_a_blunder(session, model, qtbot):
    session.preferences.update(coach=True)
    session.resume(Entry(example().first_turns(3)))
    model.go_on()
    play(model, "11")
    qtbot.waitUntil(lambda: model.state.coached is not None, timeout=20_000)
    assert (type(model.state.phase), round(model.state.coached.loss, 2)) == (Coaching, 0.27)
    model.go_on()
    assert isinstance(model.state.phase, ToRoll)


def test_a_new_round_never_shows_the_dice_of_the_last(session, model):
    match = against_alden(example().first_turns(9))
    assert (bool(match.turns[-1].ended), match.position.mover) == (True, 1)
    session.resume(Entry(match, shown_roll=match.seeded_roll()))
    assert (model.state.phase, model.state.roll) == (ToRoll(), ())


def test_only_a_decided_match_can_be_finished_at_once(session, model):
    model.finish_now()
    assert model.state.match.turns == ()
    session.resume(Entry(example().first_turns(42)))
    model.finish_now()
    assert (type(model.state.phase), model.state.match.outcome.winner) == (MatchOver, 0)
