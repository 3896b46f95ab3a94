"""What every sheet has: a heading with a line for a name, and answers that its number leads to."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QLineF, QRectF

from tictacdice.model.messages.translation import tr
from tictacdice.ui.pages.printing.paper import GREY, SMALL, TEXT, TITLE, TOP, Paper, size_of
from tictacdice.ui.widgets.boxes import REST, Share, columns, inset, rows
from tictacdice.ui.widgets.text import CENTRE, RIGHT, unmirrored
from tictacdice.ui.words.titles import joined

Draw = Callable[[Paper, QRectF], None]
_HEADING, _GAP = 130, 36


class Sheet(Struct, frozen=True):
    title: str
    draw: Draw
    task: str = ""
    answers: Sequence[str] = ()
    key: Draw | None = None
    """An answer that all the sheets share."""


def sheet_page(sheet: Sheet, number: str, paper: Paper, box: QRectF) -> None:
    task_height = size_of(sheet.task, box.width()).height() if sheet.task else 0
    heading, task, body, foot = rows(box, [_HEADING, task_height, REST, 36], 24)
    title, name = columns(heading, [Share(1.6), Share(1)], 40)
    paper.text(title, sheet.title, TITLE, bold=True)
    paper.blank(name, tr("Name", "on a worksheet, before a line to write on"))
    paper.text(task, sheet.task, TEXT, TOP)
    sheet.draw(paper, body)
    paper.text(foot, _numbered(number), SMALL, RIGHT)


def six_boxes(paper: Paper, box: QRectF) -> Iterator[QRectF]:
    """Numbered, in reading order. Each gives the room beside its number."""
    places = (place for line in rows(box, [REST] * 3, 30) for place in columns(line, [REST] * 2, 30))
    for number, place in enumerate(places, 1):
        paper.frame(place, GREY, 2, 24)
        badge, inside = columns(inset(place, 24), [54, REST], 14)
        paper.text(QRectF(badge.x(), badge.y(), 54, 54), str(number), 46, CENTRE, bold=True)
        yield inside


def answer_pages(sheets: dict[str, Sheet], box: QRectF) -> list[Draw]:
    """As many sheets' answers to a page as fit. `sheets` go by their numbers."""
    first = next(iter(sheets.values()))
    pages: list[list[tuple[float, Draw]]] = []
    blocks = [(760.0, first.key)] if first.key else []
    for number, sheet in sheets.items():
        heights = [size_of(answer, box.width(), SMALL).height() + 8 for answer in sheet.answers]
        blocks += [(70 + sum(heights), partial(_answers, number, sheet.answers, heights))] if heights else []
    for block in blocks:
        if not pages or sum(height + _GAP for height, _ in (*pages[-1], block)) > box.height() - _HEADING:
            pages.append([])
        pages[-1].append(block)
    return [partial(_answer_page, first.title, page) for page in pages]


def _numbered(number: str) -> str:
    return tr("Sheet {number}", "a worksheet").format(number=unmirrored(number))


def _answer_page(title: str, blocks: list[tuple[float, Draw]], paper: Paper, box: QRectF) -> None:
    heading, *places, _ = rows(box, [_HEADING - _GAP, *(height for height, _ in blocks), REST], _GAP)
    paper.text(heading, joined(tr("Answers", "to a worksheet"), title), TITLE, bold=True)
    for (_, draw), place in zip(blocks, places, strict=True):
        draw(paper, place)


def _answers(number: str, answers: Sequence[str], heights: list[float], paper: Paper, box: QRectF) -> None:
    paper.line(QLineF(box.topLeft(), box.topRight()), GREY, 2)
    heading, *places = rows(box, [70, *heights])
    paper.text(heading, _numbered(number), bold=True)
    for answer, place in zip(answers, places, strict=True):
        paper.text(place, answer, SMALL, TOP)
