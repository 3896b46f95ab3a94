"""Makes the files under `resources/` that are not written by hand."""
