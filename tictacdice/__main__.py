"""Where every way of starting the app begins."""


def start() -> int:
    """Nothing is imported before this runs, because Ctrl-C during an import would print a traceback."""
    try:
        import signal

        # Until a subcommand or the window takes Ctrl-C over, there is nothing to tidy up.
        if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
            signal.signal(signal.SIGINT, signal.SIG_DFL)
    except KeyboardInterrupt:
        return 130
    from tictacdice.cli.main import main

    return main()


if __name__ == "__main__":
    raise SystemExit(start())
