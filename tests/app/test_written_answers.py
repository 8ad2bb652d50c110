"""A step that is answered in words, and a program that carries on from step to step."""

from support.students import Student, Teacher


def teacher_with(*fields):
    teacher = Teacher()
    for activity, field in fields:
        teacher.choose(activity)
        teacher.do("offer_to_add")
        if field:
            teacher.do("change_new_step", field=field, value="1")
        teacher.do("add_step")
    return teacher


def test_a_teacher_reads_the_answers_together_and_the_marks_last():
    teacher = teacher_with(("maze0", "step-written"))
    results = []
    for name, text in (
        ("Aki", "It forgets.\n<b>So it loops.</b>"),
        ("Ben", "=No idea"),
        ("Cho", ""),
    ):
        student = Student(teacher.course_link(), name)
        student.do("write_answer", value=text)
        assert student.reload()["course"]["answer"][0]["value"] == text
        results.append(student.finish())
    teacher.mark(*results)
    assert [row[1] for row in teacher.table] == ["?", "?", "–"]
    assert ["It forgets.\n<b>So it loops.</b>"] in [
        each["parts"] for each in teacher.in_dialog("Prose")
    ]

    right, _, _, wrong = (
        each for each in teacher.in_dialog("Button") if each["is_pressed"] is not None
    )
    teacher.use(right), teacher.use(wrong)
    teacher.reload().do("mark_course", place=teacher.place)
    assert teacher.table == [("Aki", "○", "1 / 1"), ("Ben", "×", "0 / 1"), ("Cho", "–", "0 / 1")]
    assert "Ben,0,1,0,,'=No idea" in teacher.download("save_marks")


def test_a_program_carries_on_until_it_is_changed():
    teacher = teacher_with(("code", ""), ("maze0", ""), ("code", "step-carries-on"))
    student = Student(teacher.course_link(), "Aki")
    student.type("print(1)")
    student.do("go_to_step", index=2)
    assert student.text == "print(1)"
    student.type("print(2)")
    student.do("go_to_step", index=0)
    assert student.text == "print(1)"
    student.type("print(3)")
    student.do("go_to_step", index=2)
    assert student.reload().text == "print(2)"
