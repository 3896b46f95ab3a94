"""The sentences of Tic-Tac-Toe Dice, on the classic grid and on a shuffled one."""

from tictacdice.engine.bits import union
from tictacdice.engine.comparison import Difference
from tictacdice.engine.games.dice_gauges import DiceMeasure
from tictacdice.engine.games.number_grid import WAYS, NumberGridRules, open_sum, sum_of
from tictacdice.engine.match import Played
from tictacdice.engine.rules import Move, Position, Roll, Start
from tictacdice.model.messages.translation import tr
from tictacdice.model.play.snapshot import Choosing, RoundOver, Snapshot, ToRoll
from tictacdice.ui.words.game import Words
from tictacdice.ui.words.titles import either_of, joined


class NumberGridWords(Words):
    rules: NumberGridRules
    goal_prompt = "dice-goal"

    def rule(self) -> str:
        return tr("Cross out numbers that add up to the roll. The first to fill a row or a column wins.")

    def aim(self) -> str:
        """How the match is won, in a few words."""
        raise NotImplementedError

    def standing(self, position: Position, player: int) -> int:
        """The figure that the scoreboard adds up."""
        raise NotImplementedError

    def tally(self, player: int, rounds: int, standing: int) -> str:
        """A side's line of the scoreboard, for a listener."""
        return f"{self.name(player)}: {tr('%n round(s) won.', '', rounds)}"

    def situation(self, position: Position) -> str:
        sides = (self.seating.home, 1 - self.seating.home)
        first, second = (f"{self.brief_name(side)} {self.standing(position, side)}" for side in sides)
        standings = self.standings().format(first=first, second=second)
        return joined(tr("Round {round}").format(round=position.round), standings)

    def standings(self) -> str:
        """Says what the two sides' figures count."""
        raise NotImplementedError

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
            tr("The numbers left cannot make {roll}, so you pass."),
            tr("The numbers left cannot make {roll}, so {name} passes."),
            roll=sum(turn.roll),
        )

    def instruction(self, choice: Choosing) -> str:
        roll, selection, mover = sum(choice.roll), choice.selection, self.match.position.mover
        several = selection.bit_count() > 1
        total = f"{self.move_label(selection)} = {sum_of(selection)}" if several else self.move_label(selection)
        if selection in choice.moves:
            sentence = tr("{sum}. Confirm to cross them out.") if several else tr("Confirm to cross out {sum}.")
            return sentence.format(sum=total)
        if selection:
            sentence = tr("{sum} so far. Add {lack} more to make {roll}.")
            if choice.added_up:
                sentence = tr("{sum} so far. How many more make {roll}?")
            return sentence.format(sum=total, lack=roll - sum_of(selection), roll=roll)
        if len(choice.moves) == 1 and not choice.added_up:
            sentence = tr("There is only one way to make {roll}. Confirm to cross out {numbers}.")
            return sentence.format(roll=roll, numbers=self.cells(choice.moves[0]))
        forms = tr("Pick numbers that add up to {roll}."), tr("{name}, pick numbers that add up to {roll}.")
        return self.about(mover, *forms, roll=roll)

    def shortfall(self, state: Snapshot) -> str:
        return tr("That is not enough yet.") if state.selection else tr("Nothing is picked yet.")

    def misfit(self, position: Position, roll: Roll, cell: int) -> str:
        if position.mine >> cell & 1:
            sentence = tr("{number} is already crossed out.")
        elif cell + 1 > sum(roll):
            sentence = tr("{number} is more than the roll of {roll}.")
        else:
            sentence = tr("There is no way to make {roll} that uses {number}.")
        return sentence.format(number=cell + 1, roll=sum(roll))

    def stakes(self, position: Position) -> str:
        if self.rules.outcome(position) or self.rules.certain_winner(position) is not None:
            return ""
        clinching = [player for player in (0, 1) if self.rules.can_clinch(position, player)]
        if len(clinching) == 1 and position.round < self.rules.rounds:
            forms = tr("You could win the match in this round."), tr("{name} could win the match in this round.")
            return self.about(clinching[0], *forms)
        return tr("This round decides the match.") if position.round == self.rules.rounds else ""

    def winning_rolls(self, marks: int, player: int) -> str:
        ways = sum(WAYS[total] for total in self.rules.winning_totals(marks))
        if not ways:
            return tr("No roll wins the round yet")
        forms = tr("You win the round on {ways} of 36 rolls"), tr("{name} wins the round on {ways} of 36 rolls")
        return (forms[0] if self.is_you(player) else forms[1]).format(name=self.brief_name(player), ways=ways)

    def threats(self, position: Position, player: int) -> dict[object, str]:
        totals = self.rules.winning_totals(position.marks[player])
        forms = tr("You win the round with a roll of {totals}."), tr("{name} wins the round with a roll of {totals}.")
        return {tuple(totals): self.about(player, *forms, totals=either_of(totals))} if totals else {}

    def comparison(self, difference: Difference) -> str:
        if difference.measure is DiceMeasure.WINNING_ROLLS:
            count = int(difference.of_better)
            if difference.of_move:
                return tr("After {better}, %n of 36 rolls would win next turn. After {move}, only {count}.", "", count)
            return tr("After {better}, %n of 36 rolls would win next turn. After {move}, none would.", "", count)
        if difference.measure is DiceMeasure.TWO_TURNS:
            return tr("Crossing out {better} makes a line within two turns {high} of the time, but {move} only {low}.")
        return super().comparison(difference)

    def board(self, position: Position) -> str:
        parts = [tr("Round {round}.").format(round=position.round)]
        for player in (position.mover, 1 - position.mover):
            marks = position.marks[player]
            facts = {
                "crossed": self.cells(marks) if marks else tr("none"),
                "open": self.cells(union(self.rules.lines) & ~marks),
            }
            parts.append(tr("{name}: crossed out {crossed}; open {open}.").format(name=self.name(player), **facts))
            parts.append(self.standing_text(position, player))
        return " ".join(parts)

    def standing_text(self, position: Position, player: int) -> str:
        raise NotImplementedError

    def prompt(self, state: Snapshot) -> tuple[str, str] | None:
        if isinstance(state.phase, ToRoll):
            return NumberGridWords.goal_prompt, tr("Cross out a whole row or column to win the round.")
        return None

    def rounds_won(self) -> tuple[int, int]:
        winners, before = [ended.winner for ended in self.match.round_ends], self.match.opening.wins
        return before[0] + winners.count(0), before[1] + winners.count(1)


