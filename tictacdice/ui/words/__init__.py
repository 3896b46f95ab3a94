"""Sentences about moves, ideas, results, opponents and friends."""
