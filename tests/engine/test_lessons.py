"""The shipped lessons, checked by the solver, and the puzzle rating."""

from random import Random

import pytest

from tictacdice.engine.ideas import Idea
from tictacdice.engine.lessons import following, lessons_of, opponent_after
from tictacdice.engine.naming import idea_of
from tictacdice.engine.opponents import OPPONENTS, ladder
from tictacdice.engine.puzzles import answers_of, examine, finds
from tictacdice.engine.rating import FIRST_RATING, MEDIUM, difficulty_of, rating_after, rungs_solving, suited_to
from tictacdice.engine.registry import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_each_lesson_decides_its_positions_where_the_earlier_ones_leave_a_choice(game):
    course = list(GAMES[game].course)
    assert list(lessons_of(game)) == course
    for idea, lesson in lessons_of(game).items():
        assert opponent_after(lesson) in ladder()
        four = (lesson.example, *lesson.exercises)
        assert len({each.puzzle for each in four}) == 4
        for each in four:
            puzzle, ranked = each.puzzle, each.puzzle.ranked()
            puzzle.rules.check(puzzle.position)
            having = GAMES[game].ideas[idea].moves(puzzle.rules, puzzle.position, puzzle.roll)
            assert having == set(each.answers) == set(answers_of(ranked))
            assert ranked[len(having)].score == next(one.score for one in ranked if one.move == each.next_best)
            assert ranked[0].score - ranked[len(having)].score >= 0.02
            assert having < set(following(course[: course.index(idea)], puzzle.rules, puzzle.position, puzzle.roll))
            assert idea_of(puzzle.question(ranked)) is idea
            assert {*each.close} == {one.move for one in ranked if ranked[0].score - one.score < 0.05} - having
        if idea is not Idea.FINISH:
            difficulties = [difficulty_of(examine(each.puzzle)) for each in lesson.exercises]
            assert difficulties == sorted(difficulties)


@pytest.mark.parametrize("game", ["dice-shuffled", "tactician-3x3"])
def test_how_often_a_rung_solves_a_puzzle_is_how_it_really_plays(game):
    find, generator = next(finds(game, "rungs", 50)), Random(0)
    question = find.puzzle.rules, find.puzzle.position, find.puzzle.roll, generator
    for kind, chance in rungs_solving(find).items():
        solved = sum(OPPONENTS[kind].choose(*question) in answers_of(find.ranked) for _ in range(400))
        assert solved / 400 == pytest.approx(chance, abs=0.08)


@pytest.mark.parametrize("strength", [700, 1200, 1800])
def test_a_rating_finds_a_steady_player_who_then_gets_two_in_three(strength):
    generator, answers = Random(strength), []
    for _ in range(400):
        difficulty = suited_to(rating_after(answers))
        answers.append((difficulty, generator.random() < 1 / (1 + 10 ** ((difficulty - strength) / 400))))
    assert rating_after(answers) == pytest.approx(strength, abs=130)
    assert sum(solved for _, solved in answers[100:]) / 300 == pytest.approx(2 / 3, abs=0.05)


def test_answers_from_before_there_were_ratings_count_but_prove_only_so_much():
    assert rating_after([(None, False)] * 5) < FIRST_RATING < rating_after([(None, True)] * 5)
    assert rating_after([(None, True)] * 200) < MEDIUM + 650
