"""The language is a part of a program, wherever that goes."""

import json

import pytest

from ashiato.programs.languages import language_named
from support.coding import Coder, coding
from support.students import Student, Teacher

C, CPP = language_named("c"), language_named("cpp")
IN_C = '#include <stdio.h>\nint main(void) { int h; scanf("%d", &h); printf("%d", h); }\n'


def language_of(page):
    return page["editor"]["language"]


@pytest.mark.parametrize(
    ("text", "language"),
    [
        (IN_C, "c"),
        ("int main() {\n  return 0;\n}", "c"),
        ("#include<iostream>\nint main() {}", "cpp"),
        ("#include <stdio.h>\n#include <queue>\nint main() {}", "cpp"),
        ('#include "bits/stdc++.h"\nint main() {}', "cpp"),
        ("#include the walls\nimport sys\nmain()\n", "python"),
    ],
)
def test_a_paste_is_recognised(text, language):
    page = coding("S.G")
    page.do("choose_language", value="c" if language == "python" else "python")
    page.type(text)
    assert language_of(page) == language


def test_a_choice_keeps_the_text_and_stands_through_edits_a_reload_and_a_link():
    page = coding("S.G")
    page.type(IN_C)
    page.do("choose_language", value="cpp")
    page.type(IN_C + "// more")
    for each in (page, page.new_tab(), Coder(link=page["link"])):
        assert (each["editor"]["text"], each["editor"]["language"]) == (IN_C + "// more", "cpp")


def test_a_program_of_ours_gives_way_to_the_same_in_the_other_language():
    page = coding("S.G")
    page.do("choose_language", value="c")
    assert page.text == C.program_for("shortest", "model")
    page.do("open_listing", which="starter")
    page.do("choose_language", value="cpp")
    assert page.text == CPP.program_for("shortest", "starter")


@pytest.mark.parametrize(("name", "language"), [("a.c", "c"), ("A.CPP", "cpp"), ("a.cc", "cpp")])
def test_a_file_goes_by_its_name(name, language):
    page = coding("S.G")
    page.do("open_source", source=f"/* 迷路 */\r\n{IN_C}".encode("cp932"), name=name)
    assert (language_of(page), page.text) == (language, f"/* 迷路 */\n{IN_C}")


def test_a_warning_is_explained_at_its_line_and_the_program_runs():
    page = coding("S.G").run(IN_C.replace("printf", "if (h = 7)\nprintf"))
    (warning,) = page["console"]["warnings"]
    assert (page.output, warning["line"]) == ("7", 2)
    assert "To compare two values" in str(warning["advice"])


def test_a_program_that_needs_a_wide_long_is_not_marked_wrong():
    teacher = Teacher()
    teacher.add("code", "S.G")
    student = Student(teacher.course_link(), "Aki")
    student.type(IN_C.replace("int h;", "int h; long far = 1e18;"))
    student.do("check_program")
    assert "long long" in json.dumps(student["verdict"])
    result = student.finish()
    teacher.mark(result)
    teacher.do("run_programs")
    assert teacher.table[-1][1] == "?"
    assert "no verdict" in teacher.said_in_dialog
