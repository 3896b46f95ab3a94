"""Sheets to print: the page that offers them, and how each is drawn."""
