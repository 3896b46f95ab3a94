"""The code that one friend sends the other, and the address of a relay."""

import re
import secrets
import unicodedata
from contextlib import suppress

from msgspec import Struct

from tictacdice.model.messages.translation import tr

DEFAULT_RELAY = "test.mosquitto.org:1883"
LONGEST_RELAY = 260
_DEFAULT_PORT = 1883
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LENGTH = 13
"""Sixty random bits and a check character."""
_LONGEST_TEXT = 10_000
_LOOKALIKES = str.maketrans("OIL", "011")
_TWINS = str.maketrans(
    "АВСЕНІЈКМОРЅТХУаеіјорѕсхукмтнвΑΒΕΖΗΙΚΜΝΟΡΤΥΧοικχ×ーｰ−─━⁃",  # noqa: RUF001
    "ABCEHIJKMOPSTXYaeijopscxykmthbABEZHIKMNOPTYXoikxx------",
)
"""Cyrillic and Greek letters that look like Latin ones, and dashes that Unicode does not count as such."""
_SIGN = "[0-9A-Za-z]"
_DASHED = rf"(?<!{_SIGN}){_SIGN}{{4}}-{_SIGN}{{4}}-{_SIGN}{{5}}(?!{_SIGN})"
_LOOSE = rf"(?<!{_SIGN})(?=({_SIGN}{{4}}[\s-]*{_SIGN}{{4}}[\s-]*{_SIGN}{{5}})(?!{_SIGN}))"
_RELAY = r"(?ai)(?:@|\s*@\s*(?=\S+:[0-9]))(\[[0-9a-f:.]*]|[\w.-]*)(:[0-9]+)?"
"""After a space it needs its port, or it would be a chat's mention such as "@everyone"."""
_HOST = r"(?:[a-z0-9_](?:[a-z0-9_-]{0,61}[a-z0-9_])?(?:\.|(?=:|$)))+"


class CodeError(Exception):
    """Holds a sentence for the player."""


class Code(Struct, frozen=True):
    letters: str
    relay: str = DEFAULT_RELAY

    def __str__(self) -> str:
        groups = f"{self.letters[:4]}-{self.letters[4:8]}-{self.letters[8:]}"
        return groups if self.relay == DEFAULT_RELAY else f"{groups}@{self.relay}"


def new_code(relay: str) -> str:
    """An empty relay is the default one."""
    letters = "".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH - 1))
    return str(Code(letters + _ALPHABET[_checksum(letters + "0")], read_relay(relay or DEFAULT_RELAY)))


def read_code(text: str) -> Code:
    """Finds it inside a longer message too."""
    text = "".join(map(_plain, unicodedata.normalize("NFKC", text[:_LONGEST_TEXT])))
    for typed, rest in _candidates(text):
        letters = re.sub(r"[\s-]", "", typed).upper().translate(_LOOKALIKES)
        if len(letters) == _LENGTH and set(letters) <= set(_ALPHABET) and not _checksum(letters):
            relay = re.match(_RELAY, rest)
            return Code(letters, read_relay(relay[1].rstrip("._-") + (relay[2] or "")) if relay else DEFAULT_RELAY)
    raise CodeError(tr("This code is not right, so check each of its 13 letters and digits."))


def is_unfinished(text: str) -> bool:
    """Whether more typing could make it a code."""
    return len(re.sub(r"[\s-]", "", text)) < _LENGTH or text.endswith(("@", ":"))


def read_relay(text: str) -> str:
    """As HOST:PORT."""
    found = re.fullmatch(r"(\[[0-9a-f:.]+]|[^:\s]{1,253})(?::([0-9]{1,5}))?", text.strip().lower())
    port = int(found[2] or _DEFAULT_PORT) if found else 0
    if not (found and _is_host(found[1]) and 0 < port < 2**16):
        raise CodeError(
            tr("A relay is written as the name of a computer, and may end with a colon and a port from 1 to 65535.")
        )
    return f"{found[1].rstrip('.')}:{port}"


def host_and_port(relay: str) -> tuple[str, int]:
    host, _, port = relay.rpartition(":")
    return host.strip("[]"), int(port)


def _is_host(host: str) -> bool:
    if not re.fullmatch(r"\[.*]|[0-9.]+", host):
        return bool(re.fullmatch(_HOST, host))
    from ipaddress import IPv4Address, IPv6Address

    with suppress(ValueError):
        (IPv6Address if host.startswith("[") else IPv4Address)(host.strip("[]"))
        return True
    return False


def _plain(char: str) -> str:
    """Chat programs put in dashes and invisible marks of their own, and keyboards the digits of their script."""
    category = unicodedata.category(char)
    return str(int(char)) if category == "Nd" else {"Pd": "-", "Cf": "", "Mn": ""}.get(category, char)


def _candidates(text: str) -> list[tuple[str, str]]:
    """What may be a code, and the text after it."""
    latin = text.translate(_TWINS)
    alone = latin.partition("@")[0].rstrip()
    if len(re.sub(r"[\s-]", "", alone)) == _LENGTH:
        return [(alone, text[len(alone) :])]
    # The untouched text comes first, since a Russian word may run up against a Latin code.
    dashed = [(found[0], text[found.end() :]) for each in (text, latin) for found in re.finditer(_DASHED, each)]
    loose = ((found[1], text[found.end(1) :]) for each in (text, latin) for found in re.finditer(_LOOSE, each))
    # One in 32 phrases such as "come play later" would pass the check.
    return dashed or [(typed, rest) for typed, rest in loose if typed.isupper() or re.search(r"\d", typed)]


def _checksum(letters: str) -> int:
    """A polynomial over GF(32), which notices any one wrong character and any two that changed places."""
    total = 0
    for letter in letters:
        total = (total << 1) ^ (0b100101 if total & 0b10000 else 0) ^ _ALPHABET.index(letter)
    return total
