"""`dev.py` against stand-ins for Debian's tools, which note how they were called."""

import os
import sys
import venv

import pytest

import dev

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has apt")

NOTE_THE_CALL = '#!/bin/sh\necho "${0##*/} $*" >> "$HOME/calls"\n'
BUSY_TWICE = """
for turn in 1 2; do
    if [ ! -e "$HOME/$1-$turn" ]; then
        : > "$HOME/$1-$turn"; echo "E: Could not get lock /var/lib/apt/lists/lock." >&2; exit 100
    fi
done
"""


@pytest.fixture
def debian(tmp_path, monkeypatch):
    def make(apt=""):
        for name, script in (("apt-get", apt), ("invoke-rc.d", ""), ("update-rc.d", "")):
            (tmp_path / name).write_text(NOTE_THE_CALL + script)
            (tmp_path / name).chmod(0o755)
        return lambda: (tmp_path / "calls").read_text().splitlines()

    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(dev, "OFF_PATH", [])
    monkeypatch.setattr(dev, "APT_RETRY_SECONDS", 0)
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    return make


def test_it_waits_while_apt_is_busy(debian, capfd):
    calls = debian(BUSY_TWICE)
    dev.install_system_packages({"orca": "orca"})
    assert [call.split()[1] for call in calls()] == ["update"] * 3 + ["install"] * 3
    assert "Waiting" in capfd.readouterr().out


def test_any_other_failure_of_apt_is_shown_and_ends_it(debian, capfd):
    calls = debian("echo 'E: No space left.' >&2; exit 100")
    with pytest.raises(SystemExit, match="100"):
        dev.install_system_packages({"orca": "orca"})
    assert (len(calls()), capfd.readouterr().err) == (1, "E: No space left.\n")


def test_the_relay_is_not_left_running_as_a_service(debian):
    calls = debian()
    dev.install_system_packages(dev.RELAY)
    assert calls()[2:] == ["invoke-rc.d mosquitto stop", "update-rc.d mosquitto disable"]


def test_a_relay_that_was_there_before_is_left_alone(debian, tmp_path, monkeypatch):
    calls = debian()
    (tmp_path / "sbin").mkdir()
    (tmp_path / "sbin/mosquitto").touch(0o755)
    monkeypatch.setattr(dev, "OFF_PATH", [str(tmp_path / "sbin")])
    dev.install_system_packages(dev.RELAY | dev.SCREEN_READER)
    assert not any("mosquitto" in call for call in calls())


def test_without_root_it_names_the_commands(debian, monkeypatch):
    debian()
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    with pytest.raises(SystemExit, match=r"sudo apt-get install .* orca .* mosquitto\n.*mosquitto stop"):
        dev.install_system_packages(dev.SCREEN_READER | dev.RELAY)


@pytest.mark.parametrize(("arguments", "wine"), [([], True), (["wine", "-x"], True), (["linux", "-x"], False)])
def test_the_package_tests_get_a_relay_and_only_the_wine_part_a_second_system(arguments, wine):
    _, programs, (command,) = dev.package_test(arguments)
    assert "mosquitto" in programs
    assert ("debootstrap" in programs, "tests/installers/test_wine.py" in command) == (wine, wine)
    assert all((dev.ROOT / word).exists() for word in command if word.endswith(".py"))
    assert ("-x" in command) == bool(arguments)


def test_the_environment_is_made_anew_once_the_system_s_python_is_another(tmp_path, monkeypatch):
    def create(folder, real=venv.create, **options):
        real(folder, **options | {"with_pip": False})

    installs, environment = [], tmp_path / ".venv"
    for name, path in (("ENVIRONMENT", ""), ("PYTHON", "bin/python"), ("MADE_BY", "made-by")):
        monkeypatch.setattr(dev, name, environment / path)
    monkeypatch.setattr(venv, "create", create)
    monkeypatch.setattr(dev, "run", lambda *command: installs.append((environment / "old package").exists()))
    dev.install_python_packages([])
    (environment / "old package").touch()
    dev.install_python_packages([])
    dev.MADE_BY.write_text(dev.this_python().replace("3.", "2.", 1))
    dev.install_python_packages([])
    assert installs == [False, False]
