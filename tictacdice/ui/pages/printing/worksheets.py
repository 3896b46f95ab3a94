"""The sheets with something to work out. Every answer comes from the engine."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial

from PySide6.QtCore import QDate, QLineF, QLocale, QRectF

from tictacdice.engine import worksheets
from tictacdice.engine.daily import five_of
from tictacdice.engine.evaluator import Scored
from tictacdice.engine.games.number_grid import WAYS
from tictacdice.engine.ideas import Idea
from tictacdice.engine.notation import cell_names
from tictacdice.engine.puzzles import Puzzle, answers_of
from tictacdice.engine.rules import Move
from tictacdice.engine.worksheets import CLASSIC, EveryWay, WinningRolls
from tictacdice.model.messages.translation import tr
from tictacdice.ui.games.registry import titles_of, words_for
from tictacdice.ui.pages.printing.paper import GREY, SMALL, TEXT, TOP, Paper
from tictacdice.ui.pages.printing.sheet import Sheet, six_boxes
from tictacdice.ui.widgets.boxes import REST, Share, centred, columns, inset, rows
from tictacdice.ui.widgets.text import CENTRE
from tictacdice.ui.words.game import Words
from tictacdice.ui.words.titles import either_of, listed, with_plain_digits

_FACES = range(1, 7)
_LINES_TO_WRITE_ON = (4, 6, 10)
"""By grade. Always the same, or they would give the number of ways away."""


def puzzles(game: str, seed: str, grade: int, idea: Idea | None) -> Iterator[Sheet]:
    title = tr("Puzzles: {game}").format(game=titles_of(game).full)
    for found in worksheets.puzzle_sheets(game, seed, grade, idea):
        yield _puzzle_sheet(title, [(each.puzzle, each.ranked) for each in found], with_score=grade > 0)


def daily_five(day: date) -> Iterator[Sheet]:
    when = with_plain_digits(QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.ShortFormat))
    five = [(daily.puzzle, daily.puzzle.ranked()) for daily in five_of(day.toordinal())]
    yield _puzzle_sheet(tr("Five puzzles for {date}").format(date=when), five, with_score=True)


def every_way(seed: str, grade: int) -> Iterator[Sheet]:
    task = tr("Add up the dice. Write down every way to make that total from numbers that are not crossed out.")
    task += " " + tr("One number alone counts too. Use no number twice in one sum.")
    for tasks in worksheets.every_way_sheets(seed, grade):
        answers = [
            tr("{number}. The total is {total}, and there are %n way(s): {ways}", "", len(each.sets)).format(
                number=number, total=sum(each.roll), ways=_sums(each.sets)
            )
            for number, each in enumerate(tasks, 1)
        ]
        yield Sheet(tr("Find every way"), partial(_draw_ways, tasks, _LINES_TO_WRITE_ON[grade]), task, answers)


def thirty_six_rolls(seed: str) -> Iterator[Sheet]:
    for task in worksheets.winning_rolls_sheets(seed):
        wins = (tr("{total} (cross out {numbers})").format(total=t, numbers=_sums([m])) for t, m in task.wins.items())
        answers = [
            tr("These totals finish a line: {totals}.").format(totals=listed(list(wins))),
            tr("That is %n of the 36 rolls.", "", task.rolls),
        ]
        yield Sheet(tr("The 36 rolls"), partial(_draw_rolls, task), answers=answers, key=_draw_filled_table)


def _sums(sets: Sequence[Move]) -> str:
    between = tr("; ", "between the items of a list, when each has several parts")
    return between.join(" + ".join(cell_names(CLASSIC, cells)) for cells in sets)


def _words(puzzle: Puzzle) -> Words:
    return words_for(puzzle.match("You", tr("Opponent")))


def _puzzle_sheet(title: str, found: Sequence[tuple[Puzzle, list[Scored]]], *, with_score: bool) -> Sheet:
    answers = []
    for number, (puzzle, ranked) in enumerate(found, 1):
        words, best = _words(puzzle), answers_of(ranked)
        reason = words.compare(puzzle.question(ranked))
        moves = either_of([words.move_label(move) for move in best])
        answers.append(f"{tr('{number}. The best move is {move}.').format(number=number, move=moves)} {reason.text}")
    task = tr("It is your turn, and you have rolled. Find the best move.")
    return Sheet(title, partial(_draw_puzzles, [puzzle for puzzle, _ in found], with_score), task, answers)


def _draw_puzzles(found: Sequence[Puzzle], with_score: bool, paper: Paper, box: QRectF) -> None:
    for puzzle, place in zip(found, six_boxes(paper, box), strict=False):
        words, rules, position = _words(puzzle), puzzle.rules, puzzle.position
        top, boards, answer = rows(place, [130, REST, 80], 10)
        dice, text = columns(top, [rules.dice * 106, REST], 14)
        paper.dice(centred(dice, dice.width(), 88), puzzle.roll)
        facts = [words.to_play(position, puzzle.roll)]
        # On a shared board this says who has which marker.
        facts += words.situation(position).split(" · ") if with_score or rules.shared_board else []
        paper.text(text, "\n".join(facts), SMALL)
        if rules.shared_board:
            paper.board(boards, rules, position.marks, named=True)
        for side, half in enumerate(() if rules.shared_board else columns(boards, [REST, REST], 20)):
            name, grid = rows(half, [44, REST])
            paper.text(name, words.name(side), SMALL, CENTRE, bold=not side)
            paper.board(inset(grid, 24 * side), rules, (position.marks[side],))
        paper.blank(answer, tr("Best move", "on a worksheet, before a line to write on"), SMALL)


def _draw_ways(tasks: Sequence[EveryWay], lines: int, paper: Paper, box: QRectF) -> None:
    for task, place in zip(tasks, six_boxes(paper, box), strict=True):
        given, writing = columns(place, [310, REST], 36)
        dice, total, grid = rows(given, [110, 90, REST], 10)
        paper.dice(dice, task.roll)
        paper.blank(total, tr("Total", "of two dice, before a line to write on"), SMALL)
        paper.board(grid, CLASSIC, (task.marks,))
        for line in rows(writing, [REST] * lines):
            paper.line(QLineF(line.bottomLeft(), line.bottomRight()), GREY, 2)


def _draw_table(paper: Paper, box: QRectF, *, filled: bool) -> None:
    side = min(box.width(), box.height())
    (_, *heads), *body = paper.table(centred(box, side), len(_FACES) + 1, len(_FACES) + 1)
    for face, head, (beside, *cells) in zip(_FACES, heads, body, strict=True):
        for place in (head, beside):
            paper.die(inset(place, place.width() * 0.17), face)
        for other, cell in zip(_FACES, cells, strict=True):
            if filled or (face, other) == (1, 1):
                paper.text(cell, str(face + other), cell.height() * 0.42, CENTRE)


def _draw_filled_table(paper: Paper, box: QRectF) -> None:
    table, text = columns(box, [box.height(), REST], 60)
    _draw_table(paper, table, filled=True)
    total = max(WAYS, key=WAYS.__getitem__)
    paper.text(
        text, tr("The total {total} comes most often: in %n of the 36 rolls.", "", WAYS[total]).format(total=total)
    )


def _draw_rolls(task: WinningRolls, paper: Paper, box: QRectF) -> None:
    first, table, often, second, lower = rows(box, [70, Share(1.75), 110, 160, REST], 24)
    paper.text(first, tr("1. Two dice can land in 36 ways. Write each total in its box."), bold=True)
    _draw_table(paper, table, filled=False)
    paper.blank(often, tr("Which total comes most often?"))
    step = tr("2. This is your grid. Which totals let you finish a row or a column? Colour their boxes in the table.")
    paper.text(second, step, TEXT, bold=True)
    grid, questions = columns(lower, [520, REST], 70)
    paper.board(grid, CLASSIC, (task.marks,))
    note, totals, count, _ = rows(questions, [130, 170, 170, REST])
    paper.text(note, tr("You may cross out any numbers that add up to the total."), TEXT, TOP)
    paper.blank(totals, tr("Totals that win"))
    paper.blank(count, tr("How many of the 36 rolls win?"))
