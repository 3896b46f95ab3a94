"""Lines for a POSIX shell. They are printable ASCII whatever the seed holds, so a paste can do nothing else."""

_NEEDS_ESCAPE = b"%\\'!"


def as_printf_format(text: str) -> str:
    """What `printf '…'` turns back into the text. A leading dash would be read as an option."""
    return "".join(
        chr(byte)
        if 0x20 <= byte < 0x7F and byte not in _NEEDS_ESCAPE and (index or byte != ord("-"))
        else f"\\{byte:03o}"
        for index, byte in enumerate(text.encode())
    )


def hash_line(text: str) -> str:
    return f"printf '{as_printf_format(text)}' | sha256sum"


def die_line(label: str) -> str:
    return f"echo $((1 + 0x$({hash_line(label)} | cut -c1-12) % 6))"
