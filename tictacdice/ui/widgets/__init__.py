"""Painted widgets that know nothing of any game."""
