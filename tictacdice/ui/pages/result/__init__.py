"""The card that a match ends on."""
