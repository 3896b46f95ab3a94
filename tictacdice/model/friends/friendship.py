"""One invitation, and the matches that follow from it, as the window sees them."""

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from tictacdice.engine.match import Match
from tictacdice.engine.registry import GAMES
from tictacdice.engine.rules import Move, Roll
from tictacdice.engine.shared_dice import new_secret
from tictacdice.model.friends import protocol, stored
from tictacdice.model.friends.channel import Connection
from tictacdice.model.friends.code import Code, read_code
from tictacdice.model.friends.correspondence import Correspondence
from tictacdice.model.friends.letters import MOVES_RELAY, NAMELESS, Reaction
from tictacdice.model.friends.state import Pending, Stage, State
from tictacdice.model.friends.store import FriendshipStore
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.database import Database
from tictacdice.model.storage.friendship_table import FriendshipRow
from tictacdice.model.storage.rows import Entry, now

__all__ = ["Connection", "Friendship", "Reaction", "Stage"]


class Friendship(QObject):
    changed = Signal()
    reacted = Signal(object)
    """The friend's `Reaction`."""
    turn_arrived = Signal(object)
    matches_changed = Signal(int)
    """Those in the History of this player."""

    def __init__(
        self, state: State, player: int | None, database: Database, parent: QObject, *, restored: bool
    ) -> None:
        super().__init__(parent)
        self._store = FriendshipStore(state, player, database, self, restored=restored)
        self._post = Correspondence(self._store, self)
        self._shown: object = None
        self._was_our_move = self.our_move
        self._store.matches_changed.connect(self._tell_of_matches)
        self._post.reacted.connect(self.reacted)
        self._post.changed.connect(self._announce)

    @property
    def state(self) -> State:
        return self._store.state

    @property
    def id(self) -> str:
        return self.state.id

    @property
    def player(self) -> int | None:
        """None once they have been deleted."""
        return self._store.player

    @property
    def game(self) -> str | None:
        return self.state.game_of(self.state.current or self.state.matches[0])

    @property
    def side(self) -> int:
        return self.state.side

    @property
    def code(self) -> str:
        return self.state.code

    @property
    def relay(self) -> str:
        return self.state.relay

    @property
    def friend_name(self) -> str:
        name = self.state.friend.name if self.state.friend else ""
        return tr("Friend") if name == NAMELESS else name

    @property
    def stage(self) -> Stage:
        return self.state.stage

    @property
    def is_open(self) -> bool:
        """An invitation that may yet be answered, or a match that goes on."""
        return self.state.is_open

    @property
    def left_by_friend(self) -> bool:
        match_state = self.state.current
        return match_state is not None and self.stage is Stage.LEFT and match_state.left[1 - self.side]

    @property
    def entry(self) -> Entry | None:
        return self.state.entry

    @property
    def next_roll(self) -> Roll | None:
        return self.state.next_roll

    @property
    def our_move(self) -> bool:
        """Never before `next_roll` is known."""
        return self.state.our_move and not self.on_hold

    @property
    def stands_back(self) -> bool:
        """Another app may be playing it, so it waits for `play_here`."""
        return self._post.stands_back and not self.state.lacks_secret

    @property
    def fuller_match(self) -> Match | None:
        """What `take_up` would give, if this copy is an older one."""
        ahead = self._post.ahead
        begun = [match_state for match_state in ahead.matches if match_state.begun] if ahead else []
        return ahead.entry_of(begun[-1]).match if ahead and begun else None

    @property
    def on_hold(self) -> bool:
        return self._post.stands_back or self._post.ahead is not None or self.state.lacks_secret

    @property
    def lacks_agreement(self) -> bool:
        return self._post.lacks_agreement and not (self.state.lacks_secret or self.state.turned_away)

    @property
    def rematch_offered(self) -> tuple[bool, bool]:
        """By us, and by the friend."""
        return self.state.offers

    @property
    def other_game_offered(self) -> str | None:
        game = self.state.offered_game
        return None if game == self.game else game

    @property
    def other_games(self) -> list[str]:
        """Those that a rematch could be of now."""
        free = self.entry and not (self.is_open or self.on_hold or any(self.rematch_offered))
        return [game for game in GAMES if free and game != self.game and self.state.friend_plays(game)]

    @property
    def can_change_relay(self) -> bool:
        return not self.state.lacks_secret and (
            MOVES_RELAY in self.state.friends_abilities if self.entry else self.is_open
        )

    @property
    def connection(self) -> Connection:
        return self._post.connection

    @property
    def friend_present(self) -> bool:
        return self._post.channel is not None and self._post.channel.friend_present

    @property
    def delivered(self) -> bool:
        """Whether the relay has all that we have to say."""
        return self.state.pending is not Pending.SEND

    @property
    def received(self) -> bool:
        """Whether the friend's app has said that it has every move."""
        return (match_state := self.state.current) is not None and match_state.their_turn >= len(match_state.moves)

    @property
    def trouble(self) -> str:
        return self._post.trouble

    def entry_for(self, uid: str) -> Entry | None:
        """The current match, or the one before it."""
        state = self.state
        return next(
            (
                state.entry_of(match_state)
                for match_state in state.matches
                if match_state.begun and state.uid_of(match_state) == uid
            ),
            None,
        )

    def play(self, move: Move) -> None:
        if self.on_hold:
            raise ValueError("this match is on hold")
        self._post.advance(protocol.play(self.state, move))

    def note_roll_shown(self) -> None:
        if match_state := self.state.current:
            self._post.advance(self.state.with_match(replace(match_state, rolled_for=len(match_state.moves))))

    def offer_rematch(self, game: str | None = None) -> None:
        """Also accepts the friend's offer."""
        if not self.on_hold:
            self._post.advance(protocol.offer_rematch(self.state, new_secret(), now(), game))

    def leave(self) -> None:
        self._post.take_up()
        self._post.advance(protocol.leave(self.state))

    def react(self, reaction: Reaction) -> bool:
        """False if it was not sent: the friend is away, or the last one has only just gone."""
        return self._post.channel is not None and self._post.channel.react(reaction)

    def forget(self) -> None:
        """Leaves first. It lives on, unseen, until the friend has been told."""
        # Where another app may be playing it, the friend must not be told that we have left.
        self._store.restored = self._post.stands_back
        self.leave()
        self._post.advance(replace(self.state, forgotten=True))
        self._store.save()

    def play_here(self) -> None:
        self._store.restored = False
        self._store.save()
        self._post.start_afresh()

    def take_up(self) -> None:
        self._post.take_up()

    def change_relay(self, relay: str) -> None:
        """The friend has to name the same one. Naming the present one tries it again."""
        self._post.advance(replace(self.state, code=str(Code(read_code(self.code).letters, relay))))
        self._post.start_afresh()

    # For the hub

    @property
    def is_spent(self) -> bool:
        return self._store.is_spent

    def attend(self, agreed: tuple[str, ...], *, in_view: bool) -> None:
        self._post.attend(agreed, in_view=in_view and not self.state.forgotten)

    def open(self) -> None:
        """For one that was read from the database."""
        if not self.state.filed:
            self._store.state = replace(self.state, filed=True)
            self._store.save_all()
        elif self._store.is_spent or self._store.lacks_match():
            self._store.save()
        self._post.start_afresh()

    def follow_row(self, row: FriendshipRow | None) -> None:
        """The database may have gained on this friendship, or lost some of it."""
        store, found = self._store, stored.read_state(row) if row else None
        if row and found and stored.is_further(found, self.state):
            store.state, store.player, store.restored = found, row.player, row.restored
        elif found is None or stored.is_further(self.state, found):
            store.save_all()
        elif found.forgotten != self.state.forgotten or store.lacks_match():
            store.save()
        self._post.start_afresh()

    def close(self) -> None:
        self._post.close()

    def _tell_of_matches(self) -> None:
        self.matches_changed.emit(self.player or 0)

    def _announce(self) -> None:
        arrived, self._was_our_move = self.our_move and not self._was_our_move, self.our_move
        shown = self.state, self._post.ahead, self.connection, self.friend_present, self.trouble
        if shown != self._shown:
            self._shown = shown
            self.changed.emit()
        if arrived:
            self.turn_arrived.emit(self)
