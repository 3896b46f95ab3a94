"""No window opens here, so no code is ever used."""

import pytest

from tictacdice.cli import window
from tictacdice.cli.arguments import parse_window
from tictacdice.model.friends.code import DEFAULT_RELAY, new_code, read_code

CODE = new_code("")


@pytest.fixture(autouse=True)
def opened(monkeypatch, capsys):
    """What was asked of the window, and what had been printed by then."""
    requests = []
    monkeypatch.setattr(window, "no_display", lambda: None)
    monkeypatch.setattr(
        "tictacdice.ui.shell.application.run", lambda request, *_: requests.append((request, capsys.readouterr().out))
    )
    monkeypatch.setattr("gc.disable", lambda: None)
    return requests


def test_an_invitation_is_printed_before_the_window_opens(cli, opened):
    cli("--invite", "--game", "tactician", "--relay", "LOCALHOST")
    ((request, printed),) = opened
    assert (printed, request.game, request.starts_match) == (f"{request.invite}\n", "tactician", False)
    assert read_code(printed).relay == request.relay == "localhost:1883"


@pytest.mark.parametrize(
    ("settings", "relay"),
    [('{"relay": "localhost:9"}', "localhost:9"), *((bad, DEFAULT_RELAY) for bad in ('{"relay": ""}', "{", "[1]"))],
)
def test_the_code_ends_in_the_relay_of_the_settings(paths, settings, relay):
    paths.settings.parent.mkdir()
    paths.settings.write_text(settings)
    request = parse_window(["--invite"])
    assert (read_code(request.invite).relay, request.relay) == (relay, None)


def test_a_joined_code_is_tidied_and_takes_the_relay_that_is_named():
    assert parse_window(["--join", f"{CODE.lower()}@localhost"]).join == f"{CODE}@localhost:1883"
    assert parse_window(["--join", CODE, "--relay", "localhost:9"]).join == f"{CODE}@localhost:9"


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["--join", "0000-0000-00001"], 1, "not right"),
        (["--join", ""], 1, "13 letters"),
        (["--invite", "--relay", "localhost:99999"], 1, "port"),
        (["--relay", "localhost"], 2, "goes with"),
        (["--invite", "--seed", ""], 2, "--seed"),
        (["--invite", "--join", "0"], 2, "--invite"),
        (["--join", "0", "--game", "dice"], 2, "--game"),
    ],
)
def test_a_slip_gets_one_sentence_and_no_window(cli, opened, arguments, status, words):
    code, out, error = cli(*arguments)
    assert (code, out, error.count("\n"), opened) == (status, "", 1, [])
    assert words in error
