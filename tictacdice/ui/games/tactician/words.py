"""The sentences of Tic Tactician."""

from tictacdice.engine.comparison import Difference
from tictacdice.engine.games.tactician import ACTIONS, Action
from tictacdice.engine.games.tactician_gauges import TacticianMeasure
from tictacdice.engine.match import Played
from tictacdice.engine.rules import Move, Position, Roll
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.snapshot import Choosing, Snapshot, ToRoll
from tictacdice.ui.words.game import Words


def action_title(action: Action) -> str:
    return {
        Action.PLACE_ONE: tr("Place one", "one marker"),
        Action.PLACE_TWO: tr("Place two", "two markers"),
        Action.REMOVE_OWN: tr("Remove one of yours", "one of your own markers"),
        Action.REMOVE_OTHER: tr("Remove one of theirs", "one of the other side's markers"),
    }[action]


class TacticianWords(Words):
    goal_prompt = "tactician-goal"

    def rule(self) -> str:
        return tr("Fill a row, a column or a long diagonal to win. A 1, 3 or 5 places one marker, and a 4 places two.")

    def roll_title(self, position: Position, roll: Roll) -> str:
        marker = self._removed(position, roll)
        return tr("Remove an {marker}").format(marker=marker) if marker else action_title(ACTIONS[roll[0]])

    def log_move(self, turn: Played) -> str:
        marker = self._removed(turn.before, turn.roll)
        text = (
            tr("rolled {roll}, removed the {marker} on {cells}") if marker else tr("rolled {roll}, placed on {cells}")
        )
        return text.format(roll=turn.roll[0], marker=marker, cells=self.cells(turn.move))

    def played(self, position: Position, roll: Roll, move: Move) -> str:
        if marker := self._removed(position, roll):
            forms = (
                tr("You rolled {roll} and removed the {marker} on {cells}."),
                tr("{name} rolled {roll} and removed the {marker} on {cells}."),
            )
        else:
            forms = (
                tr("You rolled {roll} and placed on {cells}."),
                tr("{name} rolled {roll} and placed on {cells}."),
            )
        return self.about(position.mover, *forms, roll=roll[0], marker=marker, cells=self.cells(move))

    def pass_reason(self, turn: Played) -> str:
        return self.about(
            turn.player,
            tr("There is no {marker} to remove on a {roll}, so you pass."),
            tr("There is no {marker} to remove on a {roll}, so {name} passes."),
            marker=self._removed(turn.before, turn.roll),
            roll=turn.roll[0],
        )

    def instruction(self, choice: Choosing) -> str:
        position = self.match.position
        if choice.selection:
            return tr("The first marker goes on {cell}. Pick the second cell.").format(
                cell=self.cells(choice.selection)
            )
        if marker := self._removed(position, choice.roll):
            forms = tr("Pick an {marker} to remove."), tr("{name}, pick an {marker} to remove.")
        elif any(move.bit_count() == 2 for move in choice.moves):
            forms = tr("Pick two empty cells."), tr("{name}, pick two empty cells.")
        else:
            forms = tr("Pick an empty cell."), tr("{name}, pick an empty cell.")
        return self.about(position.mover, *forms, marker=marker)

    def misfit(self, position: Position, roll: Roll, cell: int) -> str:
        marker = self._removed(position, roll)
        sentence = tr("There is no {marker} on {cell} to remove.") if marker else tr("The cell {cell} is taken.")
        return sentence.format(marker=marker, cell=self.rules.cell_names[cell])

    def column_name(self, column: int) -> str:
        return self.rules.cell_names[column][0]

    def comparison(self, difference: Difference) -> str:
        count = int(difference.of_better)
        match difference.measure:
            case TacticianMeasure.WINNING_FACES if not count:
                return tr("After {move}, {marker} can win next on {count} of 6 rolls. After {better}, on none.")
            case TacticianMeasure.WINNING_FACES if not difference.of_move:
                return tr(
                    "After {better}, {marker} threatens to win on %n of 6 rolls. After {move}, on none.", "", count
                )
            case TacticianMeasure.WINNING_FACES if count < difference.of_move:
                return tr(
                    "After {move}, {marker} can win next on {count} of 6 rolls. After {better}, on %n of 6.",
                    "",
                    count,
                )
            case TacticianMeasure.WINNING_FACES:
                return tr(
                    "After {better}, {marker} threatens to win on %n of 6 rolls. After {move}, on {count} of 6.",
                    "",
                    count,
                )
            case TacticianMeasure.WINNING_CELLS if not difference.of_move:
                return tr(
                    "After {better}, %n cell(s) would finish a line for {marker}. After {move}, none would.", "", count
                )
            case TacticianMeasure.WINNING_CELLS:
                return tr(
                    "After {better}, %n cell(s) would finish a line for {marker}. After {move}, {count} would.",
                    "",
                    count,
                )
            case TacticianMeasure.STRONG_LINES:
                return tr(
                    "After {better}, {marker} has %n open line(s) with two markers or more."
                    " After {move}, it has {count}.",
                    "",
                    count,
                )
            case TacticianMeasure.BEGUN_LINES:
                return tr(
                    "After {better}, {marker} has %n line(s) begun and not blocked. After {move}, it has {count}.",
                    "",
                    count,
                )
        return super().comparison(difference)

    def prompt(self, state: Snapshot) -> tuple[str, str] | None:
        if isinstance(state.phase, ToRoll):
            return self.goal_prompt, tr("Fill a row, a column or a long diagonal to win.")
        if state.choosing and self._removed(state.match.position, state.roll):
            return "tactician-remove", tr("A 2 or a 6 removes a marker from the board.")
        return None

    def _removed(self, position: Position, roll: Roll) -> str:
        """The marker that this roll removes, if any."""
        sides = {Action.REMOVE_OWN: position.mover, Action.REMOVE_OTHER: 1 - position.mover}
        side = sides.get(ACTIONS[roll[0]])
        return "" if side is None else self.match.record.markers[side]
