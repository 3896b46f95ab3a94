import pytest

from tests.support.archives import opened
from tictacdice.model.messages.notices import Notices


@pytest.fixture
def notices(app):
    return Notices()


@pytest.fixture
def archive(paths, notices):
    with opened(paths, notices) as archive:
        yield archive
