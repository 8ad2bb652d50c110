"""Going through a course, and building one."""

import json
from random import Random

import pytest

from ashiato import maze, tiles
from ashiato.core.errors import InputError
from ashiato.core.messages import LANGUAGES
from ashiato.courses.course import LATEST, OURS, our_course
from ashiato.courses.course_links import parse_course
from ashiato.kinds import spec_of
from support.students import SITE, Person, Student, Teacher, teacher_of_every_task

RING = "..G/.#./S.."


def started(name, **options):
    student = Student(name="Aoi", **options)
    student.do("start_course", place=f"ours.{name}")
    return student


@pytest.mark.parametrize("name", OURS)
def test_every_step_of_ours_can_be_done(name):
    student, steps = started(name, language="ja"), our_course(name).steps
    assert len(steps) >= 6
    for step in steps:
        assert step.note.keys() == set(LANGUAGES)
        student.do_rightly()
        assert "".join(student["course"]["note"]) == step.note["ja"].replace("`", "")
        assert (student["notice"], bool(student.answer)) == (None, True)
        student.next()
    assert student.activity == "code"
    marked = sum(bool(step.is_task or step.question) for step in steps)
    out_of = marked + sum(step.is_written for step in steps)
    assert student.in_dialog("Headline")[0]["text"] == ["得点：", str(marked), f" / {out_of}"]


def test_only_a_first_visit_is_welcomed():
    page = Person()
    assert page["is_first_visit"]
    page.stroke("wall", (2, 1))
    assert not Person(stored=page.stored)["is_first_visit"]
    assert not Person(page["link"])["is_first_visit"]


def test_a_question_hides_the_view_and_the_note_until_its_first_reply():
    student = started("a-star")
    assert "8 moves" not in student.answer
    assert (student["transport"], student["course"]["note"], student["rail"]) == (None, [], None)
    assert student.download("save_picture", form="svg", with_solution=True) is None
    student.click("6 moves")
    student.do("reply", index=2)
    assert "8 moves" in student.answer
    assert student.status == "× Not quite. The answer: 8 moves"


def test_progress_survives_a_reload_and_the_users_own_work_is_untouched():
    student = Student()
    student.open(RING)
    student.do("choose_verb", value="code")
    student.type("print('mine')")
    student.do("start_course", place="ours.a-star")
    student.next().tap(0, 0)
    student.next().type("print('for the course')")
    again = Student(stored=student.stored)
    again.press("same-student")
    assert (again["course"]["number"], again.text) == (3, "print('for the course')")
    again.do("move_in_course", by=-1)
    assert again.status.startswith("Answered: 1 of")
    again.do("leave_course")
    assert (again["course"], again.rows, again.text) == (None, RING, "print('mine')")
    assert Student(stored=again.stored)["course"] is None


@pytest.mark.parametrize(
    ("call", "arguments"),
    [
        ("show_puzzle", {"kind": "tiles"}),
        ("open_source", {"source": "S.G"}),
        ("open_example", {"name": "marsh"}),
        ("open_source", {"source": "print(1)", "name": "a.py"}),
    ],
)
def test_opening_something_else_leaves_the_course_as_it_is(call, arguments):
    student = started("a-star").next()
    student.tap(0, 0)
    before = student.status, student.puzzle
    student.do(call, **arguments)
    assert student["course"] is None
    student.do("start_course", place="ours.a-star")
    student.press("same-student")
    assert (student.status, student.puzzle) == before


def test_the_address_share_and_an_embed_open_the_same_step():
    student = started("silver").next().next()
    shared = student.do("share", site=SITE, is_hidden=False)
    assert (shared["link"], bool(shared["qr"])) == (SITE + student["course_link"], True)
    for other in (Student(shared["link"]), Student(shared["link"], is_embedded=True)):
        assert (other["course"], other.answer) == (student["course"], student.answer)
        other.do_rightly()
        assert other.status.startswith("○")


def test_the_last_dialog_goes_with_its_course_and_does_not_come_back_by_itself():
    student = started("a-star")
    student.finish()
    student.do("close_course_dialog")
    student.do("change_name", value="Ren")  # Escape, straight after typing.
    assert student["course_dialog"] is None
    assert student["course"]["student"] == "Ren"
    student.do("show_my_result")
    student.do("go_back_to_step", index=1)
    assert (student["course"]["number"], student["course_dialog"]) == (2, None)
    student.finish()
    student.do("open_link", link=Person()["link"])  # The browser's Back.
    assert (student["course"], student["course_dialog"]) == (None, None)


