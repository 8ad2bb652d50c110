"""Results, and the teacher's table."""

import csv

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ashiato.courses.result import parse_result, result_link
from support.coding import program_for
from support.students import Student, Teacher, teacher_of_every_task

RING = "...G/.#../S..."


@pytest.fixture(scope="module")
def every_task():
    link = teacher_of_every_task(own=True).course_link()
    return link, Student(link, name="Aoi").do_all_rightly()


@pytest.fixture
def teacher():
    teacher = Teacher()
    teacher.add("walk", RING)
    teacher.add("search")
    teacher.add("quiz", "S../..G")
    return teacher


def changed(link, **fields):
    return result_link(parse_result(link)._replace(**fields))


def test_right_answers_on_ones_own_boards_get_every_mark(every_task):
    link, result = every_task
    teacher = Teacher(link)
    teacher.mark(result, Student(link, name="Ren").finish())
    assert teacher.table == [("Aoi", *"○" * 10, "10 / 10"), ("Ren", *"–" * 10, "0 / 10")]


def test_a_name_gets_the_same_boards_however_it_is_typed(every_task):
    boards = [
        Student(every_task[0], name=n).introduce().puzzle for n in ("Aoi 7", "ａｏｉ７", "Ren")
    ]
    assert boards[0] == boards[1] != boards[2]


def test_the_bar_asks_for_no_answer_while_a_name_is_wanted(every_task):
    assert Student(every_task[0]).status == ""


def test_a_copied_result_is_flagged_and_work_on_anothers_boards_gets_nothing(every_task):
    link, result = every_task
    teacher = Teacher(link)
    teacher.mark(result, changed(result, student="Mei"), changed(result, student="Ren", seed="ren"))
    assert [row[-1] for row in teacher.table] == ["10 / 10", "10 / 10", "4 / 10"]
    assert teacher.flags[:2] == [f"Began under the same name as {name}." for name in ("Mei", "Aoi")]
    assert "at step 1, 3, 4, 5, 8, 9" in teacher.flags[2]


def test_the_first_answer_counts_and_a_cell_opens_each_try(teacher):
    student = Student(teacher.course_link(), name="Ren")
    student.do("give_hint")
    student.keys(*["ArrowUp"] * 2, *["ArrowRight"] * 2, "ArrowDown", "ArrowRight", "ArrowUp")
    student.do("start_again")
    student.do_rightly()
    student.next().next().tap(2, 1)
    student.do_rightly()
    teacher.mark(student.finish())
    assert teacher.table == [("Ren", "1/2", "5/6", "1.33 / 2")]
    assert "Step 1 (Walk it yourself): 1 of 1 made a mistake" in teacher.said_in_dialog

    teacher.open_cell(0, 0)
    assert (teacher["course"]["title"], teacher.status) == ("Ren", "1/2 · tries: 2 · hints: 1")
    assert len(teacher.cells("path")) == 8
    teacher.do("show_try", index=1)
    assert len(teacher.cells("path")) == 6
    teacher.do("go_to_step", index=2)
    assert teacher.chips("Missed") == ["1: (0,0), not (2,1)"]
    teacher.do("go_to_step", index=0)
    teacher.do("start_again")
    teacher.do("mark_course", place=teacher.place)
    assert teacher.table == [("Ren", "1/2", "5/6", "1.33 / 2")]


def test_bad_results_are_flagged_and_stop_nothing_else(teacher):
    link = teacher.course_link()
    good, idle = Student(link, name="No. 10").do_all_rightly(), Student(link, name="No. 9").finish()
    teacher.mark(
        f"Dear teacher, here it is: <{good}>.",
        good[:-30],
        changed(good, title="Again"),
        changed(good, course="other", title="Last week"),
        teacher["link"],
        f'"2026/01/05","{idle}"',
        changed(idle, student="no.10"),
    )
    teacher.do("add_results", source=b"\0\1\2", name="photo.heic")
    assert [(row[0], row[-1]) for row in teacher.table] == [
        ("No. 9", "0 / 2"),
        ("No. 10", "2 / 2"),
        ("no.10", "0 / 2"),
    ]
    for cause in (
        "no. 2. This link is damaged",
        "repeats",
        "“Last week”",
        "no. 5. It is not",
        "photo",
    ):
        assert cause in teacher.said_in_dialog
    assert "made a mistake" not in teacher.said_in_dialog
    assert ["Another result" in flags for flags in teacher.flags] == [False, True, True]


def test_results_outlive_a_reload_and_an_edit_of_the_course(teacher):
    result = Student(teacher.course_link(), name="Aoi").do_all_rightly()
    teacher.do("open_link", link=result)
    teacher.unfold(1).press("step-later")
    teacher.fill("step-note", "Mended")
    again = Teacher(stored=teacher.stored)
    again.do("mark_course", place=again.place)
    assert again.table == [("Aoi", "○", "○", "2 / 2")]
    again.press("clear-results")
    assert not any(".result." in key for key in again.stored)
    assert "open that course’s link or file here first" in Teacher(result).said_in_dialog


