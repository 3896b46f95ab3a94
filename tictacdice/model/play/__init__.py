"""The live match: its seats, dice, pace, hints and coach."""
