"""The review of one match."""
