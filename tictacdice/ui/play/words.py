"""The sentences that every game must be able to say."""

from abc import ABC, abstractmethod

from tictacdice.engine.match import Match, Played
from tictacdice.engine.notation import cell_names
from tictacdice.engine.rules import PASS, Move, Position, Roll
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.snapshot import Snapshot
from tictacdice.ui.play.titles import NAME_BESIDE_A_FIGURE, listed, result_text, short_name


class Words(ABC):
    def __init__(self, match: Match) -> None:
        self.match = match
        self.rules = match.rules

    def name(self, player: int) -> str:
        return short_name(self.match.players[player].name)

    def brief_name(self, player: int) -> str:
        return short_name(self.match.players[player].name, NAME_BESIDE_A_FIGURE)

    def is_you(self, player: int) -> bool:
        """Only a lone person is spoken to as "you"."""
        return self.match.seating.you == player

    def about(self, player: int, to_you: str, by_name: str, **facts: object) -> str:
        return (to_you if self.is_you(player) else by_name).format(name=self.name(player), **facts)

    def cells(self, cells: int) -> str:
        return listed(cell_names(self.rules, cells))

    def move_label(self, move: Move) -> str:
        return " + ".join(cell_names(self.rules, move)) or tr("Pass")

    def log_entry(self, turn: Played) -> str:
        """For the move list, where the name stands beside it."""
        if turn.move == PASS:
            return tr("rolled {roll}, passed").format(roll=sum(turn.roll))
        return self.log_move(turn)

    def result(self) -> str:
        outcome = self.match.outcome
        if outcome is None:
            return tr("Unfinished match")
        you = next(filter(self.is_you, (0, 1)), None)
        return result_text(outcome, (self.name(0), self.name(1)), you)

    @abstractmethod
    def log_move(self, turn: Played) -> str: ...

    @abstractmethod
    def played(self, position: Position, roll: Roll, move: Move) -> str:
        """A sentence on a move that is not a pass."""

    @abstractmethod
    def pass_reason(self, turn: Played) -> str: ...

    @abstractmethod
    def instruction(self, state: Snapshot) -> str:
        """What a person who has rolled should do next."""

    def shortfall(self, state: Snapshot) -> str:
        """Why the selection cannot be played yet."""
        return tr("Click a cell, or press an arrow key to show the cursor.")

    @abstractmethod
    def misfit(self, position: Position, roll: Roll, cell: int) -> str:
        """Why a cell fits no legal move."""

    @abstractmethod
    def ending(self, turn: Played) -> str:
        """How this turn ended its round."""

    @abstractmethod
    def reason(self, position: Position, roll: Roll, move: Move) -> str:
        """A sentence, true of the position, in a move's favour."""

    @abstractmethod
    def board(self, position: Position) -> str:
        """The whole position, to be read aloud."""

    @abstractmethod
    def prompt(self, state: Snapshot) -> tuple[str, str] | None:
        """A name and a line for a newcomer at this moment."""
