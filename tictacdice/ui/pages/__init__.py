"""The pages beside play. Each is imported and built on first use."""
