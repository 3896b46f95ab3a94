"""The files in `dist/`, as `dev.py package` leaves them."""

import hashlib
import sys

import pytest

from tests.support.installers import DIST, built, run
from tictacdice import __version__

pytestmark = pytest.mark.installers


@pytest.mark.parametrize(
    ("pattern", "megabytes"), [("*.deb", 45), ("*linux*.tar.xz", 45), ("*.exe", 60), ("*.zip", 80)]
)
def test_size(pattern, megabytes):
    assert built(pattern).stat().st_size <= megabytes * 1e6


def test_checksums():
    sums = dict(line.split()[::-1] for line in (DIST / "SHA256SUMS").read_text().splitlines())
    assert sums == {file.name: hashlib.sha256(file.read_bytes()).hexdigest() for file in DIST.glob(f"*{__version__}*")}
    assert len(sums) == 6


@pytest.mark.parametrize("pattern", ["*.whl", "*.tar.gz"])
def test_pip_installs_it_with_its_dependencies(tmp_path, pattern):
    run(sys.executable, "-m", "venv", tmp_path / "env")
    run(tmp_path / "env/bin/pip", "install", "--quiet", built(pattern))
    assert "54.99%" in run(tmp_path / "env/bin/tictacdice", "analyze", "dice")
