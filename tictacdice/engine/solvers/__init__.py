"""Exact solvers, in NumPy. Each game family has a module of its name that offers `make_solver`."""
