"""The ideas behind good moves, in a child's words."""

from msgspec import Struct

from tictacdice.engine.ideas import Idea
from tictacdice.model.messages.translation import tr


class LessonWords(Struct, frozen=True):
    name: str
    advice: str
    lacked_by: str
    """For a wrong `{move}`. It gives no answer away."""


def words_of_lesson(idea: Idea) -> LessonWords:
    counts_less = tr("Count again: another move counts more than {move}.")
    return {
        Idea.FINISH: LessonWords(
            tr("Finish the line", "the name of a lesson"),
            tr("Before anything else, look for a move that finishes a line. It wins at once."),
            tr("Playing {move} finishes no line, but another move does."),
        ),
        Idea.WINNING_ROLLS: LessonWords(
            tr("Get ready to win", "the name of a lesson"),
            tr("Think of your next roll. Leave a line that many rolls can finish: 6, 7 and 8 come most often."),
            tr("After {move}, fewer rolls would win for you than after another move."),
        ),
        Idea.MIDDLE_TOTALS: LessonWords(
            tr("Aim for 5 to 9", "the name of a lesson: be ready to win with these totals"),
            tr("Two rolls in three make 5, 6, 7, 8 or 9. Be ready to win with as many of those totals as you can."),
            tr("After {move}, fewer of the totals from 5 to 9 would win than after another move."),
        ),
        Idea.FEW_NUMBERS: LessonWords(
            tr("Use few numbers", "the name of a lesson"),
            tr("Cross out as few numbers as you can. Those that you keep help you to make later rolls."),
            tr("You can make this roll with fewer numbers than {move}."),
        ),
        Idea.BLOCK: LessonWords(
            tr("Block", "the name of a lesson, a verb: get in the way of the other side's line"),
            tr(
                "If the other side could finish a line next turn, get in its way. Remember that a 4 places two markers."
            ),
            tr("After {move}, the other side could still finish a line next turn."),
        ),
        Idea.COUNT_THREATS: LessonWords(
            tr("Make and break threats", "the name of a lesson"),
            tr(
                "A threat is a line with two markers or more, all of one side. Make yours and break theirs, as"
                " many as you can. On a 2, try not to lose yours or unblock theirs."
            ),
            tr("Count the threats again: another move does better than {move}."),
        ),
        Idea.MANY_LINES: LessonWords(
            tr("Begin many lines", "the name of a lesson"),
            tr(
                "A 4 can finish any line that has a marker of yours and none of theirs. Begin as many of those"
                " lines as you can."
            ),
            tr("Another move leaves more lines begun and not blocked than {move} does."),
        ),
        Idea.BUSY_CELL: LessonWords(
            tr("Take a busy cell", "the name of a lesson: a cell that many lines run through"),
            tr("Count the lines through a cell that somebody can still win. Take the cell that has the most."),
            counts_less,
        ),
        Idea.CROWDED_CELL: LessonWords(
            tr("Take a crowded cell", "the name of a lesson: a cell with many open lines and markers around it"),
            tr(
                "Find the lines through a cell that somebody can still win."
                " Count 1 for each line, and 1 for each marker on it. Take the cell that counts most."
            ),
            counts_less,
        ),
        Idea.RIGHT_MARKER: LessonWords(
            tr("Remove the right marker", "the name of a lesson: right means correct"),
            tr(
                "A marker counts 1 for each line of its own that is not blocked, and 1 for each marker that it alone"
                " blocks. On a 6, remove the one that counts most. On a 2, remove the one that counts least."
            ),
            tr("Count again: {move} is not the marker to remove."),
        ),
        Idea.GIVE_UP_LEAST: LessonWords(
            tr("Give up the least", "the name of a lesson: remove the own marker that matters least"),
            tr("On a 2, keep the markers that block a line or build one. Remove the one that does least."),
            tr("The marker on {move} is still blocking or building a line. Another does less."),
        ),
    }[idea]


def sentence_on(idea: Idea, *, gives_up: bool, several: bool) -> str:
    """It names the idea, and leaves `{better}` for a move that has it.

    The move may be one that `gives_up` a marker of its own side, or one of `several` cells.
    """
    if gives_up and idea is Idea.COUNT_THREATS:
        return tr("Make and break threats: removing {better} loses or unblocks the fewest threats.")
    if gives_up and idea is Idea.RIGHT_MARKER:
        return tr("Remove the right marker: {better} builds and blocks the least.")
    if several and idea is Idea.BUSY_CELL:
        return tr("Take busy cells: add up the open lines of each cell, and {better} has the most.")
    if several and idea is Idea.CROWDED_CELL:
        return tr("Take crowded cells: add up each cell’s open lines and their markers, and {better} has the most.")
    return {
        Idea.FINISH: tr("Finish the line: {better} wins at once."),
        Idea.ONE_LINE: tr("Stay with one line: {better} goes into the nearest line that you have begun."),
        Idea.SPLIT: tr("Split the roll: {better} crosses out more numbers."),
        Idea.SPEND_LOW: tr("Spend low numbers: {better} fills more of the first column."),
        Idea.KEEP_LOW: tr("Save low numbers: {better} keeps more of them for later."),
        Idea.CHEAPEST_LINE: tr("Go for the cheapest line: after {better}, a line needs the smallest sum."),
        Idea.WINNING_ROLLS: tr("Get ready to win: {better} leaves the most winning rolls."),
        Idea.MIDDLE_TOTALS: tr("Aim for 5 to 9: after {better}, the most of those totals would win."),
        Idea.FEW_NUMBERS: tr("Use few numbers: {better} keeps the most for later."),
        Idea.BLOCK: tr("Block: {better} leaves the other side the fewest winning rolls."),
        Idea.FORK: tr("Make a fork: {better} leaves two ways to win."),
        Idea.THREAT: tr("Make a threat: {better} leaves the most winning rolls."),
        Idea.BLOCK_AND_THREAT: tr("Block and threaten: of the best blocks, {better} leaves the most winning rolls."),
        Idea.COUNT_THREATS: tr("Make and break threats: {better} makes or breaks the most of them."),
        Idea.MANY_LINES: tr("Begin many lines: {better} leaves the most that are not blocked."),
        Idea.TWO_THREATS: tr("Break two threats: removing {better} spoils two lines at once."),
        Idea.BUSY_CELL: tr("Take a busy cell: {better} is on the most open lines."),
        Idea.CROWDED_CELL: tr("Take a crowded cell: add up open lines and their markers, and {better} has the most."),
        Idea.CORNERS: tr("Take corners: {better} takes the most of them."),
        Idea.RIGHT_MARKER: tr("Remove the right marker: {better} builds and blocks the most."),
        Idea.GIVE_UP_LEAST: tr("Give up the least: {better} is needed least to block or to build."),
    }[idea]


def brief_exception_to(lesson: Idea, other: Idea) -> str:
    sentence = tr("“{lesson}” often helps, but here “{other}” matters more.", "the names of two lessons")
    return sentence.format(lesson=words_of_lesson(lesson).name, other=words_of_lesson(other).name)


def exception_to(lesson: Idea) -> str:
    sentence = tr("“{lesson}” often helps, but here something else matters more.", "the name of a lesson")
    return sentence.format(lesson=words_of_lesson(lesson).name)
