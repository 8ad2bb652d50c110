"""A user's own problem in the page: its samples, its board, and a teacher's task."""

import json

import pytest

from ashiato.core.links import parse_link
from support.coding import coding
from support.problems import BY_A_QUEUE, BY_A_STACK, ENDS_ON_LINES, JUDGED
from support.samples import sample
from support.students import Person, Student, Teacher

WITH_ITS_MAZE = """maze = [
    [0, 1, 0, 0],
    [0, 0, 0, 1],
    [1, 1, 0, 0],
]
seen = [(0, 0)]
for y, x in seen:
    for r, c in (y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1):
        if 0 <= r < 3 and 0 <= c < 4 and maze[r][c] == 0 and (r, c) not in seen:
            seen.append((r, c))
print(len(seen))
"""


def pasted(*samples, program=None, page=None):
    page = page or Person()
    page.do("choose_verb", value="code")
    page.do("choose_task", value="problem")
    for text in (text for each in samples or [ENDS_ON_LINES] for text in each):
        page.do("open_source", source=text)
    if program:
        page.type(program)
    return page


def use(page, control_id, **arguments):
    kinds, cards = ("Button", "Select", "Check", "TextArea", "TextLine"), ["options", "details"]
    cards += ["verdict"] if page["verdict"] else []
    controls = (each for kind in kinds for each in page.blocks(kind, cards))
    return page.use(next(each for each in controls if each["id"] == control_id), **arguments)


def rows_of(page):
    symbols, width = page.scene["symbols"].split("\t"), page.scene["width"]
    return ["".join(symbols[first : first + width]) for first in range(0, len(symbols), width)]


def verdict_of(page):
    page.do("check_program")
    return page["verdict"]["has_passed"]


def test_it_heads_the_list_and_a_first_visit_still_finds_a_working_program():
    page = coding()
    assert page.block("Select")["options"][0]["value"] == "problem"
    assert page.run().output == "33\n"


def test_the_board_has_the_problems_own_symbols_and_each_number_is_explained():
    page = pasted()
    assert rows_of(page) == ENDS_ON_LINES.input.split()[6:]
    assert [page.point(cell) for cell in page.scene["points"]] == [(1, 1), (5, 3)]
    chips = page.block("Chips")["items"]
    assert [f"{chip['text']} {''.join(chip['detail'])}" for chip in chips][:3] == [
        "5 height",
        "7 width",
        "2 row, from 1",
    ]


def test_a_number_can_be_read_in_another_way():
    page = pasted(("4 5\n1 1\n1 3\n.....\n..#..\n..#..\n.....\n", "2\n"))
    (select,) = (each for each in page.blocks("Select") if each["id"] == "number-2")
    (option,) = (each for each in select["options"] if "".join(each["text"]) == "row, from 0")
    page.use(select, value=option["value"])
    assert [page.point(cell) for cell in page.scene["points"]] == [(1, 1), (3, 1)]


def test_the_program_gets_the_sample_as_it_is_and_drawing_keeps_its_form():
    text = "2  3 \n0 0 1\n\n1 0 0"
    page = pasted((text, "4"), program="import sys\nprint(repr(sys.stdin.read()))")
    assert page.run().output == f"{text!r}\n"
    page.stroke("symbol-1", (1, 0))
    assert page.output == repr("2  3 \n0 1 1\n\n1 0 0") + "\n"
    page.do("undo")
    assert page.output == f"{text!r}\n"


def test_a_named_cell_is_moved_by_its_numbers():
    page = pasted(program=BY_A_QUEUE).run()
    page.stroke("point-2", (3, 1))
    assert (page.puzzle.text.split("\n")[2], page.output) == ("2 4", "2\n")


def test_check_shows_a_small_failing_board_whose_input_can_be_copied():
    page = pasted(program=BY_A_STACK)
    assert verdict_of(page) is False
    assert page.scene["width"] * page.scene["height"] == 20
    assert use(page, "copy-input") == page.puzzle.text
    start = page.point(page.scene["points"][0])
    assert page.figures[start] == "0"
    assert len(page.figures) == 6
    use(page, "my-board")
    assert page.puzzle.text == ENDS_ON_LINES.input


def test_a_board_that_is_not_allowed_stays_aside_after_a_reload():
    page = pasted(program=BY_A_STACK)
    verdict_of(page)
    first = page.puzzle.text
    use(page, "set-aside")
    assert page.puzzle.text not in (first, ENDS_ON_LINES.input)
    assert page.reload().puzzle.set_aside == (first,)


