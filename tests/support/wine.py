"""Wine 10 in a Debian 13 of its own, since Debian 12's Wine 8 cannot load Qt."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

from installers.portable_executables import exports_of
from tests.support.installers import CACHE, run
from tictacdice.model.storage.paths import Paths

SYSTEM, STAND_INS = CACHE / "wine", CACHE / "stand-ins"
USER = "Zoë Иванова"
_NOBODY = 65534
_PACKAGES = ("wine", "wine64", "wine32:i386", "fonts-dejavu-core")
_ICU = 78
_COLOUR_FUNCTIONS = ("WcsCreateIccProfile", "CloseColorProfile", "GetColorProfileFromHandle", "OpenColorProfileW")
# The mounts are private, so they end with the command.
_MOUNT = f'mount -t proc proc {SYSTEM}/proc && mount --rbind /dev {SYSTEM}/dev && exec chroot "$@"'
_ENTER = ("unshare", "--mount", "sh", "-c", _MOUNT, "sh")


def make_once(folder, make):
    """A folder without the mark was interrupted, and is made afresh."""
    if not (folder / "complete").exists():
        run("rm", "--recursive", "--force", "--one-file-system", folder)
        folder.mkdir(parents=True)
        make()
        (folder / "complete").touch()


def _make_system():
    mirrors = run("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian").split()
    assert mirrors, "apt knows no Debian mirror; on Debian, run `apt-get update`"
    run("unshare", "--mount", "debootstrap", "--variant=minbase", "trixie", SYSTEM, mirrors[0])
    apt = (*_ENTER, SYSTEM, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get")
    run(*_ENTER, SYSTEM, "dpkg", "--add-architecture", "i386")
    run(*apt, "update")
    run(*apt, "install", "--yes", "--no-install-recommends", *_PACKAGES)
    run(*apt, "clean")


def _make_stand_ins():
    """For parts of Windows 10 that Wine lacks: a C function that NumPy calls, and Qt's ICU and colour profiles."""
    with TemporaryDirectory() as name:
        work, channel = Path(name), ("--platform=win-64", "--channel=conda-forge", "--override-channels")
        run("micromamba", "create", "--yes", "--quiet", f"--prefix={work}/conda", *channel, "ucrt", f"icu={_ICU}")
        for library in ("ucrtbase.dll", f"icuuc{_ICU}.dll", f"icudt{_ICU}.dll"):
            shutil.copy(next(work.rglob(library)), STAND_INS)
        names, ending = sorted(map(bytes.decode, exports_of(STAND_INS / f"icuuc{_ICU}.dll"))), f"_{_ICU}"
        forwards = (f"{name.removesuffix(ending)}=icuuc{_ICU}.{name}\n" for name in names if name.endswith(ending))
        sources = {
            "icuuc.def": "EXPORTS\n" + "".join(forwards),
            "mscms.c": "".join(f"void *{name}(void) {{ return 0; }}\n" for name in _COLOUR_FUNCTIONS),
        }
        for file, text in sources.items():
            (work / file).write_text(text)
            library = (STAND_INS / file).with_suffix(".dll")
            run("x86_64-w64-mingw32-gcc", "-shared", "-nostdlib", "-Wl,-e,0", work / file, "-o", library)


class Windows:
    """One user's Windows, without root. Its paths are as Linux sees them."""

    def __init__(self, home, display):
        self.home, self._display = home, display
        self.drive = home / ".wine/drive_c"
        self.profile = self.drive / "users" / USER
        self.program = self.profile / "AppData/Local/Programs/tictacdice"
        self.data = self.profile / "AppData/Local/tictacdice"
        self.paths = Paths.within(self.data, self.data, self.data / "Logs")

    def make_data_folder(self):
        self.data.mkdir()
        self.paths.settings.touch()
        for path in (self.data, self.paths.settings):
            os.chown(path, _NOBODY, _NOBODY)

    def command(self, *words, debug="-all", through="wine"):
        words = [PureWindowsPath("C:/", w.relative_to(self.drive)) if isinstance(w, Path) else w for w in words]
        settings = {
            "HOME": f"/{self.home.relative_to(SYSTEM)}",
            "USER": USER,
            "LANG": "C.UTF-8",
            "PATH": "/usr/bin",
            "DISPLAY": self._display,
            "WINEDEBUG": debug,
            # Without the first two, Wine offers to download Mono and Gecko.
            "WINEDLLOVERRIDES": "mscoree,mshtml=;ucrtbase,mscms=n,b",
        }
        environment = ("env", "--ignore-environment", *(f"{name}={value}" for name, value in settings.items()))
        return (*_ENTER, f"--userspec={_NOBODY}:{_NOBODY}", SYSTEM, *environment, through, *words)

    def run(self, *command, **options):
        """Through a file, since the services that Wine starts would keep a pipe open."""
        with (self.home / "output").open("w+", errors="replace") as output:
            words = [*map(str, self.command(*command, **options))]
            status = subprocess.call(words, stdin=subprocess.DEVNULL, stdout=output, stderr=output, timeout=300)
            output.seek(0)
            text = output.read()
        assert status == 0, f"{command} ended with status {status}: {text}"
        return text

    def install(self, installer, *options):
        self.run(Path(shutil.copy(installer, self.profile / "Downloads")), "/S", *options)

    def wait_for_every_program(self):
        self.run("--wait", through="wineserver")

    def close_every_program(self):
        """Only this user's, which have a server of their own."""
        subprocess.call([*map(str, self.command("--kill", through="wineserver"))])
        self.wait_for_every_program()


@contextmanager
def windows_on(display):
    make_once(SYSTEM, _make_system)
    make_once(STAND_INS, _make_stand_ins)
    with TemporaryDirectory(dir=SYSTEM / "tmp") as home:
        os.chown(home, _NOBODY, _NOBODY)
        windows = Windows(Path(home), display)
        try:
            windows.run("wineboot", "--init")
            windows.wait_for_every_program()
            for library in STAND_INS.glob("*.dll"):
                shutil.copy(library, windows.drive / "windows/system32")
            yield windows
        finally:
            windows.close_every_program()
