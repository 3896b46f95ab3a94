"""Turns what was asked for into pages, and those into a PDF or a preview. All of it runs on the worker."""

from collections.abc import Callable, Iterator
from datetime import date
from enum import StrEnum, auto
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random

from msgspec import Struct
from PySide6.QtCore import QLocale, QMarginsF, QRectF, QSizeF
from PySide6.QtGui import QColor, QImage, QPageSize, QPainter, QPdfWriter

from tictacdice import APP_NAME
from tictacdice.engine.ideas import Idea
from tictacdice.model.storage.save_file import saving
from tictacdice.ui.pages.printing import worksheets
from tictacdice.ui.pages.printing.paper import WHITE, Paper
from tictacdice.ui.pages.printing.sheet import Draw, Sheet, answer_pages, sheet_page
from tictacdice.ui.pages.printing.table_kit import table_kits
from tictacdice.ui.widgets.boxes import inset

MOST_COPIES = 40
_DOTS_PER_INCH = 254
_MARGIN = 140
_FINDING_SHARE = 0.5
_LETTER_COUNTRIES = {"US", "CA", "MX", "PR", "BZ", "CL", "CO", "CR", "GT", "NI", "PA", "PH", "SV", "VE"}


class Kind(StrEnum):
    KIT = auto()
    PUZZLES = auto()
    WAYS = auto()
    ROLLS = auto()


class Order(Struct, frozen=True):
    seed: str
    kind: Kind = Kind.KIT
    game: str = "dice"
    grade: int = 0
    idea: Idea | None = None
    day: date | None = None
    """For that day's five, in place of other puzzles."""
    copies: int = 1
    alike: bool = True

    def sheets(self) -> Iterator[Sheet]:
        match self.kind:
            case Kind.KIT:
                return table_kits(self.game, self.seed)
            case Kind.PUZZLES if self.day:
                return worksheets.daily_five(self.day)
            case Kind.PUZZLES:
                return worksheets.puzzles(self.game, self.seed, self.grade, self.idea)
            case Kind.WAYS:
                return worksheets.every_way(self.seed, self.grade)
            case Kind.ROLLS:
                return worksheets.thirty_six_rolls(self.seed)


def page_size() -> QPageSize:
    """By the system's region, whatever the window's language."""
    letter = QLocale.territoryToCode(QLocale.system().territory()) in _LETTER_COUNTRIES
    return QPageSize(QPageSize.PageSizeId.Letter if letter else QPageSize.PageSizeId.A4)


def save_pdf(order: Order, path: Path, report: Callable[[float], object]) -> int:
    """Returns the number of pages. Raises `OSError`."""
    title, pages = _pages(order, lambda done: report(_FINDING_SHARE * done))
    with saving(path) as file:
        writer = QPdfWriter(file)
        writer.setResolution(_DOTS_PER_INCH)
        writer.setPageSize(page_size())
        writer.setPageMargins(QMarginsF())
        writer.setTitle(title)
        writer.setCreator(APP_NAME)
        with QPainter(writer) as painter:
            for number, draw in enumerate(pages):
                report(_FINDING_SHARE + (1 - _FINDING_SHARE) * number / len(pages))
                if number:
                    writer.newPage()
                draw(Paper(painter), _inside_margins())
    return len(pages)


def preview(order: Order, height: int) -> list[QImage]:
    """Of the first copy, and its answers."""
    images, scale = [], height / _whole_page().height()
    for draw in _pages(order, lambda done: None, copies=1)[1]:
        images.append(QImage((_whole_page() * scale).toSize(), QImage.Format.Format_RGB32))
        images[-1].fill(QColor(WHITE))
        with QPainter(images[-1]) as painter:
            painter.scale(scale, scale)
            draw(Paper(painter), _inside_margins())
    return images


def _pages(order: Order, report: Callable[[float], object], copies: int = 0) -> tuple[str, list[Draw]]:
    copies, sheets = copies or order.copies, {}
    different = 1 if order.alike or order.day else copies
    # The first part tells this printing from any other that lies on the same desk.
    printing = Random(repr((order.seed, order.kind, order.game, order.grade, order.idea, order.day))).randint(100, 999)
    for number, sheet in enumerate(islice(order.sheets(), different), 1):
        sheets[f"{printing}-{number}"] = sheet
        report(number / different)
    pages: list[Draw] = [partial(sheet_page, sheet, number) for number, sheet in sheets.items()]
    return sheet.title, pages * (copies // different) + answer_pages(sheets, _inside_margins())


def _whole_page() -> QSizeF:
    return page_size().size(QPageSize.Unit.Millimeter) * 10


def _inside_margins() -> QRectF:
    return inset(QRectF(0, 0, _whole_page().width(), _whole_page().height()), _MARGIN)
