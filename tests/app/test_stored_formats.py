"""What users have stored must open for ever. Add samples; never change or remove one."""

import json

import pytest

from ashiato.core.links import parse_link
from ashiato.courses.course import OURS, our_course
from ashiato.courses.course_links import parse_course
from ashiato.courses.envelope import checksum
from ashiato.courses.result import parse_result
from support.coding import Coder, coding
from support.page import Page
from support.samples import sample
from support.storage import entries_of, name_in
from support.students import Student, Teacher

FROZEN = json.loads(sample("stored-v1.json"))
HOMEWORK = json.loads(sample("homework-v1.json"))
MODES = ("play", "mode", "search", "lesson", "routes", "view", "side", "title")


def activity_in_version_1(kind, settings):
    if settings.get("play") == "1":
        return {"maze": "walk", "silver": "guess", "tiles": "slide"}[kind]
    return settings.get(settings.get("mode", "search") if kind == "maze" else "view", "search")


@pytest.mark.parametrize("frozen", FROZEN["links"], ids=lambda frozen: frozen["name"])
def test_a_frozen_link_and_its_saved_file_open_whole(frozen):
    page = Page(link=frozen["link"])
    assert page["notice"] is None
    assert page.saved_text.splitlines() == frozen["file"]
    settings = {name: value for name, value in frozen["settings"].items() if name not in MODES}
    assert page.settings.items() >= settings.items()
    assert page.activity == activity_in_version_1(page["kind"], frozen["settings"])
    assert page.step == frozen["step"]

    linked = page.puzzle
    assert page.do("open_source", source="\n".join(frozen["file"]))
    assert page.puzzle == linked


def test_frozen_browser_storage_opens_with_its_history():
    upgraded = Page(stored={"ashiato.work": FROZEN["storage"]})
    assert upgraded.rows == "S#G/..."
    assert "ashiato.work" not in upgraded.stored
    page = Page(stored=upgraded.stored)
    assert page.rows == "S#G/..."
    page.do("redo")
    assert page.rows == "S#G/.#."
    page.do("undo")
    page.do("undo")
    assert page.rows == "S.G/..."


def test_frozen_records_open_with_their_history_place_and_progress():
    page = Page(stored=entries_of(json.loads(sample("records-v2.json"))))
    assert (page["kind"], page.answer) == ("tiles", "Your moves so far: 1")
    page.do("show_puzzle", kind="maze")
    assert (page.rows, page["title"], page.step) == ("S#G/...", "迷路", 3)
    page.do("redo")
    assert page.rows == "S#G/.#."


def test_a_frozen_file_of_my_puzzles_imports():
    page = Page()
    page.do("open_source", source=FROZEN["shelf"].encode())
    assert page.my_puzzles == [(each["name"], each["link"]) for each in FROZEN["links"][:2]]


def test_a_frozen_program_opens_from_its_link_and_its_record_and_so_does_pasted_output():
    frozen = json.loads(sample("programs.json"))
    page = Coder(link=frozen["link"])
    assert (page.settings["task"], page.run().output) == ("route", "S.G 足跡\n")
    stored = entries_of({"program.maze": [frozen["record"]]})
    kept = coding(stored=stored).session.workspace.document.program
    assert kept.script == page.session.workspace.document.program.script
    earlier = [each.script.text for each in kept.others().values()]
    assert (kept.script.corrections, earlier) == ({"a": "hidden"}, ["print('古い')"])
    assert Page(link=frozen["printed"]).answer == "It reaches the goal in 2 moves."


def test_the_frozen_course_and_results_open_and_get_the_same_marks():
    frozen = json.loads(sample("courses-v1.json"))
    for course, result in zip(frozen["course"], frozen["result"], strict=True):
        teacher = Teacher()
        teacher.do("open_source", source=course)
        teacher.do("open_source", source=result)
        teacher.press("mark")
        assert teacher.table == [("葵 7", *"○" * 10, "10 / 10")]
    student = Student(stored=entries_of(frozen["stored"]), name="葵 7")
    assert (student["course"]["number"], student.status) == (10, "Done: 2 of 2 right.")
    for link, ids in frozen["ours"].items():
        tour = Student(link).session.courses.tour
        assert (tour.index, list(tour.assignments)[: len(ids)]) == (2, ids)


