"""The command line's grammar."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from datetime import date
from functools import partial
from pathlib import Path
from typing import NoReturn, get_args

from msgspec.structs import replace

from tictacdice import APP_NAME, __version__
from tictacdice.cli.failure import Failure, complain
from tictacdice.engine.opponents import OPPONENTS, offered_kinds
from tictacdice.engine.position_syntax import Option
from tictacdice.engine.record import MAX_NAME, MAX_SEED
from tictacdice.engine.registry import GAMES
from tictacdice.model.launch_request import LaunchRequest, Speed
from tictacdice.model.messages.names import tidy_name

SUBCOMMANDS = {
    "history": "list the stored matches, newest first",
    "backup": "write every player, match, answer, friend and setting to one file",
    "restore": "add what a backup has and this computer lacks",
    "analyze": "give the exact chances of a position and of each move",
    "simulate": "play many matches between computer players",
    "review": "check a record and grade each turn",
    "daily": "list a day's five puzzles, easiest first",
}


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        complain(f"Wrong usage: {message} (see {self.prog} --help).")
        self.exit(2)


def _seed(text: str) -> str:
    if len(text) > MAX_SEED:
        raise ArgumentTypeError(f"a seed has at most {MAX_SEED} characters")
    if text.encode(errors="ignore").decode() != text:
        raise ArgumentTypeError("a seed must be valid text")
    return text


def _name(text: str) -> str:
    if not 0 < len(tidy_name(text)) <= MAX_NAME:
        raise ArgumentTypeError(f"a name has 1 to {MAX_NAME} characters")
    return tidy_name(text)


def _number(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ArgumentTypeError(f'"{text}" is not a whole number') from None


def _count(text: str) -> int:
    if _number(text) < 1:
        raise ArgumentTypeError("there must be at least one game")
    return int(text)


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f'"{text}" is not a date such as 2027-01-31') from None


def parse_window(arguments: Sequence[str]) -> LaunchRequest:
    commands = "".join(f"\n  {name:10}{purpose}" for name, purpose in SUBCOMMANDS.items())
    parser = _Parser(
        prog=APP_NAME,
        description="Tic-Tac-Toe Dice and Tic Tactician. With no subcommand, the window opens.",
        epilog=f"subcommands, each with its own --help:{commands}",
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="a .ttdice record to open, or a backup to restore"
    )
    parser.add_argument("--game", choices=GAMES, help="start a new match of this game")
    parser.add_argument("--opponent", choices=offered_kinds(), help="start a new match against this side")
    dice = parser.add_mutually_exclusive_group()
    dice.add_argument("--seed", type=_seed, metavar="TEXT", help="start a new match with these dice")
    dice.add_argument("--real-dice", action="store_true", help="start a new match in which you type in each roll")
    friend = parser.add_mutually_exclusive_group()
    friend.add_argument("--invite", action="store_true", help="invite a friend elsewhere, and print the code to send")
    friend.add_argument("--join", metavar="CODE", help="accept a friend's invitation")
    parser.add_argument("--relay", metavar="HOST[:PORT]", help="the relay for --invite or --join")
    parser.add_argument("--speed", choices=get_args(Speed), help="the pace of play, for this run")
    parser.add_argument("--player", type=_name, metavar="NAME", help="who is playing; a new name makes a new player")
    parser.add_argument("--version", action="version", version=f"{APP_NAME} {__version__}")
    options = parser.parse_args(arguments)
    if options.invite or options.join is not None or options.relay is not None:
        from tictacdice.cli.friends import request_for_friend

        return replace(request_for_friend(options, parser.error), player=options.player)
    if options.file and not os.path.lexists(options.file):
        # More likely a slip of the finger, such as a misspelt subcommand, than a file for the window to refuse.
        raise Failure(f'There is no file named "{options.file}", and a subcommand must come first.')
    file = os.fsencode(options.file.absolute()) if options.file else None
    return LaunchRequest(
        file, options.game, options.opponent, options.seed, options.speed, options.real_dice, player=options.player
    )


def parse_subcommand(arguments: Sequence[str]) -> Namespace:
    name, *rest = arguments
    parser = _Parser(prog=f"{APP_NAME} {name}", description=f"{SUBCOMMANDS[name].capitalize()}.", allow_abbrev=False)
    leaves: Sequence[ArgumentParser] = [parser]
    if name == "analyze":
        leaves = _add_positions(parser)
    elif name == "simulate":
        parser.add_argument("game", choices=GAMES)
        for side in ("a", "b"):
            parser.add_argument(side, choices=OPPONENTS, help=f"player {side.upper()}")
        parser.add_argument("--games", type=_count, default=1000, metavar="N", help="how many (default: 1000)")
        parser.add_argument("--seed", type=_seed, metavar="TEXT", help="makes the run repeatable")
    elif name == "review":
        parser.add_argument("file", type=Path, metavar="FILE", help="a .ttdice record")
    elif name == "history":
        parser.add_argument("--player", type=_name, metavar="NAME", help="only this player's (default: everyone's)")
    elif name in ("backup", "restore"):
        parser.add_argument("file", type=Path, metavar="FILE", help="a .ttbackup file")
        leaves = []
    elif name == "daily":
        parser.add_argument("--date", type=_date, metavar="2027-01-31", help="any date (default: today)")
    for leaf in leaves:
        leaf.add_argument("--json", action="store_true", help="print JSON instead of a table")
    return parser.parse_args(rest)


def _add_positions(parser: _Parser) -> list[_Parser]:
    games = parser.add_subparsers(dest="game", required=True)
    leaves = []
    for name, game in GAMES.items():
        leaf = games.add_parser(name, allow_abbrev=False)
        for option in game.syntax.options:
            leaf.add_argument(
                f"--{option.name}",
                type=partial(_option_value, option),
                choices=option.choices,
                default=option.default,
                required=option.default is None,
                metavar=option.example,
                help=option.purpose,
            )
        leaf.add_argument("--roll", type=_number, metavar="N", help="the total rolled; lists every move")
        leaves.append(leaf)
    return leaves


def _option_value(option: Option, text: str) -> object:
    try:
        return option.read(text)
    except ValueError:
        raise ArgumentTypeError(f'"{text}" should look like {option.example}') from None
