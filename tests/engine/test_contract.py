"""What every game must do."""

import pytest

from tests.support.matches import played
from tictacdice.engine.bits import covers
from tictacdice.engine.match import Match
from tictacdice.engine.notation import read_move, write_move
from tictacdice.engine.record import read_record, write_record
from tictacdice.engine.registry import GAMES
from tictacdice.engine.rules import PASS


@pytest.mark.parametrize("game", GAMES)
def test_contract(game):
    for seed in map(str, range(40)):
        match = played(game, seed)
        rules = match.rules
        assert len(set(rules.cell_names)) == len(rules.cell_names)
        assert match.turns[0].before == rules.start(match.record.first)
        assert rules.rounds / 2 < len(match.round_ends) <= rules.rounds
        assert Match.replay(read_record(write_record(match.record))) == match
        for turn in match.turns:
            moves = rules.moves(turn.before, turn.roll)
            assert len(turn.roll) == rules.dice
            assert len(set(moves)) == len(moves) > 0
            assert PASS not in moves or moves == (PASS,)
            assert rules.outcome(turn.before) is None
            assert rules.certain_winner(turn.before) in (None, match.outcome.winner)
            assert rules.play(turn.before, turn.roll, turn.move).position == turn.after
            assert all(read_move(rules, write_move(rules, move)) == move for move in moves)
            if turn.ended is None:
                assert turn.after.mover == 1 - turn.player
            elif turn.ended.winner is not None:
                assert turn.ended.winner == turn.player
                assert turn.ended.lines
                assert all(
                    line in rules.lines and covers(turn.ended.marks[turn.player], line) for line in turn.ended.lines
                )


@pytest.mark.parametrize("game", GAMES)
def test_an_illegal_move_is_never_recorded(game):
    with pytest.raises(ValueError, match="not legal"):
        played(game, turns=0).play((1,) * GAMES[game].rules.dice, 0b111_111_111)
