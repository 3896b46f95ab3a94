"""The names, faces and sentences of a cup."""

from collections.abc import Iterable

from tictacdice.engine.cup import Cup, Entrant, Fixture
from tictacdice.model.messages.translation import tr
from tictacdice.model.storage.player_table import Player
from tictacdice.model.storage.players import Players
from tictacdice.ui.play.player_pictures import face_of_player, faces_of_guests
from tictacdice.ui.widgets.faces import Face
from tictacdice.ui.words.titles import listed, opponent_face, player_name, short_name


def name_in(cup: Cup, place: int) -> str:
    names = [player_name(entrant.name, entrant.kind) for entrant in cup.entrants]
    return short_name(names[place], among=names)


def names_in(cup: Cup, places: Iterable[int]) -> str:
    return listed([name_in(cup, place) for place in places])


def faces_in(cup: Cup, players: Players) -> list[Face]:
    spare = iter(faces_of_guests(cup.guests, players))

    def face_of(entrant: Entrant) -> Face:
        if entrant.player:
            return face_of_player(players.get(entrant.player) or Player(entrant.player))
        return next(spare) if entrant.is_person else opponent_face(entrant.kind)

    return [face_of(entrant) for entrant in cup.entrants]


def fixture_text(cup: Cup, fixture: Fixture) -> str:
    return tr("{first} against {second}").format(
        first=name_in(cup, fixture.starter), second=name_in(cup, fixture.other)
    )


def result_sentence(cup: Cup, other: int, points: int) -> str:
    return (tr("Lost to {name}."), tr("Drew with {name}."), tr("Beat {name}."))[points].format(name=name_in(cup, other))


def headline(cup: Cup) -> str:
    stage, champions = cup.stage, cup.champions
    if stage.waiting:
        return tr("Next: {match}", "Ann against Bo").format(match=fixture_text(cup, stage.waiting[0]))
    if len(champions) == 1:
        return tr("{name} wins the cup!").format(name=names_in(cup, champions))
    sentence = tr("{names} share the cup!") if champions else tr("{names} are tied for first place")
    return sentence.format(names=names_in(cup, stage.leaders))
