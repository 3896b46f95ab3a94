"""The sentences that every game can say. These suit any game; each has a subclass with better ones."""

from msgspec import Struct

from tictacdice.engine.bits import cells_of
from tictacdice.engine.comparison import Difference, Measure, compare
from tictacdice.engine.highlights import Highlights
from tictacdice.engine.ideas import Idea
from tictacdice.engine.match import Match, Played
from tictacdice.engine.naming import Question
from tictacdice.engine.notation import cell_names
from tictacdice.engine.rules import PASS, Move, Position, Roll, Start
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.snapshot import Choosing, Snapshot
from tictacdice.ui.words.captions import Caption, captions_of
from tictacdice.ui.words.ideas import exception_to, sentence_on
from tictacdice.ui.words.titles import (
    NAME_BESIDE_A_FIGURE,
    NAME_IN_A_SENTENCE,
    listed,
    percent,
    percents,
    result_text,
    seat_name,
    short_name,
)

Traced = tuple[tuple[int, int], ...]
"""Lines to light on the board, each with the side whose colour it takes."""


class Reason(Struct, frozen=True):
    figure: str = ""
    highlights: Highlights = ()
    lead: str = ""
    """The idea, if one explains the move, after any lesson that it overrules. It has no figure."""
    idea: Idea | None = None

    @property
    def traced(self) -> Traced:
        return tuple((each.line, each.side) for each in self.highlights)

    @property
    def captions(self) -> tuple[Caption, ...]:
        return captions_of(self.highlights)

    @property
    def text(self) -> str:
        return f"{self.lead} {self.figure}".strip()

    def told(self, *, figures: bool) -> str:
        return self.text if figures else self.lead


