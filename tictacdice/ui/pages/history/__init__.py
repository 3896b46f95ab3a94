"""The stored matches, and figures about them."""
