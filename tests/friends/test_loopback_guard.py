"""The guard is asked about addresses. No connection is opened."""

import subprocess
import sys

import pytest

from tests.support.guard.sitecustomize import check
from tests.support.loopback import take_escapes


@pytest.mark.parametrize("host", ["192.0.2.1", "2001:db8::1", "relay.invalid", b"relay.invalid", "127.0.0.1.invalid"])
def test_whatever_is_not_the_loopback_is_stopped_and_noted(host, pytestconfig):
    for event, arguments in (("socket.getaddrinfo", (host, 1883)), ("socket.connect", (None, (host, 1883)))):
        with pytest.raises(PermissionError):
            check(event, arguments)
        assert repr(host) in take_escapes(pytestconfig)


def test_the_loopback_and_local_sockets_pass(pytestconfig):
    for address in (("127.0.0.1", 1), ("::1", 1, 0, 0), ("localhost", 1), "a-unix-socket"):
        check("socket.connect", (None, address))
    assert not take_escapes(pytestconfig)


def test_it_is_asked_here_and_in_a_python_that_a_test_starts(pytestconfig):
    with pytest.raises(PermissionError):
        sys.audit("socket.getaddrinfo", "relay.invalid")
    asking = "import sys; sys.audit('socket.getaddrinfo', 'relay.invalid')"
    assert subprocess.run([sys.executable, "-c", asking], capture_output=True, check=False).returncode
    assert take_escapes(pytestconfig).count("relay.invalid") == 2
