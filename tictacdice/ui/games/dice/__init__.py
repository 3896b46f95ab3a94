"""Tic-Tac-Toe Dice in the window."""
