"""What the print process tells the window, as one line of JSON each."""

import sys

import msgspec
from msgspec import Struct


class PrinterFound(Struct, frozen=True, tag=True):
    paper_mm: tuple[float, float]


class DialogShown(Struct, frozen=True, tag=True):
    pass


class DialogAccepted(Struct, frozen=True, tag=True):
    pass


class PrintingCancelled(Struct, frozen=True, tag=True):
    pass


class PagesSent(Struct, frozen=True, tag=True):
    pages: int
    printer: str


class PrintingFailed(Struct, frozen=True, tag=True):
    sentence: str


PrintNews = PrinterFound | DialogShown | DialogAccepted | PrintingCancelled | PagesSent | PrintingFailed


def tell(news: PrintNews) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(news) + b"\n")
    sys.stdout.buffer.flush()
