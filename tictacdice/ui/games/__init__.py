"""Each game's part of the window."""
