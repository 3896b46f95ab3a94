"""Prints figures and remembers which missed their limits."""

missed = []


def report(name, value, unit, most=None):
    verdict = "" if most is None else f"at most {most}" + (", MISSED" if value > most else "")
    print(f"  {name:58}{value:10.{0 if isinstance(value, int) else 2}f} {unit:8}{verdict}", flush=True)
    if most is not None and value > most:
        missed.append(name)
