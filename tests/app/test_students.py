"""Several students at one computer, and one student at several."""

import json

import pytest

from support.coding import program_for
from support.students import Student, Teacher

MODEL = program_for("shortest", "model")


@pytest.fixture(scope="module")
def link():
    teacher = Teacher()
    teacher.add("walk", "S..../.#.#./...../#.#../....G", own=True, note="Walk.")
    teacher.add("code")
    return teacher.course_link()


def sight(page):
    return json.dumps({name: page[name] for name in page.state if name != "scene"})


def begun(link, name="Aoi"):
    student = Student(link, name=name)
    student.do_rightly()
    student.next().type(f"# by {name}")
    return student


def test_a_teachers_course_goes_no_further_without_a_name_and_ours_needs_none(link):
    student = Student(link).next()
    assert (student["course"]["number"], student["course"]["note"], student.status) == (1, [], "")
    student.fill("student", " Aoi  7 ")
    assert (student["course"]["student"], student["course"]["note"]) == ("Aoi 7", ["Walk."])
    visitor = Student()
    visitor.do("start_course", place="ours.a-star")
    visitor.do_rightly()
    visitor.do("show_my_result")
    assert (visitor.press("copy-result"), "Type your name" in visitor.notice) == (None, True)


def test_a_new_tab_shows_no_work_until_it_is_told_who_is_there_and_a_reload_knows(link):
    aoi = begun(link)
    for address in (aoi["course_link"], None):
        tab = aoi.new_tab(address)
        assert (tab.answer, "# by Aoi" in sight(tab)) == ("Are you Aoi?", False)
        assert tab.reload().answer == "Are you Aoi?"
        tab.press("same-student")
        assert tab.text == tab.reload().text == "# by Aoi"


def test_the_link_in_the_same_tab_asks_again_but_the_browsers_back_does_not(link):
    aoi = Student(link, name="Aoi")
    first_step = aoi["course_link"]
    assert aoi.next().do("return_to_step", link=first_step)
    assert (aoi["course"]["student"], aoi["course"]["number"]) == ("Aoi", 1)
    aoi.do("open_link", link=first_step)
    assert aoi.answer == "Are you Aoi?"


def test_each_student_has_their_own_work_and_finds_it_again_by_name(link):
    aoi = begun(link)
    ren = aoi.new_tab(link, name="Ren")
    assert (ren.marks, "Aoi" in ren.next().text) == (["–", "–"], False)
    ren.type("# by Ren")
    assert aoi.hear().text == aoi.reload().text == "# by Aoi"
    again = ren.new_tab(link, name="ａｏｉ")
    assert (again["course"]["student"], again.text) == ("Aoi", "# by Aoi")


def test_removed_work_is_gone_for_every_tab_and_the_others_stays(link):
    aoi = begun(link)
    ren, old_tab = aoi.new_tab(link, name="Ren"), aoi.new_tab(link, name="Aoi")
    ren.next().type("# by Ren")
    aoi.hear().do("show_my_result")
    aoi.press("remove-my-work")
    old_tab.do("move_in_course", by=-1)  # Before it has heard.
    assert old_tab.hear().answer == aoi.answer == "Are you Ren?"
    assert "aoi" not in json.dumps(aoi.stored).lower()
    assert (ren.hear().text, aoi.new_tab(link, name="Aoi").marks) == ("# by Ren", ["–", "–"])


def test_correcting_a_name_changes_no_board_and_no_mark_on_either_side(link):
    student = Student(link, name="山田 太郎")
    student.do_rightly()
    board, student.name = student.puzzle, "12 山田 太郎"
    teacher = Teacher(link)
    teacher.mark(student.finish())
    assert (student.reload().puzzle, student.marks) == (board, ["○", "–"])
    assert (teacher.table, teacher.flags) == ([("12 山田 太郎", "○", "–", "1 / 2")], [""])
    assert student.new_tab(link, name="山田 太郎").marks == ["–", "–"]


def test_a_name_cannot_be_changed_into_that_of_another_student_here(link):
    ren = begun(link).new_tab(link, name="Ren")
    ren.do("show_my_result")
    ren.fill("student", "AOI")
    assert (ren["course"]["student"], "already begun" in ren.notice) == ("Ren", True)


def test_two_tabs_that_open_one_of_ours_together_are_one_student():
    one = Student()
    one.do("start_course", place="ours.a-star")
    other = one.new_tab(one["course_link"])
    one.do_rightly()
    other.next().do_rightly()
    assert one.hear().marks[:3] == other.hear().marks[:3] == ["○", "○", "–"]