class Words:
    goal_prompt = ""
    """The name of the tip that a player sees first in this game."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.rules = match.rules
        self.seating = match.seating

    def name(self, player: int, longest: int = NAME_IN_A_SENTENCE) -> str:
        return short_name(
            seat_name(self.match, player), longest, among=(seat_name(self.match, side) for side in (0, 1))
        )

    def brief_name(self, player: int) -> str:
        return self.name(player, NAME_BESIDE_A_FIGURE)

    def is_you(self, player: int) -> bool:
        return self.seating.you == player

    def about(self, player: int, to_you: str, by_name: str, **facts: object) -> str:
        return (to_you if self.is_you(player) else by_name).format(name=self.name(player), **facts)

    def cells(self, cells: int) -> str:
        return listed(cell_names(self.rules, cells))

    def ends_of(self, line: int) -> dict[str, str]:
        """For a sentence that names a line as "from {first} to {last}"."""
        first, *_, last = (self.rules.cell_names[cell] for row in self.rules.layout for cell in row if line >> cell & 1)
        return {"first": first, "last": last}

    def move_label(self, move: Move) -> str:
        return " + ".join(cell_names(self.rules, move)) or tr("Pass", "a turn without a move")

    def log_entry(self, turn: Played) -> str:
        """For the move list, where the name stands beside it."""
        if turn.move == PASS:
            return tr("rolled {roll}, passed").format(roll=sum(turn.roll))
        return self.log_move(turn)

    def result(self) -> str:
        outcome = self.match.outcome
        if outcome is None:
            return tr("Unfinished match")
        return result_text(outcome, (self.name(0), self.name(1)), self.seating.you)

    def rolled(self, player: int, roll: Roll, longest_name: int = NAME_IN_A_SENTENCE) -> str:
        sentence = tr("You rolled {roll}.") if self.is_you(player) else tr("{name} rolled {roll}.")
        return sentence.format(name=self.name(player, longest_name), roll=sum(roll))

    def finished_line(self, player: int, line: int) -> str:
        layout = self.rules.layout
        first, *others = (
            divmod([c for row in layout for c in row].index(cell), len(layout[0])) for cell in cells_of(line)
        )
        if all(row == first[0] for row, _ in others):
            return self.about(
                player,
                tr("You finished row {row}.", "the row is now complete"),
                tr("{name} finished row {row}."),
                row=first[0] + 1,
            )
        if all(column == first[1] for _, column in others):
            forms = (
                tr("You finished column {column}.", "the column is now complete"),
                tr("{name} finished column {column}."),
            )
            return self.about(player, *forms, column=self.column_name(first[1]))
        return self.about(player, tr("You finished a diagonal."), tr("{name} finished a diagonal."))

    def to_play(self, position: Position, roll: Roll) -> str:
        """Whose turn it is, and what the roll asks for."""
        if not roll:
            return self.about(position.mover, tr("You are next."), tr("{name} is next."))
        # A long name would take a second line from the penalties, which stand below.
        rolled = self.rolled(position.mover, roll, NAME_BESIDE_A_FIGURE)
        title = self.roll_title(position, roll)
        return (
            rolled
            if title.isdigit()
            else f"{rolled} {tr('{title}.', 'a heading made into a sentence').format(title=title)}"
        )

    def idea_in(self, position: Position, move: Move, idea: Idea | None) -> str:
        """One sentence on an idea that the move has."""
        if idea is None:
            return ""
        sentence = sentence_on(idea, gives_up=bool(move & position.mine), several=move.bit_count() > 1)
        return sentence.format(better=self.move_label(move))

    def compare(self, question: Question) -> Reason:
        """The idea, then a figure. It names both moves, so it can stand alone. It is empty if no move is worse.

        It may need the solver, so call it on the worker, where it takes a few milliseconds.
        """
        difference = compare(question)
        return self.reason(difference) if difference else Reason()

    def reason(self, difference: Difference) -> Reason:
        """Puts what the engine has found into words. This part is quick."""
        high, low = percents(difference.of_better, difference.of_move)
        text = self.comparison(difference).format(
            move=self.move_label(difference.move),
            better=self.move_label(difference.better),
            name=self.name(difference.side),
            marker=self.match.record.markers[difference.side],
            roll=difference.total,
            count=difference.of_move,
            high=high,
            low=low,
            gap=percent(difference.of_better - difference.of_move, 1),
        )
        exception = exception_to(difference.overruled) if difference.overruled else ""
        lead = f"{exception} {self.idea_in(difference.position, difference.better, difference.idea)}".strip()
        return Reason(text, difference.highlights, lead, difference.idea)

    # For each game to improve on

    def comparison(self, difference: Difference) -> str:
        """A sentence for `reason` to fill in: `%n` and `count` where the figures are counts, else `high` and `low`."""
        if difference.measure is Measure.WINS_AT_ONCE:
            return tr("Playing {move} finishes no line.")
        if difference.measure is not Measure.NEXT_ROLL:
            return tr("Playing {better} gives chances of {high}, but {move} gives {low}.")
        # The scores after that roll would seem to contradict the list of moves, so only their gap is told.
        if self.is_you(difference.side):
            return tr("It matters most if you roll {roll} next: then {better} is {gap} better than {move}.")
        return tr("It matters most if {name} rolls {roll} next: then {better} is {gap} better than {move}.")

    def rule(self) -> str:
        """Enough to try a puzzle by."""
        return ""

    def situation(self, position: Position) -> str:
        """How the match stands apart from the marks, in one short line."""
        forms, home = (tr("You play {marker}."), tr("{name} plays {marker}.")), self.seating.home
        return " ".join(self.about(side, *forms, marker=self.match.record.markers[side]) for side in (home, 1 - home))

    def column_name(self, column: int) -> str:
        return str(column + 1)

    def grid_note(self, position: Position, player: int) -> str:
        """What stands beside a player's name on their grid."""
        return ""

    def log_move(self, turn: Played) -> str:
        return tr("rolled {roll}, played {cells}").format(roll=sum(turn.roll), cells=self.cells(turn.move))

    def played(self, position: Position, roll: Roll, move: Move) -> str:
        """A sentence on a move that is not a pass."""
        forms = tr("You rolled {roll} and played {cells}."), tr("{name} rolled {roll} and played {cells}.")
        return self.about(position.mover, *forms, roll=sum(roll), cells=self.cells(move))

    def pass_reason(self, turn: Played) -> str:
        forms = (
            tr("A roll of {roll} cannot be played, so you pass."),
            tr("A roll of {roll} cannot be played, so {name} passes."),
        )
        return self.about(turn.player, *forms, roll=sum(turn.roll))

    def roll_title(self, position: Position, roll: Roll) -> str:
        """What a roll means, in a word or two."""
        return str(sum(roll))

    def instruction(self, choice: Choosing) -> str:
        """What a person who has rolled should do next."""
        return self.about(self.match.position.mover, tr("Pick a cell."), tr("{name}, pick a cell."))

    def shortfall(self, state: Snapshot) -> str:
        """Why the selection cannot be played yet."""
        return tr("An arrow key shows the cursor.")

    def dropped(self, dropped: int, picked: int) -> str:
        """Why a pick has started a new selection."""
        sentence = tr("{picked} does not go with {dropped}, so you start again from {picked}.")
        return sentence.format(picked=self.cells(picked), dropped=self.cells(dropped))

    def misfit(self, position: Position, roll: Roll, cell: int) -> str:
        """Why a cell fits no legal move."""
        return tr("{cell} cannot be played now.").format(cell=self.rules.cell_names[cell])

    def ending(self, turn: Played) -> str:
        """How this turn ended its round."""
        if turn.ended is None or turn.ended.winner is None:
            return tr("The board is full, and nobody has a line. It is a draw.")
        return self.finished_line(turn.ended.winner, turn.ended.lines[0])

    def margin(self) -> str:
        """How a finished match was won."""
        return self.ending(self.match.turns[-1])

    def stakes(self, position: Position) -> str:
        """What hangs on this round, if the match does."""
        return ""

    def threats(self, position: Position, player: int) -> dict[object, str]:
        """A sentence for each way in which a side is about to win, under a key that stays while it lasts."""
        forms = (
            tr("You need one more in the line from {first} to {last}."),
            tr("{name} needs one more in the line from {first} to {last}."),
        )
        return {line: self.about(player, *forms, **self.ends_of(line)) for line in self.rules.threats(position, player)}

    def board(self, position: Position) -> str:
        """The whole position, to be read aloud."""
        markers = self.match.record.markers
        held = {cell: markers[side] for side in (0, 1) for cell in cells_of(position.marks[side])}
        lines = (
            tr("Row {number}: {cells}.").format(
                number=number, cells=", ".join(held.get(c, tr("empty", "of a cell")) for c in row)
            )
            for number, row in enumerate(self.rules.layout, 1)
        )
        return " ".join([self.situation(position), *lines])

    def head_start(self, start: Start) -> tuple[str, str]:
        """Its size in a word or two, and a sentence on what it is."""
        count = len(" ".join(start.marks or ()).split())
        return tr("%n marker(s)", "", count), tr("One side begins with markers already on the board.")

    def prompt(self, state: Snapshot) -> tuple[str, str] | None:
        """A name and a line for a newcomer at this moment."""
        return None
