"""What the player last chose under New match."""

from msgspec.structs import replace

from tictacdice.engine.opponents import PERSON
from tictacdice.engine.registry import GAMES, games_of
from tictacdice.model.launch_request import Starter
from tictacdice.model.play.setup import Setup
from tictacdice.model.storage.choices import LastChoices
from tictacdice.model.storage.preferences import Preferences


def with_people(setup: Setup, preferences: Preferences) -> Setup:
    """The player alone, or else the two people last chosen. At first, those are the player and a guest."""
    players, own, values = preferences.players, preferences.player, preferences.values
    if not setup.two_people:
        return replace(setup, names=(own.name, ""), seats=(None, None))
    if not any((*values.names, *values.seats)):
        return replace(setup, names=(own.label, ""), seats=(own.id, None))
    first, second = (
        players.with_uid(uid) or (own if not uid and (name or usual) == own.label else None)
        for uid, name, usual in zip(values.seats, values.names, Setup(opponent=PERSON).full_names, strict=True)
    )
    names = first.label if first else values.names[0], second.label if second else values.names[1]
    return replace(setup, names=names, seats=(first.id if first else None, second.id if second else None))


def usual_starter(game: str) -> Starter:
    return "first" if GAMES[game].rules.shared_board else "chance"


def last_setup(family: str, preferences: Preferences) -> Setup:
    values = preferences.values
    plain = LastChoices(family, usual_starter(family))
    choices = next((choices for choices in values.last_choices if choices.game in games_of(family)), plain)
    lead = choices.head_start
    setup = Setup(
        game=choices.game,
        opponent=values.opponent,
        marker=choices.marker,
        starter=choices.starter,
        real_dice=values.real_dice and choices is not plain,
        head_start=lead if lead and lead.size < len(GAMES[choices.game].rules.head_starts(0)) else None,
        levels=choices.levels,
    )
    return with_people(setup, preferences)


def setup_last_in_view(preferences: Preferences) -> Setup:
    in_view = preferences.values.in_view
    if in_view is None or in_view[0] not in GAMES:
        return last_setup(next(iter(GAMES)), preferences)
    game, opponent = in_view
    setup = last_setup(GAMES[game].rules.family, preferences)
    lead = setup.head_start if game == setup.game else None
    return with_people(replace(setup, game=game, opponent=opponent, head_start=lead), preferences)


def remember(setup: Setup, preferences: Preferences) -> None:
    family = GAMES[setup.game].rules.family
    others = (choices for choices in preferences.values.last_choices if choices.game not in games_of(family))
    if setup.two_people:
        first, second = (player.uid if (player := preferences.players.get(seat)) else "" for seat in setup.seats)
        preferences.note(names=setup.names, seats=(first, second))
    preferences.update(
        opponent=setup.opponent,
        real_dice=setup.real_dice,
        last_choices=(*others, LastChoices(setup.game, setup.starter, setup.marker, setup.head_start, setup.levels)),
    )
