"""The automatic copies, and the question of a restore."""

from tests.support.databases import sql
from tictacdice.model.storage.copies import CopyKind, make_copy
from tictacdice.ui.destinations import To


def tour_restore(game):
    paths = game.session.paths
    make_copy(paths)
    renamed = make_copy(paths, CopyKind.BEFORE_DELETING)
    sql(renamed.paths, "UPDATE players SET name = name || ' 2'")
    game.window.navigator.go(To.RESTORE)
    yield "the automatic copies"
    game.page.restore.click()
    game.wait(lambda: hasattr(game.page, "answers"))
    game.activate()
    yield "who is who"
    game.page.cancel.click()
