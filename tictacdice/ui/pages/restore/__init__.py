"""Restoring an automatic copy or backups."""
