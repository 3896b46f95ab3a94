"""Stops any connection or name look-up that would leave the loopback, and notes it for `tests.support.loopback`.

Python runs this file at start when its folder is on PYTHONPATH. It imports nothing that a start would not.
"""

import os
import sys

NOTES = "TICTACDICE_TEST_ESCAPES"
_LOOK_UPS = ("socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr")
_SENDS = ("socket.connect", "socket.sendto", "socket.sendmsg")


def is_loopback(host):
    from ipaddress import ip_address

    host = host.decode(errors="replace") if isinstance(host, bytes) else host
    try:
        return host in (None, "localhost") or ip_address(host).is_loopback
    except ValueError:
        return False


def check(event, arguments):
    if event in _LOOK_UPS:
        host = arguments[0]
    elif event == "socket.getnameinfo":
        host = arguments[0][0]
    elif event in _SENDS and isinstance(arguments[1], tuple) and isinstance(arguments[1][0], str | bytes):
        host = arguments[1][0]
    else:
        return
    if not is_loopback(host):
        # The app takes the error for a relay that is down, so the note is what fails the test.
        with open(os.environ[NOTES], "a", encoding="utf-8") as notes:  # noqa: PTH123
            print(f"{event} {host!r} in process {os.getpid()}", file=notes)
        raise PermissionError(f"tests may not reach {host!r}")


if __name__ == "sitecustomize" and NOTES in os.environ:
    sys.addaudithook(check)
