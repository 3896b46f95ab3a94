"""Solvers and simulations"""

import os
import subprocess
import sys
import tracemalloc
from statistics import median
from time import perf_counter

from generate.tables import build
from tests.benchmarks.report import report
from tests.support.desktop import CHECKOUT
from tictacdice.engine.evaluator import rank_moves, solver_for
from tictacdice.engine.registry import GAMES
from tictacdice.engine.rules import Position


def seconds(work, *arguments):
    began = perf_counter()
    work(*arguments)
    return perf_counter() - began


def run(*command):
    subprocess.run([*map(str, command)], stdout=subprocess.DEVNULL, check=True)


def peak_mib(*arguments):
    # Through a small process, since a child starts with its parent's high-water mark.
    script = "import resource as r, subprocess as s, sys; s.run(sys.argv[1:], stdout=s.DEVNULL);"
    script += "print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss)"
    return int(subprocess.check_output([sys.executable, "-c", script, *CHECKOUT, *map(str, arguments)])) / 1024


def measure(scratch, options):
    for name in ("dice", "tactician") if options.c_solvers else ():
        run("gcc", "-O2", options.c_solvers / f"{name}.c", "-lm", "-o", scratch / name)
    measure_dice(scratch / "dice" if options.c_solvers else None)
    ours = seconds(build, "tactician")
    report("Tactician: build the table", ours, "s")
    if options.c_solvers:
        report("  against the C solver", ours / seconds(run, scratch / "tactician", 4, os.devnull), "×", 1.2)
    rules = GAMES["tactician"].rules
    report("Tactician: load the table", 1000 * seconds(solver_for, rules), "ms")
    look_up = median(seconds(rank_moves, rules, rules.start(0), (4,)) for _ in range(200))
    report("Tactician: score the 120 moves of a 4", 1000 * look_up, "ms", 16)
    measure_simulations()


def measure_dice(baseline):
    rules, shuffled = GAMES["dice"].rules, GAMES["dice-shuffled"].rules
    solves, grids, commands, baselines = [], [], [], []
    solver_for(rules)
    for lead in range(9):
        solves.append(seconds(rank_moves, rules, Position(round=3, totals=(50, 50 + lead)), (1, 1)))
        dealt = shuffled.arranged(shuffled.deal(f"bench {lead}"))
        grids.append(seconds(rank_moves, dealt, dealt.start(0), (4, 4)))
        commands.append(seconds(run, *CHECKOUT, "analyze", "dice", "--roll", 8))
        # The C program solves a round twice.
        baselines += [seconds(run, baseline, "round") / 2] if baseline else []
    for name, times, most in (
        ("Dice: solve a round", solves, 0.35),
        ("Shuffled: prepare and solve a new grid", grids, 0.25),
        ("Dice: a whole `analyze dice`", commands, 1),
    ):
        report(name, 1000 * median(times), "ms")
        if baseline:
            report("  against one solve in C", median(times) / median(baselines), "×", most)
    tracemalloc.start()
    rank_moves(rules, Position(round=3, totals=(50, 0)), (1, 1))
    report("Dice: peak memory of a solve", tracemalloc.get_traced_memory()[1] / 1e6, "MB")
    tracemalloc.stop()
    report("Dice: peak memory of the whole `analyze dice`", peak_mib("analyze", "dice", "--roll", 8) * 1.048576, "MB")


def measure_simulations():
    for pairing in ("dice alden alden", "dice random random", "tactician alden alden", "tactician perfect perfect"):
        taken = seconds(run, *CHECKOUT, "simulate", *pairing.split(), "--games", 1500)
        report(f"simulate {pairing}: 1,500 games, {1500 / taken:,.0f} a second", taken, "s")
    command = ("simulate", "dice", "alden", "alden", "--games")
    few, many = (seconds(run, *CHECKOUT, *command, games) for games in (2000, 20_000))
    report("simulate: time for ten times the games", many / few, "×", 15)
    report("simulate: memory for ten times the games", peak_mib(*command, 20_000) / peak_mib(*command, 2000), "×", 1.2)
