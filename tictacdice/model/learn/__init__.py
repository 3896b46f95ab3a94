"""Today's five, practice, and the figures of one's own play."""
