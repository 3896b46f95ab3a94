"""Makes new matches."""

from msgspec import Struct
from msgspec.structs import replace

from tictacdice.engine.fair_dice import first_starter, new_seed
from tictacdice.engine.match import Match
from tictacdice.engine.opponents import DEFAULT_OPPONENT, PERSON, offered_kind
from tictacdice.engine.record import FORMAT, Marker, Record, RecordedPlayer
from tictacdice.engine.registry import GAMES
from tictacdice.model.launch_request import Starter
from tictacdice.model.messages.names import usual_names
from tictacdice.model.play.help import begins_with_help
from tictacdice.model.storage.choices import HeadStart
from tictacdice.model.storage.preferences import Preferences
from tictacdice.model.storage.rows import Entry, now


class Setup(Struct, frozen=True):
    game: str = "dice"
    opponent: str = DEFAULT_OPPONENT
    names: tuple[str, str] = ("", "")
    marker: Marker = "X"
    starter: Starter = "chance"
    seed: str | None = None
    """One that the player chose."""
    real_dice: bool = False
    head_start: HeadStart | None = None
    seats: tuple[int | None, int | None] = (None, None)
    """Between two people, the id of the player on each side. A guest has none."""
    levels: tuple[str, str] | None = None
    """Those that the head start evens out."""

    @property
    def two_people(self) -> bool:
        return self.opponent == PERSON

    @property
    def full_names(self) -> tuple[str, str]:
        """The names given, or else the usual ones."""
        usual = usual_names(self.opponent)
        return self.names[0] or usual[0], (self.names[1] if self.two_people else "") or usual[1]


def evened(setup: Setup, levels: tuple[str, str]) -> Setup:
    """With the head start that brings these two levels nearest to an even match, if any does."""
    from tictacdice.engine.levels import even_start

    start = even_start(setup.game, levels)
    lead = HeadStart(start.player, start.size) if start and start.size is not None else None
    return replace(setup, head_start=lead, levels=levels)


def new_match(setup: Setup, drawn_seed: str | None = None) -> Match:
    """`drawn_seed` is a random one that was drawn early, to tell the chances on its grid."""
    rules = GAMES[setup.game].rules
    seed = setup.seed if setup.seed is not None else drawn_seed or new_seed()
    markers: tuple[Marker | None, Marker | None] = (None, None)
    if rules.shared_board:
        markers = ("X", "O") if setup.marker == "X" else ("O", "X")
    first_name, second_name = setup.full_names
    lead = setup.head_start
    record = Record(
        format=FORMAT,
        game=setup.game,
        seed=None if setup.real_dice else seed,
        players=(
            RecordedPlayer(first_name, PERSON, markers[0]),
            RecordedPlayer(second_name, setup.opponent, markers[1]),
        ),
        first={"first": 0, "second": 1, "chance": first_starter(seed)}[setup.starter],
        turns=(),
        started=now(),
        grid=rules.deal(seed),
        start=rules.head_starts(lead.player)[lead.size] if lead else None,
    )
    match = Match.replay(record)
    helped = begins_with_help(match, chosen_seed=setup.seed is not None, chosen_starter=setup.starter != "chance")
    return match.assisted() if helped else match


def new_entry(setup: Setup, drawn_seed: str | None = None) -> Entry:
    return Entry(new_match(setup, drawn_seed), seats=setup.seats)


def rematch(entry: Entry, preferences: Preferences) -> Setup:
    """The same people, dice and head start. Against a computer the person becomes player 0, wherever they sat."""
    match = entry.match
    rules, record, seating = match.rules, match.record, match.seating
    home, away = seating.home, 1 - seating.home
    leads = (
        HeadStart(side ^ home, size)
        for side in (0, 1)
        for size, start in enumerate(rules.head_starts(side))
        if start == record.start
    )
    people = [preferences.person_at(entry, side) for side in (home, away)]
    own, other = (
        record.players[side].name if person is None else person.label if entry.seats[side] else person.name
        for side, person in zip((home, away), people, strict=True)
    )
    return Setup(
        game=record.game,
        opponent=offered_kind(seating.opponent),
        names=(own, other),
        marker=record.markers[home],
        starter=("second" if record.first == home else "first") if rules.shared_board else "chance",
        real_dice=match.real_dice,
        head_start=next(leads, None),
        seats=entry.seats,
    )
