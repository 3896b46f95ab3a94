"""What the play pages of all games share."""
