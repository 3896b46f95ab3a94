"""A cup: its table, between the matches."""
