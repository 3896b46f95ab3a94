"""Whether the dice are fair, and how to check."""
