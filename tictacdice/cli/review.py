"""`tictacdice review`"""

from argparse import Namespace

from tqdm import tqdm

from tictacdice.cli.output import describe_result, print_json, print_table, rounded
from tictacdice.engine.match import Match
from tictacdice.engine.naming import missed_idea
from tictacdice.engine.notation import write_move
from tictacdice.engine.review import Grade, account_for, grade_turns, slip_of, stakes_of, start_score
from tictacdice.model.messages.explain import printable
from tictacdice.model.storage.files import read_match


def run(options: Namespace) -> None:
    match = read_match(options.file)
    start = start_score(match)
    grades = list(tqdm(grade_turns(match), total=len(match.turns), unit="turn", disable=None, leave=False))
    accuracies = [stakes_of(player, grades).accuracy for player in (0, 1)]
    if options.json:
        accuracy = [None if figure is None else round(figure, 1) + 0.0 for figure in accuracies]
        turns = [_fields(match, grade) for grade in grades]
        print_json({"result": match.outcome, "start": rounded(start), "accuracy": accuracy, "turns": turns})
        return
    heading = ("Turn", "Player", "Roll", "Move", "Best", "Luck", "Loss", "")
    print_table([heading, *(_line(match, number, grade) for number, grade in enumerate(grades, 1))], "><<<<>><")
    account = account_for(0, start, grades)
    print(printable(f"Result: {describe_result(match.record, match.outcome)}."))
    print(
        printable(f"{match.players[0].name}: start {account.start:.1%}, dice {account.luck:+.1%},"),
        f"own moves {0 - account.given:+.1%}, other side's moves {account.received:+.1%}.",
    )
    for player, figure in zip(match.players, accuracies, strict=True):
        shown = "none, since nothing was at stake" if figure is None else f"{figure:.1f}"
        print(printable(f"Accuracy of {player.name}: {shown}."))


def _fields(match: Match, grade: Grade) -> dict[str, object]:
    return {
        "player": grade.turn.player,
        "roll": grade.turn.roll,
        "move": write_move(match.rules, grade.turn.move),
        "best": write_move(match.rules, grade.best),
        "luck": rounded(grade.luck),
        "loss": rounded(grade.loss),
        "idea": missed_idea(match.rules, grade),
    }


def _line(match: Match, number: int, grade: Grade) -> tuple[str, ...]:
    slip = slip_of(grade.loss)
    return (
        str(number),
        match.players[grade.turn.player].name,
        "+".join(map(str, grade.turn.roll)),
        write_move(match.rules, grade.turn.move),
        write_move(match.rules, grade.best),
        f"{rounded(grade.luck):+.1%}",
        f"{grade.loss:.1%}",
        slip.name.lower() if slip else "",
    )
