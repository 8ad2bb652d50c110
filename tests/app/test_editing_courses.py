"""A teacher's edits: none is lost, and none changes a mark unawares."""

import pytest

from ashiato.courses.course import OURS, our_course
from ashiato.courses.course_links import parse_course
from support.students import SITE, Student, Teacher

RING = "..G/.#./S.."


@pytest.fixture
def teacher():
    """Two questions on one view, with the same choices, and a walk. Aoi has them all right."""
    teacher = Teacher()
    for number, question in enumerate(["A route?\n*Yes\nNo", "Only one?\nYes\n*No"], 1):
        teacher.add("search", RING, note=f"note {number}")
        teacher.unfold(number).fill("step-question", question)
    teacher.add("walk", "S..../.#.#./....G", own=True)
    teacher.mark(Student(teacher.course_link(), name="Aoi").do_all_rightly())
    return teacher


def marks(teacher):
    teacher.do("mark_course", place=teacher.place)
    return "".join(teacher.table[0][1:-1])


def course_of(teacher):
    return parse_course(teacher.course_link())


@pytest.mark.parametrize(
    ("edit", "left"),
    [
        (lambda step: step.press("step-later"), "○○○"),
        (lambda step: step.press("step-remove"), "○○"),
        (lambda step: step.fill("step-question", "Is there one?\n*Yes!\nNot at all"), "○○○"),
        (lambda step: step.fill("step-question", "A route?\n*Yes\nNo\nPerhaps"), "○○○"),
        (lambda step: step.fill("step-question", "A route?\nYes\n*No"), "×○○"),
    ],
    ids=["move", "remove", "reword", "add a choice", "mend the key"],
)
def test_an_edit_leaves_the_answers_as_they_were_given(teacher, edit, left):
    edit(teacher.unfold(1))
    assert not teacher.control("Button", "apply-draft")
    assert marks(teacher) == left


@pytest.mark.parametrize(
    ("number", "edit", "left"),
    [
        (1, lambda step: step.fill("step-question", "A route?\nNo\n*Yes"), "–○○"),
        (1, lambda step: step.fill("step-question", ""), "○○"),
        (1, lambda step: step.press("take-view"), "–○○"),
        (3, lambda step: step.fill("step-own", "0"), "○○–"),
    ],
    ids=["swap the choices", "no question", "another board", "own boards"],
)
def test_an_edit_that_voids_answers_waits_for_the_teacher_to_agree(teacher, number, edit, left):
    before = course_of(teacher)
    edit(teacher.unfold(number))
    assert "will no longer count" in teacher.said_in_dialog
    assert (course_of(teacher.reload()), marks(teacher)) == (before, "○○○")
    teacher.unfold(number).press("apply-draft")
    assert teacher.control("Button", f"step-{number}")["is_expanded"]
    assert "will no longer count" not in teacher.said_in_dialog
    assert marks(teacher) == left


def test_choices_cannot_be_swapped_one_small_edit_at_a_time(teacher):
    for question in ("A route?\n*Ye\nN", "A route?\nNo\n*Yes"):
        teacher.unfold(1).fill("step-question", question)
    assert teacher.control("Button", "apply-draft")


def test_another_view_of_the_same_task_keeps_own_boards_and_marks(teacher):
    teacher.do("set_title", title="Week 1")
    teacher.unfold(3).press("take-view")
    step = course_of(teacher).steps[2]
    assert (step.link, step.has_own_boards, marks(teacher)) == (teacher["link"], True, "○○○")


@pytest.mark.parametrize(
    ("field", "typed", "cause"),
    [("step-question", "How many?\n3\n4", "marked as right"), ("step-note", "x" * 5001, "5000")],
    ids=["no star", "too long"],
)
def test_text_that_will_not_do_is_kept_until_it_is_mended(teacher, field, typed, cause):
    before = course_of(teacher)
    teacher.unfold(3).fill(field, typed)
    assert course_of(teacher.reload()) == before
    assert "not in the link" in teacher.said_in_dialog
    assert teacher.unfold(3).control("TextArea", field)["value"] == typed
    assert cause in teacher.said_in_dialog


