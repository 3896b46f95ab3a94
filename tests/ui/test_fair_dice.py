import hashlib
import shutil
import subprocess

import pytest
from PySide6.QtWidgets import QApplication

from tests.support.matches import played
from tictacdice.model.storage.rows import Entry
from tictacdice.ui.destinations import Review

SEEDS = ["demo", "it's 100% <i>$HOME</i>", "a\x1b[201~\x15b\n", "Bonjour\xa0!", "-v x\\n\0李7"]


def unfolded(game):
    game.menu("Are the dice")
    if not game.page.unfolded.isChecked():
        game.click(game.page.unfolded)
    return [line for line in game.page.lines if line.isVisible()]


def test_a_plain_answer_comes_first_and_the_seed_only_after_the_match(launch):
    game = launch(game="tactician", seed="demo")
    game.menu("Are the dice")
    assert game.page.answer.text().startswith("Yes.")
    assert not game.page.details.isVisible()
    assert [line.field.text() for line in unfolded(game)] == [hashlib.sha256(b"demo").hexdigest()]
    assert not game.page.table.isVisible()


@pytest.mark.skipif(not shutil.which("sha256sum"), reason="needs a Unix shell")
@pytest.mark.parametrize("seed", SEEDS, ids=ascii)
def test_each_line_is_copied_as_printable_ascii_and_checks_the_dice(launch, seed):
    game, match, copied = launch(), played("tactician-3x3", seed), []
    game.window.navigator.go(Review(Entry(match)))
    for line in unfolded(game):
        game.click(line.copy)
        copied.append(QApplication.clipboard().text())
        assert copied[-1] == line.field.text()
    assert all(text.isascii() and text.isprintable() for text in copied)
    digest = hashlib.sha256(seed.encode()).hexdigest()
    for shell in ("sh", "bash"):
        said = subprocess.check_output([shell, "-c", "\n".join(copied[2:])], text=True).split()
        assert [copied[0], *said] == [digest, digest, "-", str(match.turns[0].roll[0])]
    assert game.page.table.model().rowCount() == len(match.turns)
