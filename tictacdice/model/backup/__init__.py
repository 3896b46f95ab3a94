"""Backing everything up into one file, and restoring it. No part of this needs the window."""
