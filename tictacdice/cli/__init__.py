"""Arguments and text output."""