def test_an_embed_has_no_way_out_of_its_course():
    student = Student(started("a-star")["course_link"], name="Aoi", is_embedded=True)
    student.finish()
    assert "leave_course" not in json.dumps(student["course_dialog"])


def test_cancel_stops_the_marking_of_a_step_too():
    student = started("silver")
    student.start("guess", value="1/400")
    assert student.session.is_busy
    student.start("cancel")
    assert not student.session.is_busy
    student.do("go_on")
    assert student.status == "Done: 1 of 1 right."


def test_a_task_offers_no_way_to_change_it_or_to_be_shown_its_answer():
    student = Student(teacher_of_every_task().course_link(), name="Aoi")
    for _ in range(10):
        assert student["options"] == []
        assert "Show answer" not in json.dumps(student["panel"])
        student.next()
    coder = started("a-star").next().next()
    assert {each["id"] for each in coder.blocks("Button") + coder.blocks("Select")} == {
        "starter",
        "hint",
    }


def test_a_teacher_edits_reorders_and_removes_steps():
    teacher = Teacher()
    teacher.add("search", RING, note="one")
    teacher.add("walk", note="two")
    teacher.add("code", note="<b>`x<y`")
    teacher.do("edit_course", place=teacher.place)
    teacher.do("retitle_course", value="第1回")
    teacher.unfold(1).fill("step-question", "How many?\n3\n＊4\n")
    teacher.unfold(3).press("step-earlier")
    teacher.press("step-earlier")
    teacher.unfold(3).press("step-remove")
    file = teacher.download("save_course")

    course = parse_course(file)
    assert (course.title, [step.note for step in course.steps]) == ("第1回", ["<b>`x<y`", "one"])
    assert course.steps[1].question == ("How many?", ("3", "4"), 1)
    assert parse_course(Teacher(stored=teacher.stored).course_link()) == course
    student = Student()
    student.do("open_source", source=file.replace("\n", "\r\n").encode("utf-16"), name="a.json")
    student.fill("student", "Aoi")
    assert student["course"]["note"] == ["<b>", "x<y", ""]
    assert "Your turn" in student.text


def test_a_copy_of_ours_is_another_course_and_an_old_link_spoils_no_edit():
    teacher = Teacher()
    teacher.do("edit_course", place="ours.exam")
    teacher.press("adopt")
    old_link, place = teacher.course_link(), teacher.place
    teacher.unfold(1).fill("step-note", "Mine")
    teacher.do("open_link", link=old_link)
    copy, old = teacher.session.courses.shelf[place], parse_course(old_link)
    assert (copy.steps[0].note, old.steps) == ("Mine", our_course("exam").steps)
    assert (copy.id != "exam", copy.steps[0].id) == (True, old.steps[0].id)


def test_the_course_on_show_and_its_link_follow_an_edit():
    author = Teacher()
    author.add("walk", RING, note="Tpyo")
    teacher = Teacher(author.course_link())
    teacher.fill("student", "Aoi")
    teacher.keys("ArrowUp")
    teacher.do("edit_course", place=teacher.place)
    teacher.press("adopt")
    teacher.do("adopt_course")  # A double click.
    note = teacher.unfold(1).control("TextArea", "step-note")
    teacher.do("close_course_dialog")
    teacher.use(note, value="Typo")
    assert (teacher["course"]["note"], len(teacher.cells("path"))) == (["Typo"], 2)
    assert parse_course(teacher["course_link"]).steps[0].note == "Typo"
    assert teacher["course"] == teacher.reload()["course"]
    assert len(teacher.do("course_cards")) == len(LATEST) + 1
    teacher.do("offer_to_add")
    teacher.do("add_step")
    assert (teacher["course"]["count"], "Added" in teacher.notice) == (2, True)
    teacher.do("edit_course", place=teacher.place)
    for _ in range(2):
        teacher.unfold(1).press("step-remove")
    teacher.do("close_course_dialog")
    assert teacher["course"] is None


