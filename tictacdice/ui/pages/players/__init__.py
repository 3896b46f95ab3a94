"""Who is playing, and changing a player."""
