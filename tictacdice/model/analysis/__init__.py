"""The worker thread, and the evaluating and grading that run on it."""
