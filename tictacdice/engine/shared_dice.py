"""The dice of distant friends, which neither side can bias or foresee.

Each side has a chain of hashes, and shows only its tip at first. Link `T` is released for turn `T`, counted from 0.
Hashing a link gives the one before it, and link 0 gives the tip.
"""

import secrets

from tictacdice.engine.fair_dice import number_from, sha256
from tictacdice.engine.rules import Roll

CHAIN_LENGTH = 5_001

Links = tuple[str, str]
"""Side 0's and side 1's, for one turn."""


def new_secret() -> str:
    return secrets.token_hex(32)


def link_before(side: int, link: str) -> str:
    return sha256(f"link:{side}:{link}")


def links_up_to(side: int, link: str, turn: int) -> list[str]:
    """Links 0 to `turn`, from the last of them."""
    links = [link]
    for _ in range(turn):
        links.append(link_before(side, links[-1]))
    return links[::-1]


def make_chain(side: int, secret: str) -> list[str]:
    """Every link, by turn."""
    return links_up_to(side, link_before(side, secret), CHAIN_LENGTH - 1)


def tip_of(side: int, link: str, turn: int = 0) -> str:
    """The tip that this link leads to, if it is the link for `turn`."""
    return link_before(side, links_up_to(side, link, turn)[0])


def turn_seed(links: Links) -> str:
    """Turn 0's also picks the starter and deals a grid, as any seed does."""
    return ":".join(links)


def shared_roll(seed: str, dice: int) -> Roll:
    return tuple(1 + number_from(f"{seed}:{die}") % 6 for die in range(dice))
