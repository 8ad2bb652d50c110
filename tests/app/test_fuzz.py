"""Damaged links and files: each opens whole, or gets a message and changes nothing.

``make fuzz`` runs far more rounds than ``make test``.
"""

import json
import os
import re
from dataclasses import replace
from random import Random

import pytest

from ashiato.core.links import Link, format_link, parse_link
from ashiato.problem.model import Problem
from support.coding import Coder
from support.page import Page
from support.pictures import png_of
from support.problems import JUDGED
from support.samples import ROOT, sample
from support.students import Student

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "400"))
SEED = os.environ.get("FUZZ_SEED", "0")

FROZEN = json.loads(sample("stored-v1.json"))
LINKS = [parse_link(each["link"]) for each in FROZEN["links"]]
DOCUMENTED = re.findall(r"```text\n(.*?)```", (ROOT / "docs/formats.md").read_text("utf-8"), re.S)
TEXTS = [*DOCUMENTED, *("\n".join(each["file"]) for each in FROZEN["links"])]
PICTURES = [png_of("#.###/#...#/###.#", scale) for scale in (1, 3)]

ODD_PIECES = [
    *"\n\r\t 　,/*_#.+-|SGK019\"'<>\0\x0b\x85\u2028\u202e\ufeff\u0301²٣½１銀v😀",
    *("\n\n", "-1", "1025", "9" * 12, "9" * 5000, "start 0,0\n", "goal 9,9\n", "moves ", "piece "),
]
ODD_BYTES = [bytes([value]) for value in (0, 1, 2, 3, 8, 32, 127, 128, 255)]
VIEW_VALUES = [
    "0",
    "1",
    "2",
    "x",
    "9" * 13,
    "-",
    "_w",
    "A",
    "quiz",
    "code",
    "printed",
    "S8wpyEjUMNQEAA",
    "compare",
    "lesson",
    "routes",
    "U",
]


def mutated(data, pieces, random):
    """Text or bytes, with a few stretches changed, dropped, repeated or cut off."""
    for _ in range(random.choice([1, 1, 2, 5])):
        first = random.randint(0, len(data))
        last = first + random.choice([0, 1, 1, 1, 3, 20, len(data)])
        stretch = data[first:last]
        middle = random.choice([random.choice(pieces)] * 3 + [stretch[:0], stretch * 2])
        data = data[:first] + middle + data[last:]
    return data


def a_link(random):
    """Most have a true check sum, so that the damage gets as far as the puzzle's own decoder."""
    link = random.choice(LINKS)
    if random.random() < 0.15:
        return mutated(format_link(link), ODD_PIECES, random)
    view = {key: random.choice(VIEW_VALUES) for key in random.sample("acdehikmpqstuvwy", 2)}
    if random.random() < 0.3:
        return format_link(link._replace(view=link.view | view))
    kind = random.choice([link.kind] * 5 + ["maze", "silver", "tiles"])
    return format_link(Link(kind, mutated(link.puzzle, ODD_BYTES, random), link.view))


def a_text(random):
    return mutated(random.choice(TEXTS), ODD_PIECES, random)


def a_file(random):
    encoded = random.choice(TEXTS).encode(random.choice(["utf-8", "utf-16", "cp932"]), "replace")
    return mutated(random.choice([encoded, encoded, *PICTURES]), ODD_BYTES, random)


@pytest.mark.parametrize("make", [a_link, a_text, a_file])
def test_a_damaged_puzzle(make):
    random, page = Random(SEED), Page()
    session, opened = page.session, 0
    for _ in range(ROUNDS):
        source, before = make(random), page.puzzle
        is_opened = session.call(session.kind, "open_source", {"source": source}) == "true"
        for _ in range(5):
            session.work(0)
        page.receive()
        if not is_opened:
            assert page["legend"] or page["notice"]["is_error"], source
            assert page.puzzle == before, source
            continue
        opened += 1
        spec = session.workspace.spec
        assert spec.read(spec.write(page.puzzle)).puzzle == page.puzzle, source
        assert spec.unpack(parse_link(page["link"]).puzzle) == page.puzzle, source
    assert ROUNDS / 100 < opened < ROUNDS


def test_damaged_storage_and_files_of_puzzles():
    random, refused = Random(SEED), 0
    for _ in range(ROUNDS // 10):
        page = Page(stored={"ashiato.work": mutated(FROZEN["storage"], ODD_PIECES, random)})
        for callback in ("undo", "redo", "redo"):
            page.do(callback)
        assert page.answer
        shelf = mutated(FROZEN["shelf"], ODD_PIECES, random).encode()
        page.do("open_source", source=shelf)
        refused += not page.my_puzzles
        assert all(page.do("card_of", record=record) for record in page.do("kept_records"))
    assert refused


def test_damaged_homework_gets_a_message_and_spoils_nothing_else():
    random, frozen = Random(SEED), json.loads(sample("homework-v1.json"))
    student = Student(stored=frozen["student's browser"], name="12 山田 太郎")
    student.finish()
    files = [frozen["course file"], *map(student.download, ("save_result", "save_backup"))]
    for _ in range(ROUNDS // 20):
        stored = random.choice([frozen["student's browser"], student.stored])
        key = random.choice(sorted(stored))
        page = Student(stored=stored | {key: mutated(stored[key], ODD_PIECES, random)}, name="12")
        page.do("open_source", source=mutated(random.choice(files), ODD_PIECES, random))
        assert page.answer
        assert len(page.do("course_cards")) >= 5


def test_damaged_samples_and_tasks():
    """Whatever is made of them, the page goes on, and so does a check."""
    random, page, checked = Random(SEED), Coder(), 0
    page.do("choose_verb", value="code")
    page.do("choose_task", value="problem")
    page.type("print(len(input()))")
    for _ in range(ROUNDS // 5):
        samples = random.choice(list(JUDGED.values())).problem.samples[: random.randint(1, 2)]
        damaged = [each._replace(input=mutated(each.input, ODD_PIECES, random)) for each in samples]
        problem = Problem(tuple(damaged), reference=random.choice(["", "print(input()[0])"]))
        text = page.session.workspace.spec.write(problem)
        if random.random() < 0.5:
            problem = replace(problem, samples=tuple(each._replace(output="") for each in damaged))
            text = page.session.workspace.spec.write(problem)
        elif random.random() < 0.3:
            text = mutated(sample("task-v1.json"), ODD_PIECES, random)
        page.do("open_source", source=text)
        page.stroke(page["rail"]["tools"][-1]["name"], (0, 0), (1, 1))
        page.type("print(len(input()))")
        page.do("check_program")
        checked += page["verdict"] is not None and page["verdict"]["has_passed"] is not None
        assert page.answer
    assert checked
