"""The database of matches. No Qt, so that the subcommands can read it."""
