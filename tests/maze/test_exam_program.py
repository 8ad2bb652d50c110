"""The exam's pseudo-code, against the published answers and the plain list of routes."""

from random import Random

import pytest

from ashiato.core.errors import InputError
from ashiato.maze import list_routes, parse_maze
from ashiato.maze.examples import EXAMPLES
from ashiato.maze.lessons.exam_blanks import BLANKS, as_reply
from ashiato.maze.lessons.exam_program import RIGHT, parse_blank, printed_by
from ashiato.maze.lessons.questions import practice_maze, questions_for

RING = parse_maze("..G\n.#.\nS..")


@pytest.mark.parametrize("seed", range(5))
def test_it_prints_every_route(seed):
    maze = practice_maze(Random(seed))
    routes = [[(x + 1, maze.height - y) for x, y in route] for route in list_routes(maze)]
    assert printed_by(maze) == ("print", routes)


def test_the_blanks_about_the_figures_have_the_published_answers():
    one, four = (EXAMPLES[f"exam-{name}"].make() for name in ("one-route", "four-routes"))
    asked = questions_for(one, {"part": "stack"}) + questions_for(four, {"part": "routes"})
    assert [each.answer for each in asked] == [(2,), (5, 3), (22,), (3,)]


@pytest.mark.parametrize("blank", BLANKS, ids=lambda blank: blank.label)
def test_each_wrong_choice_is_seen_to_go_wrong_on_the_small_maze(blank):
    works = [
        each for each in blank.choices if printed_by(RING, {blank.letter: each}) == printed_by(RING)
    ]
    assert works == [RIGHT[blank.letter]]
    assert [each for each in blank.choices if blank.is_right(as_reply(each))] == works


def test_an_answer_is_judged_by_what_it_does():
    lower = BLANKS[1]
    assert lower.is_right(as_reply("-1+stack_top"))
    assert not lower.is_right(as_reply("stack_visit[0]"))
    assert not BLANKS[3].is_right(as_reply("start_x"))  # It fails only where there is no route.


@pytest.mark.parametrize(
    "text", ["", "print(1)", "paths[0]", "top", "x.y", "1.5", "k[0]", "(" * 30]
)
def test_anything_but_an_expression_of_the_program_is_refused(text):
    with pytest.raises(InputError):
        parse_blank("ウ", text)
