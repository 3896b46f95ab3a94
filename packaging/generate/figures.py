"""Prints the figures behind `docs/strategy.md` and the tips in the help."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from random import Random
from statistics import mean

from generate.course import course, other_courses
from generate.ladder import even, rungs
from generate.reasons import reasons
from tictacdice.engine.evaluator import rank_moves, score
from tictacdice.engine.games.number_grid import playable_ways
from tictacdice.engine.notation import write_move
from tictacdice.engine.opponents import OPPONENTS, Choose
from tictacdice.engine.registry import GAMES
from tictacdice.engine.review import loss_of
from tictacdice.engine.rules import PASS, Move, Position, Roll, Rules, wins_round
from tictacdice.engine.simulation import simulate
from tictacdice.engine.start import start_position

GAMES_PER_PAIRING = 10_000
DICE, SHUFFLED = GAMES["dice"].rules, GAMES["dice-shuffled"].rules


def turns_of(
    rules: Rules, player: Choose, opening: Position, count: int, faces: Sequence[int] = range(1, 7)
) -> Iterator[tuple[Position, Roll, Move]]:
    """Every turn of `count` rounds from one opening, with one player on both sides."""
    generator = Random("figures")
    for _ in range(count):
        position, ended = opening, None
        while not ended:
            roll = tuple(generator.choice(faces) for _ in range(rules.dice))
            move = player(rules, position, roll, generator)
            yield position, roll, move
            step = rules.play(position, roll, move)
            position, ended = step.position, step.ended


def openings() -> None:
    for name, game in GAMES.items():
        rules = game.rules
        if rules.deals_grid:
            continue
        start = rules.start(0)
        print(f"{name}: the starter scores {score(rules, start, 0):.4f}")
        rolls = [(total // 2, total - total // 2) for total in range(2, 13)] if rules is DICE else [(1,), (4,)]
        for roll in rolls:
            best_of_each_score = {round(s.score, 4): s.move for s in reversed(rank_moves(rules, start, roll))}
            ranked = sorted(best_of_each_score.items(), reverse=True)[:3]
            print(f"  roll {sum(roll)}:", "; ".join(f"{write_move(rules, move)} {value:.4f}" for value, move in ranked))


def head_starts() -> None:
    for name, game in GAMES.items():
        rules = game.rules.arranged(game.rules.deal("demo"))
        for start in rules.head_starts(0):
            first, second = (score(rules, start_position(rules, starter, start), 0) for starter in (0, 1))
            print(f"{name}, {start}: {first:.4f} when starting, {second:.4f} when not")


def shuffled_grids() -> None:
    print("Rounds of perfect play: the starter's match score; won by the commonest line; turns; turns with a choice")
    dealt = [SHUFFLED.arranged(SHUFFLED.deal(f"figures:{number}")) for number in range(50)]
    for name, grids, count in (("classic", [DICE], GAMES_PER_PAIRING), ("50 shuffled grids", dealt, 400)):
        rows = []
        for rules in grids:
            turns = list(turns_of(rules, OPPONENTS["perfect"].choose, rules.start(0), count))
            lines = Counter(line for position, _, move in turns for line in rules.full_lines(position.mine | move))
            choices = sum(len(rules.moves(position, roll)) > 1 for position, roll, _ in turns)
            per_round = (total / count for total in (max(lines.values()), len(turns), choices))
            rows.append((score(rules, rules.start(0), 0), *per_round))
        print(f"  {name}:", "; ".join(f"{mean(column):.3f}" for column in zip(*rows, strict=True)))


def when_the_score_matters() -> None:
    """Compares the best move for the match with the best for the round, which a decided match plays."""
    print("Dice: playing only to win the round, in the positions of perfect play")
    for number, lead in ((1, 0), (2, -50), (3, 0), (3, -60), (3, 60), (4, -60), (5, 0), (5, -60), (5, 60)):
        opening = Position(round=number, totals=(max(0, -lead), max(0, lead)))
        choices = [t for t in turns_of(DICE, OPPONENTS["perfect"].choose, opening, 2000) if len(DICE.moves(*t[:2])) > 1]
        losses = []
        for position, roll, _ in choices:
            plain = rank_moves(DICE, Position(position.marks, position.mover, 0, 5, (0, 200)), roll)[0].move
            losses.append((loss_of(rank_moves(DICE, position, roll), plain), position, roll, plain))
        worst, position, roll, plain = max(losses, key=lambda found: found[0])
        share = sum(found[0] > 0.001 for found in losses) / len(losses)
        print(
            f"  round {number}, starter's lead {lead}: costs over 0.1 points in {share:.1%} of choices,",
            f"at worst {worst:.4f}",
            f"(mine {write_move(DICE, position.mine)}, theirs {write_move(DICE, position.theirs)}, roll {sum(roll)},",
            f"starter {'them' if position.mover else 'me'}: {write_move(DICE, plain)})",
        )


def tips() -> None:
    habits: dict[str, Callable[[int], float]] = {
        "fill the fullest line": lambda grid: -min((line & ~grid).bit_count() for line in DICE.lines),
        "Alden": lambda grid: DICE.appeal(Position((grid, 0)), (), PASS),
        "scatter": lambda grid: -DICE.appeal(Position((grid, 0)), (), PASS),
        "most numbers": lambda grid: grid.bit_count(),
        "fewest numbers": lambda grid: -grid.bit_count(),
        "keep rolls playable": playable_ways,
    }
    turns = list(turns_of(DICE, OPPONENTS["perfect"].choose, DICE.start(0), GAMES_PER_PAIRING))
    ranked = [(position, roll, rank_moves(DICE, position, roll)) for position, roll, _ in turns]
    open_choices = [(p, r) for p, roll, r in ranked if len(r) > 1 and not wins_round(DICE, p, roll, r[0].move)]
    print("Dice habits in round 1, where no move wins: points lost per choice; next roll's chance of a pass")
    for name, liking in habits.items():
        totals: Counter[str] = Counter()
        for position, moves in open_choices:
            top = max(liking(position.mine | s.move) for s in moves)
            liked = [s for s in moves if liking(position.mine | s.move) == top]
            totals["loss"] += round(1e6 * sum(moves[0].score - s.score for s in liked) / len(liked))
            totals["pass"] += round(
                1e6 * sum(1 - playable_ways(position.mine | s.move) / 36 for s in liked) / len(liked)
            )
        print(
            f"  {name}: {totals['loss'] / len(open_choices) / 1e4:.1f}; {totals['pass'] / len(open_choices) / 1e6:.1%}"
        )
    gone = [move != PASS for position, roll, move in turns if position.mine >> (sum(roll) - 1) & 1]
    print(f"  when the single number is gone, a set is left {sum(gone) / len(gone):.1%} of the time")
    declined = [
        r[0].score - others[0]
        for p, roll, r in ranked
        if wins_round(DICE, p, roll, r[0].move)
        and (others := [s.score for s in r if not wins_round(DICE, p, roll, s.move)])
    ]
    print(
        f"  declining a win costs {100 * sum(declined) / len(declined):.1f} points, at least {100 * min(declined):.1f}"
    )


def removals() -> None:
    print("Tactician, Alden on both sides: mean turns")
    for name in ("tactician", "tactician-3x3"):
        rules = GAMES[name].rules
        for label, faces in (("the real die", range(1, 7)), ("2 and 6 rolled again", (1, 3, 4, 5))):
            turns = sum(1 for _ in turns_of(rules, OPPONENTS["alden"].choose, rules.start(0), GAMES_PER_PAIRING, faces))
            print(f"  {name}, {label}: {turns / GAMES_PER_PAIRING:.1f}")


def draws() -> None:
    for name in ("tactician", "tactician-3x3"):
        summary = simulate(GAMES[name].rules, ("perfect", "perfect"), GAMES_PER_PAIRING, "figures")
        print(f"{name}, perfect play: draws {summary.draws / summary.games:.1%}")


def main() -> None:
    strategy = (openings, head_starts, shuffled_grids, when_the_score_matters, tips, removals, draws)
    sections = (*strategy, rungs, even, course, other_courses, reasons)
    by_name = {section.__name__: section for section in sections}
    if unknown := [name for name in sys.argv[1:] if name not in by_name]:
        sys.exit(f"There is no section {unknown[0]}: choose from {', '.join(by_name)}.")
    for name in sys.argv[1:] or by_name:
        by_name[name]()


if __name__ == "__main__":
    main()
