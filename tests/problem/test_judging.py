"""The question, the promises and the reference, held to programs that know nothing of them."""

from dataclasses import replace
from random import Random

import pytest

from ashiato.core.errors import InputError
from ashiato.problem.promises import choice_of
from ashiato.problem.task import task_of
from support.coding import run_unrecorded
from support.problems import BY_A_QUEUE, BY_A_STACK, ENDS_ON_LINES, JUDGED, check, problem_of

CAVE = problem_of(ENDS_ON_LINES.input.strip(), "6")


def questions_of(problem):
    return [fit.question.name.split()[:2] for fit in problem.understanding.fits]


@pytest.mark.parametrize("name", JUDGED)
def test_no_right_program_is_failed_and_the_first_mistake_is(name):
    judged = JUDGED[name]
    result = check(judged.as_checked, judged.right)
    assert result.failed is None
    assert result.cases >= 40
    wrong = (check(judged.as_checked, source).failed for source in judged.mistakes.values())
    assert next(filter(None, wrong)).case.cells <= 30


def test_a_failing_board_is_small_in_the_form_and_keeps_the_promises():
    failed = check(CAVE, BY_A_STACK).failed
    size, start, goal, *rows = failed.given.text.splitlines()
    assert sorted(size.split()) == ["4", "5"]
    assert set(rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)) == {"#"}
    for end in (start, goal):
        y, x = map(int, end.split())
        assert rows[y - 1][x - 1] == "."
    assert (
        run_unrecorded(BY_A_QUEUE, failed.given.text, {}, 10**5).output.strip() == failed.expected
    )


def test_a_board_that_breaks_a_promise_is_a_question_until_the_promise_is_dropped():
    wrong_without_a_route = BY_A_QUEUE.replace("print(dist[gy][gx])", "print(abs(dist[gy][gx]))")
    result = check(CAVE, wrong_without_a_route)
    assert (result.failed, result.doubt.promise) == (None, "route")
    assert check(CAVE.with_choice(choice_of("route"), "1"), wrong_without_a_route).doubt is None
    failed = check(CAVE.with_choice(choice_of("route"), "0"), wrong_without_a_route).failed
    assert (failed.expected, failed.got) == ("-1", "1")


def test_a_board_that_is_set_aside_is_not_tried_again():
    first = check(CAVE, BY_A_STACK).failed.given.text
    assert check(replace(CAVE, set_aside=(first,)), BY_A_STACK).failed.given.text != first


def test_the_outputs_settle_the_wall_and_the_words():
    problem = problem_of("2 3/110/011", "YES", "2 2/10/01", "NO")
    assert (problem.understanding.legend.wall, questions_of(problem)) == ("0", [["reachable", "4"]])
    assert problem_of("1 3/s.g", "Yes").understanding.output_for("1 3\ns.g\n") == "Yes"
    assert problem_of("2 2/s#/.g", "Yes").understanding.output_for("1 3\ns#g\n") == "No"


def test_while_several_questions_fit_only_boards_on_which_they_agree_are_judged():
    problem = problem_of("1 3/s.g", "Yes", "1 3/s#g", "No")
    assert questions_of(problem) == [["reachable", "4"], ["reachable", "8"]]
    corner = "2 2\ns#\n#g\n"
    assert problem.understanding.output_for(corner) is None
    chosen = problem.with_choice("question", problem.understanding.fits[1].question.name)
    assert chosen.understanding.output_for(corner) == "Yes"


@pytest.mark.parametrize("text", ["2 3 7/S.#/..G", "2 3/S~#/.~G", "2 3/Sk#/..G"])
def test_a_question_that_ignores_a_part_of_the_input_is_only_offered(text):
    problem = problem_of(text, "3")
    assert problem.understanding.offered
    result = check(problem, "print(3)")
    assert (result.failed, result.cases, result.has_only_samples) == (None, 1, True)


def test_free_numbers_take_the_samples_values_and_small_ones():
    problem = problem_of("2 3 50/S.#/..G", "3", reference="print(3)")
    cases = task_of(problem).cases.generate(Random(0))
    assert {int(case.text.split()[2]) for case in cases} == {1, 2, 3, 4, 6, 50}


@pytest.mark.parametrize(
    ("reference", "said"), [("print(7)", "printed “7”, and the sample has “6”"), ("1/0", "Zero")]
)
def test_a_reference_must_give_the_samples(reference, said):
    with pytest.raises(InputError, match=said):
        check(replace(CAVE, reference=reference), BY_A_QUEUE)


def test_a_board_on_which_the_reference_fails_is_no_case():
    only_tall = BY_A_QUEUE.replace("grid =", "assert H >= 5\ngrid =")
    wrong_if_low = BY_A_QUEUE + "if H < 5: print('low')"
    result = check(replace(CAVE, reference=only_tall), wrong_if_low)
    assert result.failed is None
    assert result.cases > 50


def test_what_one_board_leaves_behind_for_the_next_is_caught():
    judged = JUDGED["floor_area_until_two_zeros"]
    stale = """seen = set()
while (size := input()) != "0 0":
    rows = [input() for _ in range(int(size.split()[1]))]
    floor = {(x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c != "#"}
    todo = [(x, y) for x, y in floor if rows[y][x] == "@"]
    for x, y in todo:
        seen.add((x, y))
        todo += {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} & floor - set(todo)
    print(len(seen))
"""
    assert len(check(judged.problem, stale).failed.expected.split()) == 2
