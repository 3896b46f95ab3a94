"""Places and facts that every installer needs."""

import shutil
import subprocess
import tomllib
from pathlib import Path

from tictacdice import APP_NAME, __version__

PACKAGING = Path(__file__).resolve().parents[1]
ROOT = PACKAGING.parent
BUILD = ROOT / "build"
DIST = ROOT / "dist"
STEM = f"{APP_NAME}-{__version__}"
# What the Qt frameworks declare, though their wheel is tagged for 14.0.
OLDEST_MACOS = "14.4"
REQUIREMENTS: list[str] = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"][
    "dependencies"
]


def announce(step: str) -> None:
    """The tools are kept quiet, and some take a minute."""
    print(f"{step}...", flush=True)


def run(*command: object, cwd: Path = ROOT) -> str:
    try:
        return subprocess.check_output([str(word) for word in command], cwd=cwd, text=True)
    except subprocess.CalledProcessError as error:
        raise SystemExit(f"{error.output}The build stopped, because this failed: {' '.join(error.cmd)}") from None


def fresh(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def app_modules() -> list[str]:
    """All of them, so that a bundle lacks none, however late it is imported."""
    files = (file.relative_to(ROOT).with_suffix("") for file in (ROOT / APP_NAME).rglob("*.py"))
    return sorted(".".join(file.parts).removesuffix(".__init__") for file in files if file.name != "__main__")
