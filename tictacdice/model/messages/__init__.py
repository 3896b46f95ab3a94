"""Sentences for the player, and their translation."""
