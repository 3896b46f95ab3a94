import subprocess

import pytest

from tests.support.desktop import CHECKOUT
from tests.support.printers import CUPSD, print_a_kit, print_server

pytestmark = pytest.mark.skipif(not CUPSD, reason="needs CUPS")


def test_enter_prints_on_the_printer_s_paper_with_blank_backs_only_if_it_prints_both_sides(screen, monkeypatch):
    with print_server() as server:
        monkeypatch.setenv("CUPS_SERVER", server.address)
        screen.open(*CHECKOUT)
        for paper, duplex, size, pages in (
            ("Legal", "DuplexNoTumble", "612 x 1008", 2),
            ("A4", "None", "595 x 842", 1),
        ):
            server.add_printer("Option1=True", f"Duplex={duplex}", f"PageSize={paper}")
            job = print_a_kit(screen, server)
            assert size in subprocess.check_output(["pdfinfo", job], text=True)
            text = subprocess.check_output(["pdftotext", job, "-"], text=True)
            assert (text.count("\f"), text.count("Score sheet")) == (pages, 1)
            screen.press("ctrl+1")
        screen.quit()
