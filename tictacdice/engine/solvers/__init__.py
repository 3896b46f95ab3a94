"""Exact solvers, in NumPy. `engine.games` registers each with its game."""
