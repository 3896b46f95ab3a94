"""What the player last chose under New match."""

from collections.abc import Mapping

from msgspec.structs import replace

from tictacdice.engine.registry import GAMES, games_of
from tictacdice.model.launch_request import OpponentKind
from tictacdice.model.play.setup import Setup
from tictacdice.model.storage.settings import Settings, Usual, Values


def names_against(opponent: OpponentKind, values: Values) -> tuple[str, str]:
    return values.names if opponent == "human" else (values.name, "")


def usual_setup(family: str, values: Values) -> Setup:
    plain = Usual(family, "first" if GAMES[family].rules.shared_board else "chance")
    usual = next((usual for usual in values.usual if usual.game in games_of(family)), plain)
    lead = usual.head_start
    return Setup(
        game=usual.game,
        opponent=values.opponent,
        names=names_against(values.opponent, values),
        marker=usual.marker,
        starter=usual.starter,
        real_dice=values.real_dice and usual is not plain,
        head_start=lead if lead and lead.size < len(GAMES[usual.game].rules.head_starts(0)) else None,
    )


def setup_last_in_view(values: Values) -> Setup:
    if values.in_view is None or values.in_view[0] not in GAMES:
        return usual_setup(next(iter(GAMES)), values)
    game, opponent = values.in_view
    setup = usual_setup(GAMES[game].rules.family, values)
    lead = setup.head_start if game == setup.game else None
    return replace(setup, game=game, opponent=opponent, names=names_against(opponent, values), head_start=lead)


def remember(setup: Setup, adds_up: Mapping[str, bool], settings: Settings) -> None:
    """`adds_up` says, by name, which of this match's people add up for themselves."""
    values, family = settings.values, GAMES[setup.game].rules.family
    others = (usual for usual in values.usual if usual.game not in games_of(family))
    adders = {**dict.fromkeys(values.adders, True), **adds_up}
    settings.update(
        opponent=setup.opponent,
        real_dice=setup.real_dice,
        usual=(*others, Usual(setup.game, setup.starter, setup.marker, setup.head_start)),
        adders=tuple(name for name, adds in adders.items() if adds),
        **({"names": setup.names} if setup.opponent == "human" else {"name": setup.names[0]}),
    )
