"""What a player has to keep: hats, stars, cups, feats, and how they stand against others."""