def test_a_cell_opens_after_the_course_has_been_adopted(teacher):
    link = teacher.course_link()
    other = Teacher(link)
    other.mark(Student(link, name="Aoi").finish())
    other.do("edit_course", place=other.place)
    other.press("adopt")
    other.press("mark")
    other.open_cell(0, 0)
    assert (other["course"]["title"], other["course_dialog"]) == ("Aoi", None)


def test_names_stay_text_in_the_csv(teacher):
    names = ["=1+1", '佐藤,"葵"', "＝SUM(A1)"]
    teacher.mark(*(Student(teacher.course_link(), name=name).finish() for name in names))
    text = teacher.download("save_marks")
    assert text.startswith("\N{BYTE ORDER MARK}name,score,out_of,step 1,step 3,flags\n")
    assert [row[0] for row in csv.reader(text.splitlines()[1:])] == [
        "'=1+1",
        "'＝SUM(A1)",
        names[1],
    ]


def test_more_than_the_limit_is_refused_whole(teacher):
    result = Student(teacher.course_link(), name="Aoi").finish()
    teacher.mark(*(changed(result, student=str(number)) for number in range(1001)))
    assert "At most 1,000" in teacher.notice
    assert not teacher.in_dialog("Gradebook")


def test_programs_run_only_when_the_teacher_asks():
    teacher = Teacher()
    teacher.add("code", RING)
    link, results = teacher.course_link(), []
    for name, program in (
        ("A", program_for("shortest", "model")),
        ("B", "print(5)"),
        ("C", None),
    ):
        student = Student(link, name=name)
        student.type(program or student.text)
        results.append(student.finish())
    teacher.has_box = False
    teacher.mark(*results)
    assert ([row[1] for row in teacher.table], teacher["run"]) == (["?", "?", "–"], None)
    assert teacher.download("save_marks").count("has not been run") == 2
    teacher.open_cell(1, 0)
    assert (teacher.text, teacher["run"]) == ("print(5)", None)
    teacher.do("move_in_course", by=1)
    teacher.press("run-programs")
    first_box = teacher["run"]["edition"]
    teacher.press("stop-programs")
    assert teacher["run"] is None
    teacher.press("run-programs")
    assert teacher["run"]["edition"] != first_box
    teacher.has_box = True
    teacher.do("ping")
    assert [row[1] for row in teacher.table] == ["○", "×", "–"]


@settings(max_examples=15)
@given(st.lists(st.lists(st.integers(-3, 90) | st.integers(), max_size=30), max_size=3))
def test_made_up_moves_are_replayed_by_the_rules(every_task, tries):
    link, result = every_task
    attempts = parse_result(result).attempts
    forged = {key: each._replace(tries=tries, choice=7) for key, each in attempts.items()}
    teacher = Teacher(link)
    teacher.mark(changed(result, attempts=forged))
    assert float(teacher.table[0][-1].split()[0]) < 6
    teacher.open_cell(0, 0)
    for _ in range(10):
        teacher.do("move_in_course", by=1)
    assert teacher["notice"] is None


def test_a_result_that_is_opened_in_another_tab_joins_the_table_and_one_can_be_removed(teacher):
    link = teacher.course_link()
    teacher.mark(Student(link, name="Aoi").finish())
    other = teacher.new_tab(Student(link, name="Ren").finish())
    assert (
        [row[0] for row in other.table]
        == [row[0] for row in teacher.hear().table]
        == ["Aoi", "Ren"]
    )
    teacher.use(teacher.in_dialog("Gradebook")[0]["rows"][0]["remove"])
    assert [row[0] for row in other.hear().table] == ["Ren"]
    assert "Aoi" not in teacher.download("save_marks")


def handed_in(link, name, program):
    student = Student(link, name=name)
    student.type(program)
    return student.finish()


def test_no_program_stops_the_marking_and_their_marks_outlive_a_reload():
    teacher, model = Teacher(), program_for("shortest", "model")
    teacher.add("code", RING)
    link, posing = teacher.course_link(), "class NoBox(Exception): pass\nraise NoBox"
    copied = model.replace("\n", "  \n\n")
    teacher.mark(*map(handed_in, [link] * 3, "ABC", [posing, model, copied]))
    teacher.press("run-programs")
    teacher.has_box = False
    teacher.reload().do("mark_course", place=teacher.place)
    assert [row[1] for row in teacher.table] == ["×", "○", "○"]
    assert teacher.flags == ["", "Step 1: the same program as C.", "Step 1: the same program as B."]


def test_a_working_program_that_the_teacher_left_gets_one_mark_on_both_sides():
    teacher = Teacher()
    teacher.choose("code")
    teacher.type(program_for("shortest", "model") + "# mine")
    teacher.add("code")
    students = [Student(teacher.course_link(), name=name) for name in "ABC"]
    for student in students[:2]:
        student.do("check_program")
    teacher.mark(*(student.finish() for student in students))
    teacher.press("run-programs")
    assert [row[1] for row in teacher.table] == [each.marks[0] for each in students] == [*"○○–"]
    assert teacher.flags == [""] * 3
