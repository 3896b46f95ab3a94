"""All that one side knows of a friendship. It is saved before any of it is sent."""

from enum import Enum, auto
from functools import lru_cache
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from tictacdice.engine.errors import Problem
from tictacdice.engine.fair_dice import first_starter
from tictacdice.engine.match import Match
from tictacdice.engine.notation import write_move
from tictacdice.engine.opponents import PERSON
from tictacdice.engine.record import FORMAT, MAX_TURNS, Record, RecordedPlayer, SharedDice, Turn
from tictacdice.engine.registry import GAMES
from tictacdice.engine.rules import PlayerNumber, Roll, by_player
from tictacdice.engine.shared_dice import link_before, links_up_to, make_chain, shared_roll, turn_seed
from tictacdice.model.friends.code import read_code
from tictacdice.model.friends.letters import Abilities, Count, Greeting, Hash, Key, Moves, Started
from tictacdice.model.storage.rows import Entry

HOST, GUEST = 0, 1


class Stage(Enum):
    INVITING = auto()
    JOINING = auto()
    PLAYING = auto()
    FINISHED = auto()
    LEFT = auto()


class Pending(Enum):
    """What has yet to reach the relay."""

    NONE = "none"
    SEND = "send"
    CLEAR = "clear"


class Keys(Struct, frozen=True):
    """What is slow to work out: from the code, and from our private key."""

    topics: tuple[str, str]
    greeting: Key
    public: Key


class MatchState(Struct, frozen=True):
    """One match of a friendship, from its offer on."""

    number: Count
    secret: Hash | None = None
    started: Started = ""
    moves: Moves = ()
    left: tuple[bool, bool] = (False, False)
    their_tip: Hash | None = None
    their_link: Hash | None = None
    their_turn: int = -1
    """The turn of that link, and so the number of moves that the friend is known to have."""
    leaving_heard: bool = False
    game: str | None = None
    """As we offered it, and then as the friend did. None is the game of the invitation."""
    their_game: str | None = None
    rolled_for: int = -1
    """The last turn whose roll the player has seen."""

    @property
    def begun(self) -> bool:
        return bool(self.secret and self.their_link)