@pytest.mark.parametrize("source", ["course link", "course file", "teacher's browser"])
def test_a_class_of_version_1_gets_the_same_marks_even_after_the_course_is_edited(source):
    is_stored = source == "teacher's browser"
    teacher = Teacher(stored=HOMEWORK[source] if is_stored else None)
    if not is_stored:
        teacher.do("open_source", source=HOMEWORK[source])
        teacher.do("edit_course", place=teacher.place)
        teacher.press("adopt")
        teacher.mark(*HOMEWORK["results"])
    teacher.unfold(11).fill("step-question", "Can it be done?\n*Yes, it can\nNo")
    teacher.reload().do("mark_course", place=teacher.place)
    teacher.press("run-programs")
    assert teacher.table == list(map(tuple, HOMEWORK["table"]))


def test_a_teachers_browser_of_version_2_keeps_its_programs_and_puzzles():
    teacher = Teacher(stored=Teacher(stored=HOMEWORK["teacher's browser"]).stored)
    assert (teacher.text, teacher["versions"]) == ("print('second')", [])
    others = teacher.session.workspace.document.program.others().values()
    assert [each.script.text for each in others] == ["print('first')"]
    assert [each.name for each in teacher.my_puzzles] == ["迷路"]


def test_a_students_browser_of_version_2_shows_the_same_marks_and_hands_in_the_same_work():
    student = Student(stored=HOMEWORK["student's browser"], name="12 山田 太郎")
    marks = [each.partition(" ")[2] for each in HOMEWORK["student's marks"]]
    assert (student.marks, student["course"]["number"]) == (marks, 16)
    teacher = Teacher(HOMEWORK["course link"])
    teacher.mark(student.finish())
    teacher.press("run-programs")
    assert teacher.table == [tuple(HOMEWORK["table"][0])]


def test_work_on_one_of_ours_with_no_name_opens_with_its_verdict():
    student = Student(stored=HOMEWORK["visitor's browser"])
    student.press("same-student")
    assert (student.status, student.marks[:3]) == ("○ Your program passed.", ["○"] * 3)


def test_with_no_room_to_upgrade_them_the_old_records_stay_and_open():
    student = Student()
    student.storage.profile.entries |= HOMEWORK["student's browser"]
    student.storage.profile.is_full = True
    tab = student.new_tab(name="12 山田 太郎")
    assert (tab.marks[2], tab.stored) == ("18/19", HOMEWORK["student's browser"])
    student.storage.profile.is_full = False
    assert not any(name_in(key).startswith("study.") for key in tab.hear().stored)


def test_the_steps_of_ours_stay_what_links_and_results_mean_by_their_ids():
    """To change one of these, add an edition, and keep the old one for old links."""
    editions = {
        name: checksum(
            *(
                (step.id, step.link, step.has_own_boards, step.question and step.question.right)
                for step in our_course(name).steps
            )
        )
        for name in OURS
    }
    assert editions == {
        "a-star-2": "0b4fc740",
        "exam-2": "ba6ff39e",
        "c-maze-2": "5bf89cdc",
        "silver": "7ed30756",
        "sliding": "a0fd58f3",
        "a-star": "b5f0ff03",
        "exam": "710c7352",
        "c-maze": "c3d7bcbc",
    }


def test_homework_in_c_with_a_written_answer_opens_whole():
    frozen = json.loads(sample("homework-v2-in-c.json"))
    steps = parse_course(frozen["course"]).steps
    assert [step.carries_on for step in steps] == [False, True, True, False]
    assert [step.is_written for step in steps] == [False, False, False, True]
    assert parse_link(steps[0].link).view["g"] == "c"
    attempts = parse_result(frozen["result"]).attempts
    first = attempts["show-map"]
    assert (first.language, first.program) == ("c", "int main(void) { return 0; }")
    assert attempts["why"].written == "It has no memory."