def test_a_new_step_keeps_its_note_whatever_its_length():
    teacher = Teacher()
    teacher.add("search", note="あ" * 5001)
    assert ("too long" in teacher.notice, teacher.place) == (True, "ours.a-star-2")
    teacher.reload().do("offer_to_add")
    teacher.fill("step-note", teacher.control("TextArea", "step-note")["value"][1:])
    teacher.press("add-step")
    assert course_of(teacher).steps[0].note == "あ" * 5000


def test_edits_in_two_tabs_that_have_not_heard_of_each_other_all_count(teacher):
    other = teacher.new_tab()
    teacher.unfold(1).fill("step-note", "mended")
    teacher.unfold(2).press("step-remove")
    other.add("search", note="new")
    assert [step.note for step in course_of(teacher.new_tab()).steps] == ["mended", "", "new"]


def test_a_course_edited_elsewhere_keeps_its_results_and_the_edition_that_was_here(teacher):
    school = Teacher(stored=teacher.stored)
    school.unfold(1).fill("step-note", "at school")
    teacher.unfold(2).fill("step-note", "at home")
    teacher.do("open_link", link=school.course_link())
    teacher.do("edit_course", place=f"received.{course_of(school).id}")
    teacher.press("adopt")
    shelf = teacher.session.courses.shelf
    assert (shelf[school.place], teacher.place, marks(teacher)) == (
        course_of(school),
        school.place,
        "○○○",
    )
    earlier = shelf[shelf.own_places()[1]]
    assert (earlier.title, earlier.steps[1].note) == ("My course (earlier edition)", "at home")


def test_with_the_storage_full_a_course_that_is_adopted_stays(teacher):
    other = Teacher(teacher.course_link())
    other.storage.profile.is_full = True
    other.do("edit_course", place=other.place)
    other.press("adopt")
    assert other.storage.has_unstored_work
    assert course_of(other.new_tab()) == course_of(teacher)


@pytest.mark.parametrize("name", OURS)
def test_a_copy_of_ours_has_a_short_link_even_when_reworded(name):
    teacher = Teacher()
    teacher.do("edit_course", place=f"ours.{name}")
    teacher.press("adopt")
    teacher.unfold(1).fill("step-note", "My own words.")
    assert len(teacher.course_link()) < 900
    assert course_of(teacher).steps[1:] == our_course(name).steps[1:]


def test_a_long_link_says_so_and_offers_the_file(teacher):
    teacher.course_link()
    assert "2,000" not in teacher.said_in_dialog
    teacher.unfold(1).fill("step-note", " ".join(str(number**5) for number in range(350)))
    assert "more than 2,000" in teacher.said_in_dialog
    teacher.press("start-course")
    assert "more than 2,000" in teacher.do("share", site=SITE, is_hidden=False)["advice"]
    assert parse_course(teacher.download("save_course_on_show")) == course_of(teacher)


def test_half_typed_words_are_kept_but_reach_the_course_only_when_they_are_finished(teacher):
    before = course_of(teacher)
    field = teacher.unfold(1).control("TextArea", "step-question")
    typing = {"action": field["action"] | {"call": field["typing"]}}
    for typed in ("A route?\n*Y\nNo", "A route?\nNo"):
        teacher.use(typing, value=typed)
    teacher.press("drop-draft")
    assert course_of(teacher) == before
    teacher.use(typing, value="Any route?\n*Yes\nNo")
    assert course_of(teacher.new_tab()).steps[0].question.text == "Any route?"


def test_an_old_backup_offers_a_removed_step_and_does_not_put_it_back(teacher):
    backup = teacher.download("save_backup")
    teacher.unfold(1).press("step-remove")
    teacher.do("open_source", source=backup)
    assert [step.note for step in course_of(teacher).steps] == ["note 2", ""]
    shown = [each["lines"] for each in teacher.blocks("Lines", ["versions"])]
    assert ["note 1", "A route?", "Yes", "No", "☑ 1"] in shown


def test_a_walk_is_never_marked_as_a_quiz():
    teacher = Teacher()
    teacher.add("walk", RING)
    teacher.mark(Student(teacher.course_link(), name="Aoi").do_all_rightly())
    teacher.unfold(1).fill("step-task", "0")
    teacher.reload().choose("quiz")
    teacher.unfold(1).press("take-view")
    teacher.fill("step-task", "1")
    assert marks(teacher) == "–"
