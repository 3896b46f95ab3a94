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


class Duty(Enum):
    """What has yet to reach the relay."""

    NONE = "none"
    SEND = "send"
    CLEAR = "clear"


class Keys(Struct, frozen=True):
    """What is slow to work out: from the code, and from our private key."""

    topics: tuple[str, str]
    greeting: Key
    public: Key


class Bout(Struct, frozen=True):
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
    bouts: tuple[Bout, ...]
    """The last two."""
    created: float
    touched: float
    """When a match last changed."""
    keys: Keys | None = None
    friend: Greeting | None = None
    withdrawn: bool = False
    turned_away: Literal["taken", "withdrawn", "lapsed"] | None = None
    duty: Duty = Duty.NONE
    friends_abilities: Abilities = ()
    forgotten: bool = False
    stranded: bool = False
    """It is an older copy that lacks the secret of a later match, and so can play no more."""

    @property
    def relay(self) -> str:
        return read_code(self.code).relay

    @property
    def current(self) -> Bout | None:
        return next((bout for bout in reversed(self.bouts) if bout.begun), None)

    @property
    def entry(self) -> Entry | None:
        return self.entry_of(bout) if (bout := self.current) else None

    @property
    def stage(self) -> Stage:
        bout = self.current
        if bout is None:
            given_up = self.withdrawn or self.stranded or any(self.bouts[0].left)
            return Stage.LEFT if given_up else Stage.JOINING if self.side == GUEST else Stage.INVITING
        if self.match_of(bout).outcome:
            return Stage.FINISHED
        return Stage.LEFT if self.is_over(bout) else Stage.PLAYING

    @property
    def is_open(self) -> bool:
        return not self.turned_away and self.stage not in (Stage.FINISHED, Stage.LEFT)

    @property
    def offers(self) -> tuple[bool, bool]:
        """Of a rematch: ours, and the friend's. Of two that name different games, only the host's stands."""
        bout = self.bouts[-1]
        if bout.begun or not bout.number or self.stranded:
            return False, False
        if bout.secret and bout.their_tip and not self.is_agreed(bout):
            return self.side == HOST, self.side == GUEST
        return bool(bout.secret), bool(bout.their_tip)

    @property
    def offered_game(self) -> str | None:
        ours, theirs = self.offers
        return (self.bouts[-1].their_game or self.game) if theirs else self.game_of(self.bouts[-1]) if ours else None

    @property
    def waiting(self) -> bool:
        """Whether we still need to hear from the friend: a move, an answer, or that the end has arrived."""
        if self.turned_away or self.withdrawn or self.stranded:
            return False
        return any(
            not self.is_over(bout)
            or bout.their_turn < len(bout.moves)
            or (bout.left[self.side] and not bout.leaving_heard)
            for bout in self.bouts
            if bout.secret
        )

    @property
    def next_roll(self) -> Roll | None:
        bout = self.current
        return None if bout is None or self.is_over(bout) else self.roll_after(bout)

    @property
    def our_move(self) -> bool:
        bout = self.current
        return bout is not None and self.next_roll is not None and self.match_of(bout).position.mover == self.side

    def bout(self, number: int) -> Bout | None:
        return next((bout for bout in self.bouts if bout.number == number), None)

    def with_bout(self, bout: Bout) -> Self:
        bouts = {each.number: each for each in (*self.bouts, bout)}
        return replace(self, bouts=tuple(bouts.values())[-2:])

    def game_of(self, bout: Bout) -> str | None:
        return bout.game or self.game

    def friend_plays(self, game: str) -> bool:
        return game == self.game or f"game:{game}" in self.friends_abilities

    def is_agreed(self, bout: Bout) -> bool:
        """Whether each side has given its tip, for the same game."""
        return bool(bout.secret and bout.their_tip) and self.game_of(bout) == (bout.their_game or self.game)

    def is_over(self, bout: Bout) -> bool:
        given_up = any(bout.left) or self.stranded or len(bout.moves) >= MAX_TURNS
        return given_up or (bout.begun and bool(self.match_of(bout).outcome))

    def roll_after(self, bout: Bout) -> Roll | None:
        turn = len(bout.moves)
        if not (bout.secret and bout.their_link) or bout.their_turn < turn:
            return None
        links = by_player(self.side, link_of(self.side, bout.secret, turn), bout.their_link)
        return shared_roll(turn_seed(links), self.match_of(bout).rules.dice)

    def match_of(self, bout: Bout) -> Match:
        if not (self.friend and (game := self.game_of(bout))):
            raise ValueError("the friends have not met")
        return _replayed(
            self.side, game, by_player(self.side, self.name, self.friend.name), replace(bout, rolled_for=-1)
        )

    def replays(self, bout: Bout) -> bool:
        try:
            return tuple(turn.move for turn in self.match_of(bout).turns) == bout.moves
        except (ValueError, LookupError, Problem):
            return False

    def uid_of(self, bout: Bout) -> str:
        return f"{self.id}-{bout.number}"

    def entry_of(self, bout: Bout) -> Entry:
        roll = self.roll_after(bout) if bout.rolled_for == len(bout.moves) and not self.is_over(bout) else None
        return Entry(replace(self.match_of(bout), here=self.side), self.uid_of(bout), roll or (), friend=self.id)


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
def _replayed(side: int, game: str, names: tuple[str, str], bout: Bout) -> Match:
    if not (bout.secret and bout.their_link and bout.their_tip):
        raise ValueError("this match has not begun")
    theirs = links_up_to(1 - side, bout.their_link, bout.their_turn)
    links = list(zip(*by_player(side, chain_of(side, bout.secret), theirs), strict=False))
    rules, opening_seed = GAMES[game].rules, turn_seed(links[0])
    grid = rules.deal(opening_seed)
    turns = tuple(
        Turn(shared_roll(turn_seed(links[turn]), rules.dice), write_move(rules.arranged(grid), move))
        for turn, move in enumerate(bout.moves)
    )
    tips = by_player(side, tip_from(side, bout.secret), bout.their_tip)
    dice = SharedDice(tips, links[len(turns) - 1] if turns else None)
    players = (RecordedPlayer(names[0], PERSON), RecordedPlayer(names[1], PERSON))
    first = first_starter(opening_seed)
    return Match.replay(Record(FORMAT, game, None, players, first, turns, bout.started, grid=grid, shared_dice=dice))
