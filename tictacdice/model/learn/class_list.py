"""How far each player at this computer has come."""

from msgspec import Struct

from tictacdice.engine.lessons import lessons_of
from tictacdice.engine.registry import GAMES
from tictacdice.model.learn.puzzle_source import exercises_done
from tictacdice.model.storage.archive import Archive
from tictacdice.model.storage.player_table import Player
from tictacdice.model.storage.progress import AddingAnswer, Progress, PuzzleAnswer
from tictacdice.model.storage.result_table import ResultTable

LATEST_ANSWERS = 50


class ClassRow(Struct, frozen=True):
    player: Player
    matches: int
    lessons: int
    answers: int
    """To "I add up myself", counting only the latest."""
    right_at_first: int

    @property
    def share_right(self) -> float | None:
        return self.right_at_first / self.answers if self.answers else None


def class_row(player: Player, anyones_archive: Archive) -> ClassRow:
    archive = anyones_archive.of_player(player.id)
    solved = archive.progress(Progress.puzzle_answers, list[PuzzleAnswer]())
    lessons = sum(all(exercises_done(lesson, solved)) for game in GAMES for lesson in lessons_of(game).values())
    adding = archive.progress(lambda progress: progress.adding_answers(LATEST_ANSWERS), list[AddingAnswer]())
    right = sum(answer.right_at_first for answer in adding)
    return ClassRow(player, archive.results(ResultTable.finished, 0), lessons, len(adding), right)
