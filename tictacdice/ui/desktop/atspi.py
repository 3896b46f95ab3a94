"""Asks Linux's accessibility bus what its screen reader listens for.

It calls libdbus, which Qt needs anyway, because PySide's QtDBus cannot read a list of structures.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import CDLL, byref, c_char_p, c_int, c_void_p, string_at
from functools import cache

_SESSION_BUS = 0
_STRING, _END = ord("s"), 0
_PATIENCE_MS = 500


def has_screen_reader() -> bool:
    events = _wanted_events()
    return b"AccessibleDescription" in events or b"Announcement" in events


def ignores_announcements() -> bool:
    events = _wanted_events()
    return b"AccessibleDescription" in events and b"Announcement" not in events


def _wanted_events() -> bytes:
    """Asked each time, since a screen reader can be started or replaced while the app runs."""
    try:
        return _listeners(os.environb.get(b"AT_SPI_BUS_ADDRESS") or _address())
    except OSError:
        return b""


@cache
def _dbus() -> CDLL:
    dbus = CDLL("libdbus-1.so.3")
    for name in (
        "bus_get_private",
        "connection_open_private",
        "connection_send_with_reply_and_block",
        "message_new_method_call",
    ):
        getattr(dbus, f"dbus_{name}").restype = c_void_p
    return dbus


def _address() -> bytes:
    dbus, address = _dbus(), c_char_p()
    with (
        _closing(dbus.dbus_bus_get_private(_SESSION_BUS, None)) as bus,
        _reply(bus, b"org.a11y.Bus", b"/org/a11y/bus", b"GetAddress") as reply,
    ):
        dbus.dbus_message_get_args(reply, None, _STRING, byref(address), _END)
        return address.value or b""


def _listeners(address: bytes) -> bytes:
    """The registry's answer as it was sent, in which the names of the events stand as plain text."""
    dbus, data, size = _dbus(), c_void_p(), c_int()
    with _closing(dbus.dbus_connection_open_private(address, None)) as bus:
        dbus.dbus_bus_register(bus, None)
        with _reply(bus, b"org.a11y.atspi.Registry", b"/org/a11y/atspi/registry", b"GetRegisteredEvents") as reply:
            dbus.dbus_message_marshal(reply, byref(data), byref(size))
    answer = string_at(data, size.value)
    dbus.dbus_free(data)
    return answer


@contextmanager
def _closing(connection: int | None) -> Iterator[c_void_p]:
    if not connection:
        raise ConnectionError
    dbus, bus = _dbus(), c_void_p(connection)
    dbus.dbus_connection_set_exit_on_disconnect(bus, False)
    try:
        yield bus
    finally:
        dbus.dbus_connection_close(bus)
        dbus.dbus_connection_unref(bus)


@contextmanager
def _reply(bus: c_void_p, service: bytes, path: bytes, method: bytes) -> Iterator[c_void_p]:
    dbus = _dbus()
    call = c_void_p(dbus.dbus_message_new_method_call(service, path, service, method))
    reply = c_void_p(dbus.dbus_connection_send_with_reply_and_block(bus, call, _PATIENCE_MS, None))
    dbus.dbus_message_unref(call)
    if not reply:
        raise ConnectionError
    try:
        yield reply
    finally:
        dbus.dbus_message_unref(reply)
