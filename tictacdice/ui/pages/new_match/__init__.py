"""The choices for a new match."""
