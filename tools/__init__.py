"""Development tools that `dev.py` runs. None of this is shipped."""