class State(Struct, frozen=True):
    id: str
    side: PlayerNumber
    code: str
    name: str
    game: str | None
    private_key: Key
    tip: Hash
    """Of the first match, for the greeting."""
    matches: tuple[MatchState, ...]
    """The last two."""
    created: float
    touched: float
    """When a match last changed."""
    keys: Keys | None = None
    friend: Greeting | None = None
    withdrawn: bool = False
    turned_away: Literal["taken", "withdrawn", "lapsed"] | None = None
    pending: Pending = Pending.NONE
    friends_abilities: Abilities = ()
    forgotten: bool = False
    lacks_secret: bool = False
    """It is an older copy that lacks the secret of a later match, and so can play no more."""
    filed: bool = True
    """False until History has those of its matches that have ended. Only an upgrade leaves it so."""

    @property
    def relay(self) -> str:
        return read_code(self.code).relay

    @property
    def current(self) -> MatchState | None:
        return next((match_state for match_state in reversed(self.matches) if match_state.begun), None)

    @property
    def entry(self) -> Entry | None:
        return self.entry_of(match_state) if (match_state := self.current) else None

    @property
    def stage(self) -> Stage:
        match_state = self.current
        if match_state is None:
            given_up = self.withdrawn or self.lacks_secret or any(self.matches[0].left)
            return Stage.LEFT if given_up else Stage.JOINING if self.side == GUEST else Stage.INVITING
        if self.match_of(match_state).outcome:
            return Stage.FINISHED
        return Stage.LEFT if self.is_over(match_state) else Stage.PLAYING

    @property
    def is_open(self) -> bool:
        return not self.turned_away and self.stage not in (Stage.FINISHED, Stage.LEFT)

    @property
    def offers(self) -> tuple[bool, bool]:
        """Of a rematch: ours, and the friend's. Of two that name different games, only the host's stands."""
        match_state = self.matches[-1]
        if match_state.begun or not match_state.number or self.lacks_secret:
            return False, False
        if match_state.secret and match_state.their_tip and not self.is_agreed(match_state):
            return self.side == HOST, self.side == GUEST
        return bool(match_state.secret), bool(match_state.their_tip)

    @property
    def offered_game(self) -> str | None:
        ours, theirs = self.offers
        return (
            (self.matches[-1].their_game or self.game) if theirs else self.game_of(self.matches[-1]) if ours else None
        )

    @property
    def waiting(self) -> bool:
        """Whether we still need to hear from the friend: a move, an answer, or that the end has arrived."""
        if self.turned_away or self.withdrawn or self.lacks_secret:
            return False
        return any(
            not self.is_over(match_state)
            or match_state.their_turn < len(match_state.moves)
            or (match_state.left[self.side] and not match_state.leaving_heard)
            for match_state in self.matches
            if match_state.secret
        )

    @property
    def next_roll(self) -> Roll | None:
        match_state = self.current
        return None if match_state is None or self.is_over(match_state) else self.roll_after(match_state)

    @property
    def our_move(self) -> bool:
        match_state = self.current
        return (
            match_state is not None
            and self.next_roll is not None
            and self.match_of(match_state).position.mover == self.side
        )

    def numbered(self, number: int) -> MatchState | None:
        return next((match_state for match_state in self.matches if match_state.number == number), None)

    def with_match(self, match_state: MatchState) -> Self:
        matches = {each.number: each for each in (*self.matches, match_state)}
        return replace(self, matches=tuple(matches.values())[-2:])

    def game_of(self, match_state: MatchState) -> str | None:
        return match_state.game or self.game

    def friend_plays(self, game: str) -> bool:
        return game == self.game or f"game:{game}" in self.friends_abilities

    def is_agreed(self, match_state: MatchState) -> bool:
        """Whether each side has given its tip, for the same game."""
        return bool(match_state.secret and match_state.their_tip) and self.game_of(match_state) == (
            match_state.their_game or self.game
        )

    def is_over(self, match_state: MatchState) -> bool:
        given_up = any(match_state.left) or self.lacks_secret or len(match_state.moves) >= MAX_TURNS
        return given_up or (match_state.begun and bool(self.match_of(match_state).outcome))

    def roll_after(self, match_state: MatchState) -> Roll | None:
        turn = len(match_state.moves)
        if not (match_state.secret and match_state.their_link) or match_state.their_turn < turn:
            return None
        links = by_player(self.side, link_of(self.side, match_state.secret, turn), match_state.their_link)
        return shared_roll(turn_seed(links), self.match_of(match_state).rules.dice)

    def match_of(self, match_state: MatchState) -> Match:
        if not (self.friend and (game := self.game_of(match_state))):
            raise ValueError("the friends have not met")
        return _replayed(
            self.side, game, by_player(self.side, self.name, self.friend.name), replace(match_state, rolled_for=-1)
        )

    def replays(self, match_state: MatchState) -> bool:
        try:
            return tuple(turn.move for turn in self.match_of(match_state).turns) == match_state.moves
        except (ValueError, LookupError, Problem):
            return False

    def uid_of(self, match_state: MatchState) -> str:
        return f"{self.id}-{match_state.number}"

    def entry_of(self, match_state: MatchState) -> Entry:
        roll = (
            self.roll_after(match_state)
            if match_state.rolled_for == len(match_state.moves) and not self.is_over(match_state)
            else None
        )
        return Entry(
            replace(self.match_of(match_state), here=self.side),
            self.uid_of(match_state),
            roll or (),
            friend=self.id,
            number=match_state.number,
        )


@lru_cache(maxsize=8)
def chain_of(side: int, secret: str) -> list[str]:
    return make_chain(side, secret)


@lru_cache(maxsize=1024)
def link_of(side: int, secret: str, turn: int) -> str:
    """A chain is too large to keep for every friend of a whole class."""
    return chain_of(side, secret)[turn]


def tip_from(side: int, secret: str) -> str:
    return link_before(side, link_of(side, secret, 0))


@lru_cache(maxsize=256)
def _replayed(side: int, game: str, names: tuple[str, str], match_state: MatchState) -> Match:
    if not (match_state.secret and match_state.their_link and match_state.their_tip):
        raise ValueError("this match has not begun")
    theirs = links_up_to(1 - side, match_state.their_link, match_state.their_turn)
    links = list(zip(*by_player(side, chain_of(side, match_state.secret), theirs), strict=False))
    rules, opening_seed = GAMES[game].rules, turn_seed(links[0])
    grid = rules.deal(opening_seed)
    turns = tuple(
        Turn(shared_roll(turn_seed(links[turn]), rules.dice), write_move(rules.arranged(grid), move))
        for turn, move in enumerate(match_state.moves)
    )
    tips = by_player(side, tip_from(side, match_state.secret), match_state.their_tip)
    dice = SharedDice(tips, links[len(turns) - 1] if turns else None)
    players = (RecordedPlayer(names[0], PERSON), RecordedPlayer(names[1], PERSON))
    first = first_starter(opening_seed)
    return Match.replay(
        Record(FORMAT, game, None, players, first, turns, match_state.started, grid=grid, shared_dice=dice)
    )