def test_a_yes_to_a_doubt_fails_the_program():
    page = pasted(program=BY_A_QUEUE.replace("print(dist[gy][gx])", "print(abs(dist[gy][gx]))"))
    assert verdict_of(page) is True
    use(page, "doubt-yes")
    assert page["verdict"]["has_passed"] is False


def test_a_reference_runs_only_on_check_and_in_a_box_of_its_own():
    page = pasted(program=BY_A_QUEUE)
    page.has_box = False
    use(page, "problem-reference", value="print(6)")
    page.do("run_program")
    assert page["run"]["box"] == "program"
    page.do("check_program")
    assert (page["run"]["box"], page["run"]["source"]) == ("reference", "print(6)")


def test_a_reference_that_gets_a_sample_wrong_is_refused_and_kept():
    page = pasted(program=BY_A_QUEUE)
    use(page, "problem-reference", value="print(7)")
    page.do("check_program")
    assert "gets sample 1 wrong" in page.notice
    assert (page["verdict"], page.puzzle.reference) == (None, "print(7)")


def test_without_a_board_the_program_still_runs_with_its_variables():
    page = pasted(("3 4\n", "7\n"), program="a, b = map(int, input().split())\nprint(a + b)").run()
    assert "Sample 1 has no board" in page.said("Note")
    assert (page.output, page.overlay, page.chips("Variables")) == ("7\n", None, ["a = 3", "b = 4"])
    assert verdict_of(page) is True
    assert "Nothing else was checked" in "".join(page["verdict"]["blocks"][0]["text"])


def test_typing_into_one_field_is_one_step_of_undo_and_outlives_a_reload():
    page = pasted()
    for typed in ("F", "Fi", "Find"):
        use(page, "problem-statement", value=typed)
    assert page.reload().puzzle.statement == "Find"
    page.do("undo")
    assert (page.puzzle.statement, page.puzzle.samples) == ("", (ENDS_ON_LINES,))


def test_an_input_in_its_own_form_leads_from_our_task_to_the_own_problem():
    page = coding()
    page.type(BY_A_QUEUE)
    page.do("type_input", value=ENDS_ON_LINES.input)
    assert (page["kind"], page.text, page.run().output) == ("problem", BY_A_QUEUE, "6\n")
    page.do("choose_task", value="silver")
    assert (page["kind"], page.activity) == ("silver", "code")


def test_a_maze_in_the_source_becomes_the_board_and_each_follows_the_other():
    page = coding().run(WITH_ITS_MAZE)
    assert (rows_of(page), page.output) == (["0100", "0001", "1100"], "8\n")
    assert {page.point(cell) for cell in page.overlay["marked"]} >= {(3, 0), (3, 2)}
    page.stroke("symbol-1", (2, 1))
    assert (page.text, page.output) == (WITH_ITS_MAZE.replace("0, 0, 0, 1", "0, 0, 1, 1"), "3\n")
    page.do("undo")
    assert page.text == WITH_ITS_MAZE
    page.type(WITH_ITS_MAZE.replace("1, 1, 0, 0", "0, 0, 0, 0"))
    assert rows_of(page.reload())[2] == "0000"
    page.type(BY_A_QUEUE)
    assert page.scene["symbols"] == ""


def test_a_run_is_not_drawn_on_a_board_that_is_not_its_own():
    page = coding("S../..G").run("seen = []\nfor x in 0, 1, 2:\n    seen.append((0, x))")
    assert page.overlay is None
    assert "does not read this board" in page.remarks[-1]

    judged = JUDGED["islands_with_case_count"]
    page = pasted(judged.problem.samples[0], program=judged.right).run()
    assert page.overlay is None
    use(page, "first-board")
    assert page.overlay["figures"] or page.overlay["marked"]


BREAKING = """from collections import deque
H, W = map(int, input().split())
grid = [input() for _ in range(H)]
dist = {made}
{at} = 0
todo = deque([(0, 0, 0)])
while todo:
    y, x, k = todo.popleft()
    for ny, nx in (y, x + 1), (y + 1, x), (y, x - 1), (y - 1, x):
        if 0 <= ny < H and 0 <= nx < W and (nk := k + (grid[ny][nx] == "#")) < 2 and {is_new}:
            {there} = {here} + 1
            todo.append((ny, nx, nk))
"""


