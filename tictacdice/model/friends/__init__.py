"""Matches with a distant friend, through sealed messages on a relay. `docs/relay.md` has the design.

`letters`, `state`, `protocol`, `older_copy`, `lifetimes` and `sealing` know nothing of Qt or a network. `store` saves a
friendship with its match, `correspondence` decides when to connect and what to believe, and `channel` knows what the
relay holds. `relay_client` and `relay_connection` run on a thread of their own. The window uses `hub` and `friendship`.
"""
