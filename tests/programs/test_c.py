"""C and C++ under our Clang, against gcc and against what each program says of itself."""

import re

import pytest

from ashiato.programs.drawing.summary import summarise
from ashiato.programs.languages import Source, language_named, language_of_text
from ashiato.programs.languages.c.advice import EXPLANATIONS
from ashiato.programs.tasks.ours import TASKS
from support.compiled import PROGRAMS, printed_under_gcc, run

C = language_named("c")
_ADVICE = {
    "index": {"c.index"},
    "unset": {"c.unset", "c.unset_item", "c.unset_memory"},
    "null": {"c.null", "c.no_file"},
    "overflow": {"c.overflow"},
    "zero": {"zero"},
    "recursion": {"endless_recursion"},
    "freed": {"c.freed"},
    "overrun": {"c.overrun"},
    "empty": {"empty"},
    "long": {"narrow_long"},
}
_WITH_QUEUES_IN_ARRAYS = {
    *("array_of_structs", "arrays_in_a_class", "malloc_tables", "parallel_arrays_large_table"),
    *("ring_buffer", "rows_of_two_with_border", "tables_passed_to_functions"),
}


def marks_for(index, is_cpp):
    """Compiling takes a second or two, and ten times that in C++."""
    return [pytest.mark.slow] if is_cpp or index % 5 else []


def each_program_in(folder):
    cases = [
        pytest.param(path, id=path.name, marks=marks_for(index, path.suffix == ".cpp"))
        for index, path in enumerate(sorted((PROGRAMS / folder).iterdir()))
    ]
    return pytest.mark.parametrize("path", cases)


def advice_on(source, failure):
    return Source(source, C).advise(failure).code.removeprefix("code.advice.")


@each_program_in("stopped")
def test_a_mistake_is_stopped_at_its_line(path):
    source = path.read_text("utf-8")
    marked = re.search(r"// stops: (\w+)", source)
    failure = run(source, suffix=path.suffix, is_recorded=False).failure
    assert failure.line == source.count("\n", 0, marked.start()) + 1
    assert advice_on(source, failure) in _ADVICE[marked[1]]


@each_program_in("sound")
def test_a_sound_program_prints_what_it_does_under_gcc(path):
    source = path.read_text("utf-8")
    recording = run(source, suffix=path.suffix)
    assert (recording.failure, recording.is_full) == (None, False)
    assert recording.output == printed_under_gcc(source, path.suffix)


@each_program_in("searches")
def test_a_search_is_drawn_on_the_cells_that_it_reaches(path):
    source, task = path.read_text("utf-8"), TASKS["shortest"]
    given = task.form.write(task.telling)
    rows = given.terrain.rows
    floor = {(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell != "#"}
    recording = run(source, given, path.suffix)
    assert recording.output == printed_under_gcc(source, path.suffix, given.text)
    assert language_of_text(source).suffixes[0] == path.suffix

    drawn = summarise(recording, given)
    name = re.match(r"// table: (\w+)", source)[1]
    table = next(held for each, held in drawn.items() if each.rpartition(".")[2] == name)
    assert {*table.cells, given.terrain.ends[0]} == floor
    queues = [set(held.cells) for each, held in drawn.items() if each.endswith("]")]
    assert queues == [floor] * len(queues)
    assert bool(queues) == (path.stem in _WITH_QUEUES_IN_ARRAYS)


def each_explanation():
    for index, each in enumerate(EXPLANATIONS):
        if "{\n\n}" not in each.example:
            marks = marks_for(index, "std::" in each.example)
            yield pytest.param(each, id=each.code, marks=marks)


@pytest.mark.parametrize("explanation", list(each_explanation()))
def test_each_explanation_is_provoked_by_its_example(explanation):
    source = explanation.example
    recording = run(source, suffix=".cpp" if "std::" in source else ".c")
    is_a_warning = explanation.pattern.startswith("^warning")
    said = recording.warnings if is_a_warning else [recording.failure]
    assert explanation.code in [advice_on(source, each) for each in said]


@pytest.mark.parametrize(
    ("body", "name"),
    [
        ("for (;;) {}", "TooManyLines"),
        ('for (;;) puts("############");', "TooMuchOutput"),
        ("for (;;) malloc(1 << 26);", "NoMemory"),
        ("volatile int table[4000][4000]; table[0][0] = 1;", "NoMemory"),
        ("int down(int); down(-1); }\nint down(int n) { return n ? down(n - 1) : 0;", "TooDeep"),
        ("exit(3);", "exit 3"),
        ('long long n = 1; printf("%ld", n);', "NarrowLong"),
        ("long long wide = 1LL << 40; long cut = wide; return cut > 0;", "NarrowLong"),
    ],
)
def test_a_run_ends_with_its_cause(body, name):
    source = f"#include <stdio.h>\n#include <stdlib.h>\nint main(void) {{ {body} }}"
    assert run(source, is_recorded=False).failure.name == name


def test_a_program_reaches_only_its_input_and_may_use_any_name():
    source = """#include <stdio.h>
        const long UNUSED = 1e18;
        int begin, report, read, time;
        int write(int n) { return n; }
        int main(void) {
            printf("%d %d", write(begin + 1), !fopen("/etc/passwd", "r") && !fopen("../0", "r"));
        }"""
    recording = run(source)
    assert (recording.failure, recording.output) == (None, "1 1")