@pytest.mark.parametrize(
    ("made", "entry"),
    [
        ("[[[-1] * 2 for _ in range(W)] for _ in range(H)]", "dist[{}][{}][{}]"),
        ("[[[-1] * W for _ in range(H)] for _ in range(2)]", "dist[{2}][{0}][{1}]"),
        ("{}", "dist[{}, {}, {}]"),
    ],
)
def test_the_table_of_a_cell_and_something_more_follows_the_cursor(made, entry):
    at, here, there = (entry.format(*each.split()) for each in ("0 0 0", "y x k", "ny nx nk"))
    is_new = "(ny, nx, nk) not in dist" if made == "{}" else f"{there} < 0"
    program = BREAKING.format(made=made, at=at, here=here, there=there, is_new=is_new)
    page = pasted(("3 5\n..#..\n..#..\n.##..\n", "6\n"), program=program).run()
    assert "dist (k = 1)" in page.styles
    assert (page.figures[2, 0], page.figures[4, 2]) == ("2", "6")
    page.type(program + "y, x, k = 0, 0, 0\n")
    assert set(page.run().figures) == {(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)}


def test_a_search_that_jumps_is_not_drawn_flipped():
    judged = JUDGED["knight_between_stones"]
    page = pasted(("5\n.....\n..#..\n.....\n.....\n.....\n0 1\n4 4\n", "3\n"), program=judged.right)
    assert (page.run().figures[1, 0], page.figures[3, 1], page.figures[0, 2]) == ("0", "1", "1")


def test_three_rows_of_numbers_are_a_sliding_puzzle():
    page = pasted(("1 2 3\n4 0 6\n7 5 8\n", "2\n"), program=JUDGED["eight_puzzle"].right).run()
    assert (page.scene["blank"], page.output) == ("0", "2\n")
    assert rows_of(page) != ["123", "406", "758"]
    assert "boards" in page.styles.values()
    page.stroke("symbol-0", (1, 2))
    assert (page.puzzle.text, page.output) == ("1 2 3\n4 5 6\n7 0 8\n", "1\n")


def teacher_with_a_task():
    teacher = pasted(program=BY_A_QUEUE, page=Teacher())
    fields = {"title": "Cave", "statement": "Get out.", "hints": "A queue.", "starter": "# Go on"}
    for name, value in (fields | {"reference": BY_A_QUEUE}).items():
        use(teacher, f"problem-{name}", value=value)
    return teacher


def test_a_task_travels_as_a_file_or_a_link_and_opens_with_its_starter():
    teacher = teacher_with_a_task()
    for source in (teacher.saved_text, teacher.do("share", site="", is_hidden=True)["link"]):
        student = Person()
        student.has_box = False
        student.do("open_source", source=source)
        assert (student.puzzle, student.text, student["run"]) == (teacher.puzzle, "# Go on", None)
    teacher.do("keep_puzzle", name="Cave", link=teacher["link"])
    assert "<svg" in teacher.do("card_of", record=teacher.do("kept_records")[0])["thumbnail"]


def test_a_task_goes_into_a_course_and_is_marked_like_ours():
    teacher = teacher_with_a_task()
    teacher.add("code")
    link, results = teacher.course_link(), []
    for name, program in (("Ada", BY_A_QUEUE), ("Bo", BY_A_STACK)):
        student = Student(link, name)
        assert student.text == "# Go on"
        assert {each["id"] for each in student.blocks("TextArea")} == set()
        assert "model" not in [each["id"] for each in student.blocks("Button")]
        student.type(program)
        assert verdict_of(student) is (name == "Ada")
        results.append(student.finish())
    assert len(parse_link(results[0]).puzzle) < 600
    teacher.mark(*results)
    teacher.press("run-programs")
    assert [row[:2] for row in teacher.table] == [("Ada", "○"), ("Bo", "×")]


def test_a_task_of_version_1_opens_whole_and_judges_alike():
    page = Person()
    page.do("open_source", source=sample("task-v1.json"))
    assert json.loads(page.saved_text) == json.loads(sample("task-v1.json"))
    page.type(BY_A_QUEUE)
    assert verdict_of(page) is True
    page.type(BY_A_QUEUE.replace("print(dist[gy][gx])", "print(abs(dist[gy][gx]))"))
    assert verdict_of(page) is False
