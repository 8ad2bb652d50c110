import json

from ashiato.cli.main import main
from support.coding import program_for
from support.students import Student, Teacher


def run(capsys, *arguments):
    status = main(["course", *map(str, arguments), "--lang", "en"])
    return status, *capsys.readouterr()


def test_each_listed_course_has_a_link_that_opens_it(capsys):
    courses = json.loads(run(capsys, "list", "--json")[1])["courses"]
    assert len(courses) == 5
    for course in courses:
        bar = Student(run(capsys, "link", course["name"])[1])["course"]
        assert (bar["title"], bar["count"]) == (course["title"], course["steps"])
    assert run(capsys, "link", "nothing")[0] == 1


def test_marking_runs_no_program_without_the_flag(capsys, tmp_path):
    teacher, trace = Teacher(), tmp_path / "ran"
    teacher.add("walk", "S../..G")
    teacher.add("code")
    link = teacher.course_link()
    (course := tmp_path / "course.json").write_text(teacher.download("save_course"), "utf-8")
    student = Student(link, name="=葵\x1b[2J")
    student.do_rightly()
    model = program_for("shortest", "model")
    student.next().type(f"open({str(trace)!r}, 'w').close()\n{model}print('and more')")
    student.finish()
    (result := tmp_path / "a.json").write_text(student.download("save_result"), "utf-8-sig")
    files = course, result, tmp_path / "missing.json", Student(link, name="Ren").finish()

    status, out, err = run(capsys, "mark", *files, "--json")
    students = [
        (each["name"], each["score"], each["out_of"]) for each in json.loads(out)["students"]
    ]
    assert (status, students) == (0, [("=葵\x1b[2J", 1, 2), ("Ren", 0, 2)])
    assert ("with your own rights" in err, "missing.json" in err) == (True, True)
    assert "\x1b" not in run(capsys, "mark", *files)[1]
    assert not trace.exists()
    out = run(capsys, "mark", *files, "--csv", "--run-programs")[1]
    assert out.splitlines()[1:] == ["'=葵\\x1b[2J,1,2,1,0,", "Ren,0,2,,,"]
    assert trace.exists()
