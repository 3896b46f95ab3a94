from contextlib import closing

import pytest

from tictacdice.model.messages.notices import Notices
from tictacdice.model.storage.archive import Archive


@pytest.fixture
def notices(app):
    return Notices()


@pytest.fixture
def archive(paths, notices):
    with closing(Archive(paths.database, notices)) as archive:
        yield archive