def test_a_view_under_a_question_is_not_added_as_a_task():
    teacher = Teacher(started("a-star")["course_link"])
    teacher.do("offer_to_add")
    teacher.do("add_step")
    assert not parse_course(teacher.course_link()).steps[0].is_task


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_kind_of_step_prints_with_its_key(language):
    teacher = Teacher(teacher_of_every_task().course_link(), language=language)
    for place in (teacher.place, "ours.a-star"):
        teacher.do("edit_course", place=place)
        teacher.press("print-course")
        for item in teacher["worksheet"]["items"]:
            assert item["drawing"].startswith("<svg")
            assert all(each["answer"] for each in item["questions"])
            assert item["answers"] or item["questions"] or item["listing"] != item["key_listing"]
            assert "Tap" not in json.dumps([item["task"], item["questions"]])
    first = teacher["worksheet"]["items"][0]
    assert (first["note"], first["questions"][0]["answer"][:4]) == ([], "C) 8")


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda file: file | {"version": 3}, "newer"),
        (lambda file: file | {"steps": file["steps"] * 201}, "at most 200 steps"),
        (lambda file: file | {"steps": [{"link": "#1.maze.AAAA.000000"}]}, "Step 1 of the course"),
        (lambda file: file | {"steps": [{"note": "no link"}]}, "used. “link” is missing"),
        (lambda file: file | {"title": {}}, "“title”"),
        (lambda file: file | {"id": "a@b"}, "“id”"),
        (lambda file: file | {"steps": file["steps"] * 2}, "same “id”"),
    ],
)
def test_a_bad_course_is_refused_and_changes_nothing(change, said):
    teacher = Teacher()
    teacher.add("search", RING)
    teacher.course_link()
    file, student = json.loads(teacher.download("save_course")), Student()
    student.do("open_source", source=json.dumps(change(file)))
    assert said in student.notice
    assert (student["course"], student.stored) == (None, {})


def test_a_slip_in_a_course_file_is_told_by_its_line():
    student = Student()
    student.do("open_source", source='{"format": "ashiato-course",\n"version": 1,\n"steps": [],}')
    assert "line 3" in student.notice


def test_the_exams_trace_is_out_of_reach_until_a_marked_round_is_over():
    teacher = Teacher()
    teacher.do("open_example", name="exam-four-routes")
    teacher.add("questions")
    student = Student(teacher.course_link(), name="Aoi")
    student.do("seek", step=9)
    assert (student["transport"], student.session.workspace.activity.step) == (None, 0)
    student.do("check_answer", value="1")
    assert (student["transport"], student.blocks("Field")) == (None, [])
    student.do("start_again")
    student.do_rightly()
    assert student["transport"]


def test_a_round_that_is_shared_after_an_answer_opens_on_the_bare_board():
    page = Person()
    page.do("open_example", name="exam-four-routes")
    page.choose("questions")
    page.do("check_answer", value="1")
    assert page.step > 0
    assert Person(page.do("share", site=SITE, is_hidden=True)["link"]).step == 0


def test_a_board_with_no_goal_or_no_route_is_a_step_with_nothing_to_mark():
    teacher = Teacher()
    teacher.add("walk", "S#G", own=True)
    teacher.add("walk", "S..")
    student = Student(teacher.course_link(), name="Aoi").introduce()
    assert (student.status, student.next().status) == ("", "")
    assert student.next().in_dialog("Note")[0]["text"] == "That was the last step."


@pytest.mark.parametrize("name", ["map", "exam-four-routes", "marsh", "thin"])
def test_mazes_of_ones_own_differ_and_are_alike(name):
    original = spec_of("maze").examples[name].make()
    likes = [spec_of("maze").similar_puzzles(original)(Random(seed)) for seed in range(20)]
    assert len(set(likes)) >= 19
    assert len({maze.solve(like).path for like in likes}) >= 5
    moves = maze.solve(original, "bfs").moves
    for like in likes:
        assert (like.start, like.goals) == (original.start, original.goals)
        assert sorted(like.costs) == sorted(original.costs)
        assert maze.solve(like, "bfs").moves == pytest.approx(moves, rel=1 / 8)


def test_tiles_and_shogi_boards_of_ones_own_differ_and_are_alike():
    puzzle = tiles.parse_puzzle("4 1 3\n7 2 6\n* 5 8")
    likes = [spec_of("tiles").similar_puzzles(puzzle)(Random(seed)) for seed in range(20)]
    assert len(set(likes)) > 10
    assert {tiles.solve(like).moves for like in likes} == {tiles.solve(puzzle).moves}
    board = spec_of("silver").examples["original"].make()
    likes = [spec_of("silver").similar_puzzles(board)(Random(seed)) for seed in range(20)]
    assert (len(set(likes)), {len(like.friends) for like in likes}) == (20, {19})
    with pytest.raises(InputError, match="41 × 41"):
        spec_of("maze").similar_puzzles(spec_of("maze").examples["large"].make())