def test_a_stale_tab_that_moves_about_leaves_a_passed_program_alone(link):
    first = begun(link)
    second = first.new_tab(link, name="Aoi")
    second.type(MODEL)
    second.do("check_program")
    first.do("move_in_course", by=-1)
    later = first.new_tab(first.next()["course_link"], name="Aoi")
    assert (later.text, later.status, later["versions"]) == (MODEL, "○ Your program passed.", [])
    later.type("# a draft")
    assert later.status == "Write it, and press Check."


def test_two_versions_of_a_students_work_are_offered_to_them_alone(link):
    first = begun(link)
    second = first.new_tab(link, name="Aoi")
    first.type("# one")
    second.type("# other")
    shown = [each["lines"] for each in first.hear().blocks("Lines", ["versions"])]
    assert sorted(shown) == [["# one"], ["# other"]]
    assert first.new_tab(link)["versions"] == first.new_tab(link, name="Ren")["versions"] == []


def test_a_program_that_gave_way_to_the_starter_is_still_there_after_a_reload(link):
    student = begun(link)
    student.do("open_listing", which="starter")
    (others,) = student.reload().blocks("Select")
    student.use(others, value=others["options"][1]["value"])
    assert student.text == "# by Aoi"


@pytest.mark.parametrize("has_course", [False, True])
def test_a_result_carries_the_work_to_another_device_and_back(link, has_course):
    school = begun(link)
    school.name = "7 Aoi"
    home = Student(link if has_course else None)
    home.do("open_link", link=school.finish())
    home.press("same-student")
    if not has_course:
        home.do("open_link", link=link)
        home.press("same-student")
    assert (home["course"]["student"], home.marks) == ("7 Aoi", school.marks)
    home.name = "7 Aoi"
    home.next().type("# at home")
    school.do("open_link", link=home.finish())
    school.press("same-student")
    assert school.text == "# at home"
    assert "# by Aoi" in json.dumps(school["versions"])


def test_finish_checks_a_program_as_the_teacher_will(link):
    student, teacher = Student(link, name="Aoi"), Teacher(link)
    student.next().type(MODEL)
    teacher.mark(student.finish())
    assert student.marks[1] == teacher.table[0][2] == "?"
    student.do("show_my_result")
    for page in (student, teacher):
        page.press("run-programs")
    assert student.marks[1] == teacher.table[0][2] == "○"


def test_a_program_for_a_step_that_has_gone_can_be_saved():
    teacher = Teacher()
    teacher.add("code", "S.G")
    teacher.add("walk")
    student = Student(teacher.course_link(), name="Aoi")
    student.type("# an evening's work")
    teacher.unfold(1).press("step-remove")
    student.do("open_link", link=teacher.course_link())
    student.introduce().finish()
    student.use(next(each for each in student.in_dialog("Button") if "program" in each["text"]))
    assert student["files"][0]["text"] == "# an evening's work"


def test_a_reload_lets_nobody_in_who_was_only_at_another_tab(link):
    tab = begun(link).new_tab(Student(link, name="Ren").finish())
    assert "Aoi" not in sight(tab.reload())


def on_ours(name):
    student = Student(name=name)
    student.do("start_course", place="ours.a-star")
    return student


def test_a_backup_keeps_apart_students_who_began_with_no_name():
    aoi, ren = on_ours("Aoi"), on_ours("Ren")
    aoi.do_rightly()
    for student in (aoi, ren):
        student.finish()
    ren.do("open_source", source=aoi.download("save_backup"))
    link = aoi["course_link"]
    door = ren.new_tab(link)
    marks = {}
    for student in door.session.courses.tour.roster.students():
        tab = ren.new_tab(link)
        tab.do("be_student", student=student.id)
        marks[student.name] = tab.marks[0]
    assert marks == {"Aoi": "○", "Ren": "–"}


def test_two_who_began_under_one_name_stay_two(link):
    aoi, ren = begun(link, "Sato"), begun(link, "Sato")
    aoi.name, ren.name = "Sato Aoi", "Sato Ren"
    ren.type("# by Ren")
    aoi.finish()
    tab = aoi.new_tab(ren.finish())
    tab.press("same-student")
    assert (tab["course"]["student"], aoi.hear().text) == ("Sato Ren", "# by Sato")


def test_ones_own_old_result_displaces_no_later_work_however_often_it_is_opened(link):
    student = begun(link)
    old = student.finish()
    student.type("# later")
    for _ in range(2):
        student.do("open_link", link=old)
    student.press("same-student")
    assert student.text == "# later"


def test_an_older_edition_that_somebody_opens_takes_no_answer_out_of_a_result():
    teacher = Teacher()
    teacher.add("walk", "S.G")
    old_link = teacher.course_link()
    teacher.add("quiz")
    aoi = Student(teacher.course_link(), name="Aoi")
    aoi.do_all_rightly()
    aoi.new_tab(old_link)
    teacher.mark(aoi.hear().finish())
    assert teacher.table == [("Aoi", "○", "○", "2 / 2")]
