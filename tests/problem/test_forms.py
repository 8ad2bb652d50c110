"""Learning how a problem writes a board, and keeping to that."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ashiato.core.errors import LimitError
from ashiato.problem.forms.layout import Layout
from ashiato.problem.forms.literals import literal_text
from ashiato.problem.model import Problem
from ashiato.programs.tasks.task import Sample
from support.problems import JUDGED, problem_of


@pytest.mark.parametrize("name", JUDGED)
def test_each_sample_is_written_back_exactly(name):
    problem = JUDGED[name].problem
    form = problem.understanding.form
    for sample in problem.samples:
        assert form.write(form.read(sample.input)) == sample.input


@pytest.mark.parametrize(
    ("text", "roles", "size", "points"),
    [
        ("2 3/S.#/..G", "height width", (3, 2), ()),
        ("3 2/S.#/..G", "width height", (3, 2), ()),
        ("2/3/S.#/..G", "height width", (3, 2), ()),
        ("2/01/10", "side", (2, 2), ()),
        ("2 3 9/S.#/..G", "height width free", (3, 2), ()),
        ("2 3/1 1/2 3/..#/...", "height width row column row column", (3, 2), ((0, 0), (2, 1))),
        ("3 2/0 0 1/0 0 0/0 0 2 1", "width height column row column row", (3, 2), ((0, 0), (2, 1))),
        ("2,3/0,0,1/1,0,0", "height width", (3, 2), ()),
        ("1 3 0/4 2 5/7 8 6", "", (3, 3), ()),
        ("2/2 3/#../.../1 1/#", "height width", (3, 2), ()),
        ("3 2/#../.../1 1/#/0 0", "width height", (3, 2), ()),
    ],
)
def test_each_number_gets_its_role(text, roles, size, points):
    shown = problem_of(text, "").shown
    assert " ".join(shown.form.roles) == roles
    assert ((shown.board.width, shown.board.height), shown.board.points) == (size, points)


def test_a_second_sample_settles_what_a_square_one_cannot():
    problem = problem_of("2 2/S./.G", "2", "3 1/S.G", "2")
    assert problem.understanding.form.roles == ("width", "height")


def test_the_outputs_settle_whether_cells_count_from_0():
    board = "4 5/1 1/1 3/...../..#../..#../....."
    assert problem_of(board, "2").understanding.form.origin == 1
    assert problem_of(board, "4").understanding.form.origin == 0


@pytest.mark.parametrize(
    ("texts", "code", "number"),
    [
        (("5 3", "8"), "sample_no_board", 1),
        (("4 3/1 2/2 3/3 4", "3"), "sample_no_board", 1),
        (("1 2/SG", "1", "2 3/S../.G", "2"), "sample_no_board", 2),
        (("1 2/SG", "1", "1 3/S.G", "2", "1 3/1 1/..#", "2"), "samples_differ", 3),
    ],
)
def test_a_sample_that_has_no_form_is_named(texts, code, number):
    error = problem_of(*texts).understanding
    assert (error.code, error.message.values) == (code, {"number": number})


def test_more_than_20_samples_are_refused():
    with pytest.raises(LimitError, match="20"):
        Problem((Sample("1 2\nSG\n", "1"),) * 21)


@given(
    st.sampled_from(["\n", "\r\n", " \n", "\n\n"]),
    st.sampled_from([" ", "  ", "\t", ", "]),
    st.tuples(st.integers(0, 2), st.integers(0, 1)),
)
def test_an_edit_changes_one_symbol_and_nothing_else(line_end, gap, point):
    def text_of(rows):
        return line_end.join(["2 3", *map(gap.join, rows)])

    rows = [["0", "0", "1"], ["1", "0", "0"]]
    problem = Problem((Sample(text_of(rows), ""),))
    edited = problem.with_board(problem.shown.board.with_symbol("7", [point]))
    rows[point[1]][point[0]] = "7"
    assert edited.text == text_of(rows)
    assert edited.samples == problem.samples


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "[[0, 1, 0],  # top\n [0, 0, 0],\n [1, 1, 0]]",
            "[[0, 1, 0],  # top\n [0, 1, 0],\n [1, 1, 0]]",
        ),
        ("[\n 'S#.',\n '...',\n '##G',\n]", "[\n 'S#.',\n '.#.',\n '##G',\n]"),
        (
            '[["S","#"," "],[" "," "," "],["#","#","E"]]',
            '[["S","#"," "],[" ","#"," "],["#","#","E"]]',
        ),
        ('[list("S#."), list("..."), list("##G")]', '[list("S#."), list(".#."), list("##G")]'),
        ('"""\nS#.\n...\n##G\n"""', '"""\nS#.\n.#.\n##G\n"""'),
        ("{{0,1,0},{0,0,0},{1,1,0}}", "{{0,1,0},{0,1,0},{1,1,0}}"),
    ],
)
def test_a_list_in_a_program_is_edited_where_it_stands(before, after):
    source = f"steps = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1)]\nmaze = {before}\nprint(1)\n"
    problem = Problem(literal=literal_text(source))
    board = problem.shown.board
    edited = problem.with_board(board.with_symbol(board.at((1, 0)), [(1, 1)]))
    assert source.replace(problem.literal, edited.literal) == source.replace(before, after)


@pytest.mark.parametrize(
    "source",
    ["goal = [[1, 2, 3], [4, 5, 6], [7, 8, 0]]", "names = ['left', 'down', 'back']", "[" * 50_000],
    ids=["tiles", "words", "brackets"],
)
def test_other_lists_are_no_board(source):
    assert literal_text(source) == ""


def test_an_input_in_another_form_is_shown_in_its_own():
    problem = replace(problem_of("1 3/S.G", "2"), input="2\n1 0\n0 1\n")
    assert problem.shown.board.rows == (("1", "0"), ("0", "1"))


def test_a_count_of_boards_may_have_a_comma_after_it():
    assert len(Layout(repeats="counted").scan("1 ,\nS.\n.G\n")) == 1
