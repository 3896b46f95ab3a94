"""Rules, records, opponents and solvers. No Qt, no clock, no user files."""
