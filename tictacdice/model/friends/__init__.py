"""Matches with a distant friend, through sealed messages on a relay. `docs/friends.md` has the design."""
