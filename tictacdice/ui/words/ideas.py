"""The ideas behind good moves, in a child's words."""

from msgspec import Struct

from tictacdice.engine.ideas import Idea
from tictacdice.model.messages.translation import tr


class IdeaWords(Struct, frozen=True):
    name: str
    advice: str
    """What its lesson teaches."""
    shown_by: str
    """A sentence that names the idea, and leaves `{better}` for a move that has it."""
    lacked_by: str
    """For a wrong `{move}` in its lesson. It gives no answer away."""


def words_of_idea(idea: Idea) -> IdeaWords:
    return {
        Idea.FINISH: IdeaWords(
            tr("Finish the line", "the name of a lesson"),
            tr("Before anything else, look for a move that finishes a line. It wins at once."),
            tr("Finish the line: {better} wins at once."),
            tr("Playing {move} finishes no line, but another move does."),
        ),
        Idea.ONE_LINE: IdeaWords(
            tr("Stay with one line", "the name of a lesson"),
            tr("Keep working on the best line that you have begun. Numbers all over the grid win nothing."),
            tr("Stay with one line: {better} adds to the line already begun."),
            tr("Playing {move} strays from your best line."),
        ),
        Idea.SPLIT: IdeaWords(
            tr("Split the roll", "the name of a lesson: use several numbers that add up to the roll"),
            tr("One roll can cross out two or three numbers. More numbers often fill a line sooner."),
            tr("Split the roll: {better} crosses out more numbers."),
            tr("You can cross out more numbers than {move}."),
        ),
        Idea.SPEND_LOW: IdeaWords(
            tr("Spend low numbers", "the name of a lesson: cross out 1, 2, 3 and 4 early"),
            tr("The numbers 1, 2, 3 and 4 make a whole column, so cross out as many of them as you can."),
            tr("Spend low numbers: {better} fills more of the first column."),
            tr("Another move crosses out more of 1, 2, 3 and 4 than {move} does."),
        ),
        Idea.KEEP_LOW: IdeaWords(
            tr("Save low numbers", "the name of a lesson: leave 1, 2, 3 and 4 open for later"),
            tr("Keep 1, 2, 3 and 4 for later. They help you to make just the sum that you need."),
            tr("Save low numbers: {better} keeps more of them for later."),
            tr("Playing {move} uses up low numbers that you could keep."),
        ),
        Idea.CHEAPEST_LINE: IdeaWords(
            tr("Go for the cheapest line", "the name of a lesson: the line whose open numbers add up to least"),
            tr("Add up the numbers left in each line. Play so that the smallest sum gets as small as it can."),
            tr("Go for the cheapest line: {better} leaves the least to go."),
            tr("Playing {move} leaves more to go in your cheapest line than it has to."),
        ),
        Idea.WINNING_ROLLS: IdeaWords(
            tr("Get ready to win", "the name of a lesson"),
            tr("Think of your next roll. Leave a line that many rolls can finish: 6, 7 and 8 come most often."),
            tr("Get ready to win: {better} leaves the most winning rolls."),
            tr("After {move}, fewer rolls would win for you than after another move."),
        ),
        Idea.BLOCK: IdeaWords(
            tr("Block", "the name of a lesson, a verb: get in the way of the other side's line"),
            tr(
                "If the other side could finish a line next turn, get in its way. Remember that a 4 places two markers."
            ),
            tr("Block: {better} spoils the other side’s line."),
            tr("After {move}, the other side could still finish a line next turn."),
        ),
        Idea.FORK: IdeaWords(
            tr("Make a fork", "the name of a lesson: two threats at once, as in chess"),
            tr("Leave two cells that would each finish a line for you. One marker cannot block both."),
            tr("Make a fork: {better} leaves two ways to win."),
            tr("Playing {move} does not leave you two ways to win."),
        ),
        Idea.THREAT: IdeaWords(
            tr("Make a threat", "the name of a lesson: nearly finish a line"),
            tr("Bring a line as near to finished as you can. Then the other side needs luck to stop you."),
            tr("Make a threat: {better} gets a line ready to win."),
            tr("Playing {move} does not bring a line as near to finished as you can."),
        ),
        Idea.BUSY_CELL: IdeaWords(
            tr("Take a busy cell", "the name of a lesson: a cell that many lines run through"),
            tr("Count the lines through a cell that somebody can still win. Take the cell that has the most."),
            tr("Take a busy cell: {better} is on the most open lines."),
            tr("Count again: you can be on more lines than with {move}."),
        ),
        Idea.TWO_THREATS: IdeaWords(
            tr("Break two threats", "the name of a lesson"),
            tr("On a 6, look for a marker that two of the other side’s lines need, and remove that one."),
            tr("Break two threats: removing {better} spoils two lines at once."),
            tr("Removing {move} does not spoil two lines at once."),
        ),
        Idea.GIVE_UP_LEAST: IdeaWords(
            tr("Give up the least", "the name of a lesson: remove the own marker that matters least"),
            tr("On a 2, keep the markers that block a line or build one. Remove the one that does least."),
            tr("Give up the least: {better} matters least."),
            tr("The marker on {move} is still blocking or building a line. Another does less."),
        ),
    }[idea]
