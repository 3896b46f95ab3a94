"""Tic Tactician in the window."""
