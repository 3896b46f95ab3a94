"""Turns what was asked for into pages, and draws those for a printer, a PDF or a preview."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random

from msgspec import Struct
from PySide6.QtCore import QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPagedPaintDevice, QPageSize, QPainter, QPdfWriter

from tictacdice import APP_NAME
from tictacdice.model.storage.save_file import saving
from tictacdice.ui.pages.printing.paper import WHITE, Paper
from tictacdice.ui.pages.printing.registry import SHEET_KINDS, Order
from tictacdice.ui.pages.printing.sheet import Draw, answer_pages, sheet_page
from tictacdice.ui.widgets.boxes import centred, inset

MOST_COPIES = 40
Report = Callable[[float], object]
"""Is told the share that is done."""
_DOTS_PER_INCH = 254
_MARGIN = 140
# The sheets are laid out for anything between A4 and Letter. On other paper they are scaled.
_LEAST_PAGE, _LARGEST_PAGE = QSizeF(2100, 2794), QSizeF(2159, 2970)
_FINDING_SHARE = 0.5


class Document(Struct, frozen=True):
    title: str
    pages: list[Draw | None]
    """None is a blank back."""
    box: QRectF
    """Where they draw."""
    whole: QSizeF
    """The paper, in the same units."""

    @classmethod
    def of(cls, order: Order, paper: QSizeF, report: Report, *, two_sided: bool) -> "Document":
        """If it is `two_sided`, each sheet gets a leaf to itself. So do the answers, should it all be printed twice."""
        whole = paper.scaled(_LEAST_PAGE, Qt.AspectRatioMode.KeepAspectRatioByExpanding)
        used = whole.boundedTo(_LARGEST_PAGE)
        box = inset(centred(QRectF(0, 0, whole.width(), whole.height()), used.width(), used.height()), _MARGIN)
        different, sheets = 1 if order.alike else order.copies, {}
        # The first part tells this printing from any other that lies on the same desk.
        chosen = order.seed, order.kind, order.game, order.grade, order.idea, order.day
        printing = Random(repr(chosen)).randint(100, 999)
        for number, sheet in enumerate(islice(SHEET_KINDS[order.kind].sheets(order), different), 1):
            sheets[f"{printing}-{number}"] = sheet
            report(_FINDING_SHARE * number / different)
        handouts: list[list[Draw]] = [[partial(sheet_page, sheet, number)] for number, sheet in sheets.items()]
        pages: list[Draw | None] = []
        for handout in [*handouts * (order.copies // different), answer_pages(sheets, box)]:
            pages += [*handout, None] if two_sided and len(handout) % 2 else handout
        return cls(sheet.title, pages, box, whole)

    def draw_on(self, device: QPagedPaintDevice, report: Report) -> int:
        """The device must have no margins. Returns the number of pages with something on them, or 0 if it refused."""
        painter = QPainter()
        if not painter.begin(device):
            return 0
        with painter:
            scale = device.pageLayout().fullRectPixels(device.logicalDpiX()).width() / self.whole.width()
            painter.scale(scale, scale)
            for number, draw in enumerate(self.pages):
                report(_FINDING_SHARE + (1 - _FINDING_SHARE) * number / len(self.pages))
                if number:
                    device.newPage()
                if draw:
                    draw(Paper(painter), self.box)
        return sum(map(bool, self.pages))


def save_pdf(order: Order, path: Path, size: QPageSize, report: Report, *, two_sided: bool = True) -> int:
    """Returns the number of pages, blank backs aside. Raises `OSError`."""
    document = Document.of(order, size.size(QPageSize.Unit.Millimeter), report, two_sided=two_sided)
    with saving(path) as file:
        writer = QPdfWriter(file)
        writer.setResolution(_DOTS_PER_INCH)
        writer.setPageSize(size)
        writer.setPageMargins(QMarginsF())
        writer.setTitle(document.title)
        writer.setCreator(APP_NAME)
        return document.draw_on(writer, report)


def preview(order: Order, size: QPageSize, height: int) -> list[QImage]:
    document = Document.of(order, size.size(QPageSize.Unit.Millimeter), float, two_sided=False)
    images, scale = [], height / document.whole.height()
    for draw in filter(None, document.pages):
        images.append(QImage((document.whole * scale).toSize(), QImage.Format.Format_RGB32))
        images[-1].fill(QColor(WHITE))
        with QPainter(images[-1]) as painter:
            painter.scale(scale, scale)
            draw(Paper(painter), document.box)
    return images
