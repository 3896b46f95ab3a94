"""The sentences of Tic-Tac-Toe Dice."""

from tictacdice.engine.bits import union
from tictacdice.engine.games.dice import DiceRules
from tictacdice.engine.games.number_grid import WAYS, open_sum, playable_ways, sum_of
from tictacdice.engine.match import Played
from tictacdice.engine.rules import Move, Position, Roll
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.snapshot import Phase, Snapshot
from tictacdice.ui.play.titles import listed
from tictacdice.ui.play.words import Words

_MOST_ROLLS_TO_NAME = 4
_RULES = DiceRules()
ROWS, COLUMNS, full_lines, winning_totals = _RULES.rows, _RULES.columns, _RULES.full_lines, _RULES.winning_totals


def line_name(line: int) -> str:
    if line in ROWS:
        return tr("row {number}").format(number=ROWS.index(line) + 1)
    return tr("column {number}").format(number=COLUMNS.index(line) + 1)


class DiceWords(Words):
    def log_move(self, turn: Played) -> str:
        return tr("rolled {roll}, crossed {numbers}").format(roll=sum(turn.roll), numbers=self.cells(turn.move))

    def played(self, position: Position, roll: Roll, move: Move) -> str:
        return self.about(
            position.mover,
            tr("You rolled {roll} and crossed out {numbers}."),
            tr("{name} rolled {roll} and crossed out {numbers}."),
            roll=sum(roll),
            numbers=self.cells(move),
        )

    def pass_reason(self, turn: Played) -> str:
        return self.about(
            turn.player,
            tr("No open numbers add up to {roll}, so you pass."),
            tr("No open numbers add up to {roll}, so {name} passes."),
            roll=sum(turn.roll),
        )

    def instruction(self, state: Snapshot) -> str:
        roll, selection = sum(state.roll), state.selection
        if not selection:
            pick = (
                tr("Pick numbers that add up to {roll}."),
                tr("{name}, pick numbers that add up to {roll}."),
            )
            return self.about(state.match.position.mover, *pick, roll=roll)
        if selection not in state.moves:
            return tr("Selected {sum} of {roll}.").format(sum=sum_of(selection), roll=roll)
        if selection.bit_count() == 1:
            return tr("Confirm to cross out {roll}.").format(roll=roll)
        return tr("{sum} = {roll}. Confirm to cross them out.").format(sum=self.move_label(selection), roll=roll)

    def shortfall(self, state: Snapshot) -> str:
        if not state.selection:
            return tr("Nothing is selected yet.")
        return tr("The selection is {lack} short.").format(lack=sum(state.roll) - sum_of(state.selection))

    def misfit(self, position: Position, roll: Roll, cell: int) -> str:
        if position.mine >> cell & 1:
            sentence = tr("{number} is already crossed out.")
        elif cell + 1 > sum(roll):
            sentence = tr("{number} is more than the roll of {roll}.")
        else:
            sentence = tr("No open numbers add up to {roll} with {number}.")
        return sentence.format(number=cell + 1, roll=sum(roll))

    def ending(self, turn: Played) -> str:
        ended = turn.ended
        if ended is None or ended.winner is None:
            return tr("Neither side can play, so each takes its open sum.")
        loser = 1 - ended.winner
        won = tr("You completed {line}."), tr("{name} completed {line}.")
        penalty = (
            tr("You take %n point(s).", "", ended.penalties[loser]),
            tr("{name} takes %n point(s).", "", ended.penalties[loser]),
        )
        return " ".join([self.about(ended.winner, *won, line=line_name(ended.lines[0])), self.about(loser, *penalty)])

    def reason(self, position: Position, roll: Roll, move: Move) -> str:
        grid = position.mine | move
        if full_lines(grid):
            return tr("It completes {line} and wins the round.").format(line=line_name(full_lines(grid)[0]))
        totals = winning_totals(grid)
        if len(totals) > _MOST_ROLLS_TO_NAME:
            return tr("Then %n roll(s) in 36 win the round.", "", sum(WAYS[total] for total in totals))
        if totals:
            return tr("Then a roll of {totals} wins the round.").format(totals=listed(totals, either=True))
        return tr("It leaves %n roll(s) in 36 playable.", "", playable_ways(grid))

    def board(self, position: Position) -> str:
        parts = [tr("Round {round}.").format(round=position.round)]
        for player in (position.mover, 1 - position.mover):
            grid = position.marks[player]
            sentence = tr("{name}: crossed out {crossed}; open {open}; open sum {sum}; total {total}.")
            parts.append(
                sentence.format(
                    name=self.name(player),
                    crossed=self.cells(grid) if grid else tr("none"),
                    open=self.cells(union(ROWS) & ~grid),
                    sum=open_sum(grid),
                    total=position.totals[player],
                )
            )
        return " ".join(parts)

    def prompt(self, state: Snapshot) -> tuple[str, str] | None:
        if state.phase is Phase.TO_ROLL:
            return "dice-goal", tr("The first to cross out a whole row or column of their own grid wins the round.")
        if state.choosing:
            return "dice-choose", tr("Click one or more outlined numbers that add up to the roll, then Confirm.")
        if state.phase is Phase.ROUND_OVER:
            return "dice-score", tr("The loser’s open numbers are a penalty. The lower total after five rounds wins.")
        return None
