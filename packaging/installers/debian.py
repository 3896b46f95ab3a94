"""The `.deb`: the bundle without the libraries that apt can supply, and the desktop's files."""

import gzip
import hashlib
import shutil
from pathlib import Path

from installers.bundle import bundle
from installers.licences import SYSTEM_PREFIX
from installers.project import BUILD, DIST, PACKAGING, announce, fresh, run
from tictacdice import APP_NAME, __version__
from tictacdice.resources import resource

_SOURCES = PACKAGING / "linux"
# AppStream wants the file named after the identifier in it.
_METAINFO = f"local.{APP_NAME}.{APP_NAME}.metainfo.xml"
_PLACES = {
    f"{APP_NAME}.desktop": f"applications/{APP_NAME}.desktop",
    _METAINFO: f"metainfo/{_METAINFO}",
    "mime.xml": f"mime/packages/{APP_NAME}.xml",
    "copyright": f"doc/{APP_NAME}/copyright",
    "lintian-overrides": f"lintian/overrides/{APP_NAME}",
}


def build() -> Path:
    tree = fresh(BUILD / "deb" / "debian" / APP_NAME)
    program = tree / "usr" / "lib" / APP_NAME
    shutil.copytree(bundle(), program, symlinks=True)
    announce("Working out what the .deb depends on")
    _drop_system_libraries(program / "_internal")
    _add_desktop_files(tree / "usr")
    architecture = run("dpkg", "--print-architecture").strip()
    files = sorted(file for file in tree.rglob("*") if file.is_file() and not file.is_symlink())
    control = (
        (_SOURCES / "control")
        .read_text(encoding="utf-8")
        .format(
            version=__version__,
            architecture=architecture,
            size=sum(file.stat().st_size for file in files) // 1024,
            depends=_depends(files),
        )
    )
    sums = "".join(f"{hashlib.md5(file.read_bytes()).hexdigest()}  {file.relative_to(tree)}\n" for file in files)
    _put(tree / "DEBIAN" / "control", control.encode())
    _put(tree / "DEBIAN" / "md5sums", sums.encode())
    for path in (tree, *tree.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == program / APP_NAME else 0o644)
    package = DIST / f"{APP_NAME}_{__version__}_{architecture}.deb"
    announce("Compressing the .deb")
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, package)
    return package


def _put(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


def _drop_system_libraries(internal: Path) -> None:
    """Each one's licence names the Debian package that it came from."""
    for licence in (internal / APP_NAME / "_resources" / "licences").glob(f"{SYSTEM_PREFIX}*"):
        for listed in run("dpkg", "--listfiles", licence.stem.removeprefix(SYSTEM_PREFIX)).splitlines():
            if ".so" in listed:
                (internal / Path(listed).name).unlink(missing_ok=True)
        licence.unlink()


def _add_desktop_files(usr: Path) -> None:
    share = usr / "share"
    for source, place in _PLACES.items():
        _put(share / place, (_SOURCES / source).read_bytes())
    _put(
        share / "man" / "man6" / f"{APP_NAME}.6.gz",
        gzip.compress((_SOURCES / f"{APP_NAME}.6").read_bytes(), 9, mtime=0),
    )
    for icon in resource("icons").iterdir():
        size = icon.stem.rpartition("-")[2]
        folder = "scalable" if icon.suffix == ".svg" else f"{size}x{size}"
        _put(share / "icons" / "hicolor" / folder / "apps" / f"{APP_NAME}{icon.suffix}", icon.read_bytes())
    (usr / "bin").mkdir()
    (usr / "bin" / APP_NAME).symlink_to(Path("..", "lib", APP_NAME, APP_NAME))


def _depends(files: list[Path]) -> str:
    """What the binaries link to outside the bundle. dpkg-shlibdeps expects a source package around them."""
    source = BUILD / "deb"
    _put(source / "debian" / "control", f"Source: {APP_NAME}\n\nPackage: {APP_NAME}\nArchitecture: any\n".encode())
    (source / "debian" / APP_NAME / "DEBIAN").mkdir()
    binaries = [file for file in files if file.read_bytes().startswith(b"\x7fELF")]
    private = (f"-l{folder}" for folder in {file.parent for file in binaries})
    found = run("dpkg-shlibdeps", "-O", "--warnings=0", "--ignore-missing-info", *private, *binaries, cwd=source)
    return found.strip().removeprefix("shlibs:Depends=")
