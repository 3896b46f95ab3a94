"""What the player last chose under New match."""

from collections.abc import Mapping

from msgspec.structs import replace

from tictacdice.engine.registry import GAMES, games_of
from tictacdice.model.play.setup import Setup
from tictacdice.model.storage.settings import LastChoices, Settings, Values


def names_against(opponent: str, values: Values) -> tuple[str, str]:
    return values.names if opponent == "human" else (values.name, "")


def last_setup(family: str, values: Values) -> Setup:
    plain = LastChoices(family, "first" if GAMES[family].rules.shared_board else "chance")
    choices = next((choices for choices in values.last_choices if choices.game in games_of(family)), plain)
    lead = choices.head_start
    return Setup(
        game=choices.game,
        opponent=values.opponent,
        names=names_against(values.opponent, values),
        marker=choices.marker,
        starter=choices.starter,
        real_dice=values.real_dice and choices is not plain,
        head_start=lead if lead and lead.size < len(GAMES[choices.game].rules.head_starts(0)) else None,
    )


def setup_last_in_view(values: Values) -> Setup:
    if values.in_view is None or values.in_view[0] not in GAMES:
        return last_setup(next(iter(GAMES)), values)
    game, opponent = values.in_view
    setup = last_setup(GAMES[game].rules.family, values)
    lead = setup.head_start if game == setup.game else None
    return replace(setup, game=game, opponent=opponent, names=names_against(opponent, values), head_start=lead)


def remember(setup: Setup, adds_up: Mapping[str, bool], settings: Settings) -> None:
    """`adds_up` says, by name, which of this match's people add up for themselves."""
    values, family = settings.values, GAMES[setup.game].rules.family
    others = (choices for choices in values.last_choices if choices.game not in games_of(family))
    adders = {**dict.fromkeys(values.adders, True), **adds_up}
    settings.update(
        opponent=setup.opponent,
        real_dice=setup.real_dice,
        last_choices=(*others, LastChoices(setup.game, setup.starter, setup.marker, setup.head_start)),
        adders=tuple(name for name, adds in adders.items() if adds),
        **({"names": setup.names} if setup.opponent == "human" else {"name": setup.names[0]}),
    )
