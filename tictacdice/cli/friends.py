"""`--invite`, `--join` and `--relay`."""

from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

from tictacdice.cli.failure import Failure
from tictacdice.model.friends.code import DEFAULT_RELAY, Code, CodeError, new_code, read_code, read_relay
from tictacdice.model.launch_request import LaunchRequest
from tictacdice.model.storage.paths import Paths
from tictacdice.model.storage.settings_file import stored_settings


def request_for_friend(options: Namespace, wrong_usage: Callable[[str], NoReturn]) -> LaunchRequest:
    if not options.invite and options.join is None:
        wrong_usage("--relay goes with --invite or --join")
    others = {
        "a FILE": options.file,
        "--game": None if options.invite else options.game,
        "--opponent": options.opponent,
        "--seed": options.seed,
        "--real-dice": options.real_dice or None,
    }
    for name, value in others.items():
        if value is not None:
            wrong_usage(f"{'--invite' if options.invite else '--join'} does not go with {name}")
    try:
        relay = None if options.relay is None else read_relay(options.relay)
        if options.invite:
            code = new_code(relay or _relay_in_settings())
            return LaunchRequest(game=options.game, speed=options.speed, invite=code, relay=relay)
        typed = read_code(options.join)
    except CodeError as error:
        raise Failure(str(error)) from error
    return LaunchRequest(speed=options.speed, join=str(Code(typed.letters, relay or typed.relay)), relay=relay)


def _relay_in_settings() -> str:
    """Read without Qt, so that the code is printed at once. The window tells of any fault in the file."""
    with suppress(CodeError):
        return read_relay(stored_settings(Paths.of_user().settings).values.relay)
    return DEFAULT_RELAY
