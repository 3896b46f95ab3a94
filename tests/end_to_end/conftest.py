import shutil

import pytest

from tests.support.desktop import desktop


@pytest.fixture
def screen(paths):
    if not shutil.which("Xvfb"):
        pytest.skip("needs Xvfb")
    paths.settings.parent.mkdir()
    paths.settings.write_text('{"muted": true}')
    with desktop() as screen:
        yield screen
    assert not paths.log.exists()
