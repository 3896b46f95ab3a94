"""All that two people need to play a match on paper."""

from collections.abc import Iterator
from functools import partial
from itertools import count

from PySide6.QtCore import QRectF

from tictacdice.engine.registry import GAMES
from tictacdice.engine.rules import Rules
from tictacdice.model.messages.translation import tr
from tictacdice.ui.games.registry import titles_of
from tictacdice.ui.pages.printing.paper import GREY, SMALL, TEXT, TOP, Paper, size_of
from tictacdice.ui.pages.printing.sheet import Sheet
from tictacdice.ui.pages.printing.short_rules import short_rules
from tictacdice.ui.widgets.boxes import REST, Share, centred, columns, inset, rows
from tictacdice.ui.widgets.text import CENTRE

_GAMES_ON_ONE_BOARD = 5
_DIE = 62
_BETWEEN_GRIDS = 80


def table_kits(game: str, seed: str) -> Iterator[Sheet]:
    for copy in count():
        rules = GAMES[game].rules
        yield Sheet(titles_of(game).full, partial(_draw, rules.arranged(rules.deal(f"{seed}:{copy}"))))


def _draw(rules: Rules, paper: Paper, box: QRectF) -> None:
    how, boards, score = rows(box, [720 if rules.shared_board else 560, REST, 260], 36)
    _draw_rules(rules, paper, how)
    (_draw_shared_board if rules.shared_board else _draw_rounds)(rules, paper, boards)
    _draw_score(rules, paper, score)


def _draw_rules(rules: Rules, paper: Paper, box: QRectF) -> None:
    paper.frame(box, GREY, 2, 24)
    text, picture = columns(inset(box, 36, 28), [REST, 360], 40)
    lines, size = short_rules(rules), TEXT + 3

    def heights() -> list[float]:
        return [_DIE + 10 if faces else size_of(line, text.width(), size).height() + size / 2 for faces, line in lines]

    while sum(heights()) > text.height():
        size -= 1
    for (faces, line), place in zip(lines, rows(text, [*heights(), REST]), strict=False):
        dice, words = columns(place, [4 * _DIE, REST]) if faces else (place, place)
        paper.dice(centred(dice, dice.width(), _DIE), faces)
        paper.text(words, line, size, *(() if faces else (TOP,)))
    board, caption = rows(picture, [REST, 90], 10)
    row = sum(1 << cell for cell in rules.layout[1])
    others = (1 << rules.layout[0][0]) | (1 << rules.layout[-1][-1])
    paper.board(board, rules, (row, others) if rules.shared_board else (row | others,))
    paper.text(caption, tr("A full line wins.", "under a picture of a board"), SMALL, CENTRE)


def _draw_rounds(rules: Rules, paper: Paper, box: QRectF) -> None:
    """A column for each round. Where there are penalties, it ends in room for the loser to add up."""

    def by_round(line: QRectF) -> list[QRectF]:
        return columns(line, [REST] * rules.rounds, _BETWEEN_GRIDS)

    height = by_round(box)[0].width() * len(rules.layout) / len(rules.layout[0])
    name = REST if rules.deals_grid else 90
    first, headings, upper, second, lower, adding = rows(box, [70, 50, height, name, height, REST], 12)
    for label, line in ((tr("First player"), first), (tr("Second player"), rows(second, [REST, 70])[1])):
        paper.blank(columns(line, [REST, REST])[0], label)
    for number, place in enumerate(by_round(headings), 1):
        paper.text(place, tr("Round {round}").format(round=number), SMALL, CENTRE)
    for place in (*by_round(upper), *by_round(lower)):
        paper.board(place, rules)
    for place in () if rules.deals_grid else by_round(adding.adjusted(0, 16, 0, 0)):
        paper.frame(place, GREY, 2, 16)
        paper.text(rows(inset(place, 12, 10), [40, REST])[0], tr("Add up here"), SMALL, TOP, ink=GREY)


def _draw_shared_board(rules: Rules, paper: Paper, box: QRectF) -> None:
    board, side = columns(box, [REST, 440], 50)
    paper.board(board, rules)
    note, *small = rows(side, [230, REST, REST], 40)
    paper.text(note, tr("Use two kinds of markers on the large board, or a pencil and an eraser."), SMALL, TOP)
    for place in small:
        paper.board(place, rules)


def _draw_score(rules: Rules, paper: Paper, box: QRectF) -> None:
    numbers = range(1, (_GAMES_ON_ONE_BOARD if rules.rounds == 1 else rules.rounds) + 1)
    heading = tr("Match {round}", "the first match, the second and so on") if rules.rounds == 1 else tr("Round {round}")
    counts_wins = rules.rounds == 1 or rules.deals_grid
    last = tr("Wins", "a column of a score sheet") if counts_wins else tr("Sum", "of the penalties, on a score sheet")
    titles = [tr("Score sheet"), *(heading.format(round=number) for number in numbers), last]
    people = ("X", "O") if rules.shared_board else (tr("First player"), tr("Second player"))
    for line, texts in zip(rows(box, [80, REST, REST]), (titles, people[:1], people[1:]), strict=True):
        cells = columns(line, [Share(2), *[REST] * (len(titles) - 1)])
        for cell in cells:
            paper.frame(cell, width=2)
        for cell, text in zip(cells, texts, strict=False):
            paper.text(inset(cell, 14, 4), text, SMALL, *(() if cell is cells[0] else (CENTRE,)), bold=texts is titles)
    paper.frame(box, width=5, radius=8)