class DiceWords(NumberGridWords):
    def aim(self) -> str:
        return tr("Lower penalty wins")

    def standing(self, position: Position, player: int) -> int:
        return position.totals[player]

    def tally(self, player: int, rounds: int, standing: int) -> str:
        return f"{super().tally(player, rounds, standing)} {tr('Penalty: {penalty}.').format(penalty=standing)}"

    def standings(self) -> str:
        return tr("Penalties: {first}, {second}", "each is a name and a number")

    def standing_text(self, position: Position, player: int) -> str:
        sentence = tr("Losing this round costs {sum}. The penalties so far add up to {total}.")
        return sentence.format(sum=open_sum(position.marks[player]), total=position.totals[player])

    def grid_note(self, position: Position, player: int) -> str:
        return tr("Losing costs {sum}", "the penalty for losing this round now").format(
            sum=open_sum(position.marks[player])
        )

    def ending(self, turn: Played) -> str:
        ended = turn.ended
        if ended is None or ended.winner is None:
            return tr("Neither side can play, so each takes the numbers that it has left as a penalty.")
        loser = 1 - ended.winner
        forms = tr("You take a penalty of {penalty}."), tr("{name} takes a penalty of {penalty}.")
        return f"{super().ending(turn)} {self.about(loser, *forms, penalty=ended.penalties[loser])}"

    def margin(self) -> str:
        totals, outcome, rounds = self.match.position.totals, self.match.outcome, self.rounds_won()
        if outcome is None or outcome.winner is None:
            return tr("Both have a penalty of {penalty}").format(penalty=totals[0])
        winner, loser = outcome.winner, 1 - outcome.winner
        sentence = tr("%n round(s) to {lost}, with the lower penalty: {low} to {high}", "", rounds[winner])
        return sentence.format(lost=rounds[loser], low=totals[winner], high=totals[loser])

    def head_start(self, start: Start) -> tuple[str, str]:
        return str(max(start.totals or (0,))), tr("The other side begins with this penalty.")

    def prompt(self, state: Snapshot) -> tuple[str, str] | None:
        if isinstance(state.phase, RoundOver):
            return "dice-score", tr("The numbers left are the penalty. The lower penalty wins.")
        return super().prompt(state)


class ShuffledWords(NumberGridWords):
    goal_prompt = "shuffled-goal"

    def rule(self) -> str:
        return f"{super().rule()} {tr('Here the numbers lie in a new order.')}"

    def aim(self) -> str:
        return tr("First to 3 wins")

    def standing(self, position: Position, player: int) -> int:
        return position.wins[player]

    def standings(self) -> str:
        return tr("Rounds won: {first}, {second}", "each is a name and a number")

    def standing_text(self, position: Position, player: int) -> str:
        return tr("%n round(s) won.", "", position.wins[player])

    def margin(self) -> str:
        fewer, more = sorted(self.rounds_won())
        return tr("%n round(s) to {lost}", "", more).format(lost=fewer)

    def head_start(self, start: Start) -> tuple[str, str]:
        return tr("%n round(s)", "", max(start.wins or (0,))), tr("One side begins with rounds already won.")

    def board(self, position: Position) -> str:
        """The order of the numbers is new to the listener too."""
        rows = (", ".join(self.rules.cell_names[cell] for cell in row) for row in self.rules.layout)
        lines = (tr("Row {number}: {cells}.").format(number=number, cells=row) for number, row in enumerate(rows, 1))
        return " ".join([super().board(position), *lines])

    def prompt(self, state: Snapshot) -> tuple[str, str] | None:
        if isinstance(state.phase, ToRoll):
            return self.goal_prompt, tr("The numbers lie in a new order each match. Three rounds win it.")
        return super().prompt(state)
