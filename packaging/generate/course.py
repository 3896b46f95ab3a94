"""Measures a player who follows the lessons in their order, and otherwise picks at random."""

import json
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from statistics import fmean

from generate.ladder import GRADED_MATCHES, Trial, fair_score, play_all, trials_between
from tictacdice.engine.games.number_grid import WAYS, sum_of
from tictacdice.engine.ideas import Idea
from tictacdice.engine.lessons import LEVELS_FILE, LessonLevels, following
from tictacdice.engine.opponents import OPPONENTS, Choose, ladder
from tictacdice.engine.registry import GAMES
from tictacdice.engine.rules import Move, Position, Roll, Rules
from tictacdice.resources import resource

Pairings = Mapping[str, tuple[Choose, str]]
"""By label: a player, and the kind of its opponent."""


def follower(ideas: Sequence[Idea]) -> Choose:
    def choose(rules: Rules, position: Position, roll: Roll, generator: Random) -> Move:
        return generator.choice(following(ideas, rules, position, roll))

    return choose


def _play(game: str, pairings: Pairings) -> dict[str, list[Trial]]:
    played = {
        label: trials_between(game, (player, OPPONENTS[kind].choose), GRADED_MATCHES)
        for label, (player, kind) in pairings.items()
    }
    play_all(list(played.values()), graded=True)
    return played


def _against_alden(game: str, players: Mapping[str, Choose]) -> dict[str, list[Trial]]:
    return _play(game, {label: (player, "alden") for label, player in players.items()})


def _mean(trials: Sequence[Trial]) -> float:
    return fmean(trial.fair_score for trial in trials)


def _measure(game: str) -> dict[Idea, str]:
    """Each follower plays the two opponents whose scores against Alden are nearest to its own."""
    ideas = list(GAMES[game].course)
    followers = {idea.value: follower(ideas[: place + 1]) for place, idea in enumerate(ideas)}
    played = _against_alden(game, followers | {kind: OPPONENTS[kind].choose for kind in ladder()})
    near = {
        idea: sorted(ladder(), key=lambda kind: abs(_mean(played[kind]) - _mean(played[idea])))[:2] for idea in ideas
    }
    met = _play(game, {f"{idea} {kind}": (followers[idea], kind) for idea in ideas for kind in near[idea]})
    even = {idea: min(near[idea], key=lambda kind: abs(_mean(met[f"{idea} {kind}"]) - 0.5)) for idea in ideas}
    print(f"{game}: after each lesson, the score with average dice against Alden, and against the one offered")
    for idea, kind in even.items():
        print(f"  {idea}: {fair_score(played[idea])}; {kind} {fair_score(met[f'{idea} {kind}'])}")
    print(f"  Perfect: {fair_score(played['perfect'])}", flush=True)
    return even


def course() -> None:
    """Also writes the opponent that each lesson ends by offering: the one with whom its follower is most even."""
    levels: LessonLevels = {game: _measure(game) for game in GAMES}
    resource(*LEVELS_FILE).write_bytes(json.dumps(levels, indent=2).encode() + b"\n")


def _variants(game: str) -> Iterator[tuple[str, list[Idea]]]:
    """The course, and each that differs from it in one thing. A win is always taken first."""
    ideas = list(GAMES[game].course)
    yield "as taught", ideas
    for place in range(1, len(ideas)):
        before, idea, after = ideas[:place], ideas[place], ideas[place + 1 :]
        yield f"without {idea}", before + after
        if after:
            yield f"{after[0]} before {idea}", [*before, after[0], idea, *after[1:]]
    for idea in GAMES[game].ideas_as_taught[len(ideas) :]:
        yield f"and then {idea}", [*ideas, idea]


def _two_lines(rules: Rules, position: Position, roll: Roll, generator: Random) -> Move:
    """Takes a win, and otherwise leaves the most lines that one roll could finish."""
    moves = following([Idea.FINISH], rules, position, roll)
    near = {m: sum(sum_of(line & ~(position.mine | m)) <= max(WAYS) for line in rules.lines) for m in moves}
    return generator.choice([move for move in moves if near[move] == max(near.values())])


def other_courses() -> None:
    """Shows that no small change makes a course much better."""
    for name in GAMES:
        players = {label: follower(ideas) for label, ideas in _variants(name)}
        if GAMES[name].rules.deals_grid:
            players |= {"only one line": follower([Idea.FINISH, Idea.ONE_LINE]), "only two lines": _two_lines}
        print(f"{name}: the score with average dice against Alden")
        for label, trials in _against_alden(name, players).items():
            print(f"  {label}: {fair_score(trials)}", flush=True)
