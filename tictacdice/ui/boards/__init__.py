"""Grids, dice and lists of moves, for any page that shows a position."""
