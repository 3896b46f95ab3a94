"""What is kept on disk. Only the archive and the settings use Qt, so the subcommands can read the rest."""
