"""What depends on the system: displays, keyboards, sound, speech and other running copies."""
