import shutil
import subprocess
import sys

import pytest

from tests.support.matches import ROOT

PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
OFFLINE = ("--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir")


def resources_in(folder):
    return {file.relative_to(folder) for file in folder.rglob("*") if file.is_file()}


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_it_plays_outside_the_checkout(screen, paths, tmp_path, monkeypatch, source):
    copy, site = tmp_path / "copy", tmp_path / "site"
    for folder in ("tictacdice", "resources"):
        shutil.copytree(ROOT / folder, copy / folder)
    for name in ("pyproject.toml", "README.md", ".gitignore", ".gitattributes"):
        shutil.copy(ROOT / name, copy)
    if source == "wheel":
        screen.run(*PIP, "wheel", *OFFLINE, "--wheel-dir", tmp_path, copy)
        (target,) = tmp_path.glob("*.whl")
    else:
        for words in ("init -q", "add .", "-c user.name=test -c user.email=test commit -qm copy"):
            subprocess.run(["git", *words.split()], cwd=copy, check=True)
        target = f"git+{copy.as_uri()}"
    screen.run(*PIP, "install", *OFFLINE, "--target", site, target)
    shutil.rmtree(copy, ignore_errors=True)
    assert resources_in(site / "tictacdice" / "_resources") == resources_in(ROOT / "resources")

    monkeypatch.setenv("PYTHONPATH", str(site))
    screen.open(
        site / "bin" / "tictacdice",
        "--game",
        "tactician",
        "--opponent",
        "perfect",
        "--speed",
        "instant",
        cwd=site.parent,
    )
    assert not screen.play(paths).record.assisted
    screen.press("F1")
    screen.quit()
