"""Plays a real window's match with a friend by keyboard, reading the position from its stored friendship."""

from itertools import chain, repeat

from tests.support.desktop import SPACE, keys_for_a_move
from tictacdice.model.friends.stored import read_state
from tictacdice.model.storage.friendship_table import FriendshipTable
from tictacdice.model.storage.paths import Paths
from tictacdice.model.storage.upgrading import reading


class Distant:
    def __init__(self, screen, home):
        self.screen, self.home, self.paths = screen, home, Paths.within(home, home, home)
        home.mkdir(exist_ok=True)
        self.paths.settings.write_text('{"muted": true}')

    def open(self, *command, **options):
        return self.screen.open("env", f"TICTACDICE_HOME={self.home}", *command, **options)

    @property
    def state(self):
        with reading(self.paths) as connection:
            rows = FriendshipTable(connection).all()
        state = read_state(rows[0]) if rows else None
        return state if state and state.current else None

    @property
    def turns(self):
        return len(state.current.moves) if (state := self.state) else -1

    def take_turn(self):
        """What is stored is ahead of the window, which may ignore the first keys. Esc makes each try start afresh."""
        state = self.state
        match = state.match_of(state.current)
        keys = keys_for_a_move(match, state.next_roll)
        # No Esc in the first try: the invitation may still be in view, and Esc would walk away from it.
        tries = chain([(SPACE, *keys)], repeat(("Escape", SPACE, "Escape", *keys)))

        def played():
            if self.turns > len(match.turns):
                return True
            self.screen.press(*next(tries))
            return self.screen.soon(lambda: self.turns > len(match.turns))

        self.screen.wait(played)

    def offer_rematch(self):
        """Or accepts one. Presses in quick succession only hurry the result along, so they are spaced out."""

        def offered():
            return self.state.matches[-1].number > number and self.state.matches[-1].secret

        number = self.state.current.number
        self.screen.wait(lambda: any(self.screen.soon(offered) for _ in range(2)) or self.screen.press(SPACE))


def play_to_the_end(*sides, turns=None):
    def next_up():
        states = [side.state for side in sides]
        if all(state and (len(state.current.moves) == turns or not state.is_open) for state in states):
            return "done"
        movers = (side for side, state in zip(sides, states, strict=True) if state and state.our_move)
        return next((side for side in movers if side.turns != turns), None)

    while (side := sides[0].screen.wait(next_up)) != "done":
        side.take_turn()
