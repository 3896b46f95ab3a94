"""“Show me how”: a few practice moves on the real board."""
