"""What the project says of itself to other systems. These need no built installer."""

import re
import shutil
import subprocess
from pathlib import PurePath
from xml.etree import ElementTree

import pytest
from packaging.requirements import Requirement

from installers.contents import is_wanted_plugin
from installers.project import OLDEST_MACOS, PACKAGING, REQUIREMENTS, ROOT
from tictacdice.cli.arguments import SUBCOMMANDS
from tictacdice.engine.registry import GAMES

(METAINFO,) = PACKAGING.glob("linux/*.metainfo.xml")


def test_the_appstream_file_is_named_after_its_identifier():
    assert METAINFO.name == ElementTree.parse(METAINFO).findtext("id") + ".metainfo.xml"


@pytest.mark.skipif(not shutil.which("appstreamcli"), reason="needs AppStream's validator")
def test_appstream_misses_nothing_but_the_home_page_which_the_project_lacks():
    report = subprocess.run(["appstreamcli", "validate", "--no-net", METAINFO], capture_output=True, check=False).stdout
    assert b"Validation" in report
    assert set(re.findall(rb"^[EW]: \S+ (\S+)", report, re.MULTILINE)) <= {b"url-homepage-missing"}


def test_the_pyside_that_aborts_and_those_that_drop_windows_10_are_refused():
    parts = [Requirement(line) for line in REQUIREMENTS if line.startswith("PySide6")]
    assert [list(part.specifier.filter(["6.12.0", "6.12.1", "6.13.0"])) for part in parts] == [["6.12.1"]] * 2


@pytest.mark.parametrize(("python", "series"), [("3.11", "2.4"), ("3.14", "2.4"), ("3.15", "2.5")])
def test_each_python_gets_one_numpy_that_has_wheels_for_it(python, series):
    lines = (PACKAGING / "constraints.txt").read_text().splitlines()
    pins = [Requirement(line) for line in lines if line.startswith("numpy")]
    (pin,) = (pin for pin in pins if pin.marker.evaluate({"python_version": python}))
    assert str(pin.specifier).startswith(f"=={series}.")


def test_the_docs_name_the_macs_chip_and_oldest_system():
    rows = [line for line in (ROOT / "docs/installing.md").read_text("utf-8").splitlines() if "| `.dmg` |" in line]
    assert f"macOS {OLDEST_MACOS}" in rows[0]
    assert "Apple silicon" in rows[0]


def test_the_bundles_keep_the_plug_in_that_reaches_fcitx():
    assert is_wanted_plugin(PurePath("platforminputcontexts/libibusplatforminputcontextplugin.so"))


def test_the_man_page_names_what_the_help_does_and_no_other_option(cli):
    commands = [[], *([name] for name in SUBCOMMANDS), *(["analyze", game] for game in GAMES)]
    helped = " ".join(cli(*command, "--help")[1] for command in commands)
    page = (PACKAGING / "linux/tictacdice.6").read_text().replace("\\-", "-")
    assert set(re.findall(r"--[a-z][\w-]*", page)) == set(re.findall(r"--[a-z][\w-]*", helped))
    choices = {choice for listed in re.findall(r"{(.*?)}", helped) for choice in listed.split(",")}
    assert choices | SUBCOMMANDS.keys() <= set(re.findall(r"[\w-]+", page))


@pytest.mark.parametrize(
    "file", ["linux/mime.xml", "linux/tictacdice.desktop", "windows/installer.nsi", "tictacdice.spec"]
)
def test_every_system_is_told_of_both_kinds_of_file(file):
    assert set(re.findall(r"\btt[a-z]+", (PACKAGING / file).read_text(encoding="utf-8"))) == {"ttdice", "ttbackup"}


def test_every_link_in_the_docs_leads_somewhere():
    for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")):
        for name, anchor in re.findall(r"]\(([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / name if name else page
            assert target.exists(), (page.name, name)
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8")) if anchor else [""]
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings], page.name
