# The folder bundle for Linux and macOS. Run it through `python3 dev.py package`.
import sys
from pathlib import Path

from installers import contents, icons
from installers.project import BUILD, OLDEST_MACOS, ROOT, app_modules
from tictacdice import APP_NAME, __version__

analysis = Analysis(
    [str(Path(SPECPATH, "launch.py"))],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "resources"), "tictacdice/_resources")],
    hiddenimports=[*app_modules(), "_cffi_backend"],
    excludes=contents.UNUSED_MODULES,
)
binaries, datas = contents.prune(analysis.binaries, analysis.datas)
datas += contents.licence_entries(binaries)
scripts = [script for script in analysis.scripts if sys.platform == "darwin" or not script[0].startswith("pyi_rth_")]

program = EXE(PYZ(analysis.pure), scripts, exclude_binaries=True, name=APP_NAME, console=sys.platform != "darwin")
folder = COLLECT(program, binaries, datas, name=APP_NAME)

if sys.platform == "darwin":
    file_types = [
        (f"{APP_NAME}.record", "Match record", "ttdice", "public.json"),
        (f"{APP_NAME}.backup", "Backup", "ttbackup", "public.data"),
    ]
    BUNDLE(
        folder,
        name=f"{APP_NAME}.app",
        icon=str(icons.write_icns(BUILD / f"{APP_NAME}.icns")),
        bundle_identifier=APP_NAME,
        version=__version__,
        info_plist={
            "LSMinimumSystemVersion": OLDEST_MACOS,
            "LSApplicationCategoryType": "public.app-category.dice-games",
            "NSHighResolutionCapable": True,
            "NSLocalNetworkUsageDescription": "To play a friend through a relay on your own network.",
            "CFBundleDocumentTypes": [
                {"CFBundleTypeName": name, "CFBundleTypeRole": "Viewer", "LSItemContentTypes": [identifier]}
                for identifier, name, _, _ in file_types
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": identifier,
                    "UTTypeConformsTo": [kind],
                    "UTTypeTagSpecification": {"public.filename-extension": [extension]},
                }
                for identifier, _, extension, kind in file_types
            ],
        },
    )
