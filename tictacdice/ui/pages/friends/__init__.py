"""Friends elsewhere, and the invitations that are waiting for one."""
