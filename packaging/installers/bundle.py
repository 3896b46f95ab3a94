"""The PyInstaller bundle, and the archives that hold it as it is."""

import os
import platform
import shutil
import sys
from functools import cache
from pathlib import Path

from installers.project import BUILD, DIST, PACKAGING, STEM, announce, fresh, run
from tictacdice import APP_NAME


@cache
def bundle() -> Path:
    announce("Bundling Python, Qt and the app")
    output = fresh(BUILD / "bundle")
    options = ("--noconfirm", "--clean", "--log-level=WARN", f"--distpath={output}", f"--workpath={BUILD / 'work'}")
    # Modules would otherwise be inflated at every start. The installers are compressed as a whole anyway.
    os.environ["PYINSTALLER_ZLIB_COMPRESSION_LEVEL"] = "0"
    run(sys.executable, "-m", "PyInstaller", *options, PACKAGING / f"{APP_NAME}.spec")
    if sys.platform == "linux":
        _tidy(output / APP_NAME / "_internal")
    return output / APP_NAME


def _tidy(internal: Path) -> None:
    """A self-built Python carries debugging symbols, and searches the folder in which it was built."""
    for library in (*internal.glob("libpython*"), *internal.glob("python3*/lib-dynload/*.so")):
        run("strip", "--strip-unneeded", library)
        run("patchelf", "--remove-rpath", library)


def build_tarball() -> Path:
    archive = DIST / f"{STEM}-linux-{platform.machine()}.tar.xz"
    options = ("--owner=0", "--group=0", "--use-compress-program=xz -T0", f"--transform=s,^{APP_NAME},{STEM},S")
    folder = bundle().parent
    announce("Compressing the tarball")
    run("tar", "--create", f"--file={archive}", *options, APP_NAME, cwd=folder)
    return archive


def build_dmg() -> Path:
    image, folder = DIST / f"{STEM}-macos-{platform.machine()}.dmg", fresh(BUILD / "dmg")
    shutil.copytree(bundle().with_suffix(".app"), folder / f"{APP_NAME}.app", symlinks=True)
    (folder / "Applications").symlink_to("/Applications")
    announce("Compressing the disk image")
    run("hdiutil", "create", "-ov", "-format", "ULMO", "-volname", APP_NAME, "-srcfolder", folder, image)
    return image
