"""A pytest plug-in: a test fails if it, or a Python that it starts, tries to reach beyond the loopback."""

import os
import sys
import tempfile
from pathlib import Path

import pytest

from tests.support.guard import sitecustomize as guard

_NOTES = pytest.StashKey[Path]()


def pytest_configure(config):
    descriptor, name = tempfile.mkstemp(prefix="tictacdice-escapes-")
    os.close(descriptor)
    config.stash[_NOTES] = Path(name)
    os.environ[guard.NOTES] = name
    folders = [str(Path(guard.__file__).parent), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, folders))
    sys.addaudithook(guard.check)


def take_escapes(config):
    escapes = config.stash[_NOTES].read_text(encoding="utf-8")
    if escapes:
        config.stash[_NOTES].write_text("")
    return escapes


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item):
    result = yield
    if escapes := take_escapes(item.config):
        pytest.fail(f"This test tried to leave the loopback:\n{escapes}", pytrace=False)
    return result


def pytest_sessionfinish(session):
    if escapes := take_escapes(session.config):
        print(f"\nSomething tried to leave the loopback:\n{escapes}", file=sys.stderr)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


def pytest_unconfigure(config):
    config.stash[_NOTES].unlink(missing_ok=True)
