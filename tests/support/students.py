"""A teacher who builds a course, and students who do its steps, without a browser."""

import json
from itertools import pairwise

from ashiato import maze, silver, tiles
from ashiato.maze.lessons.exam_program import RIGHT
from support.coding import Coder, program_for

SITE = "https://example.org/a/"
ARROWS = {(0, -1): "ArrowUp", (1, 0): "ArrowRight", (0, 1): "ArrowDown", (-1, 0): "ArrowLeft"}
SLIDES = {"U": "ArrowDown", "D": "ArrowUp", "L": "ArrowRight", "R": "ArrowLeft"}


class Person(Coder):
    def __init__(self, link=None, **options):
        super().__init__(link, site=SITE, **options)

    def in_dialog(self, kind):
        return self.blocks(kind, ["course_dialog"])

    def use(self, control, **arguments):
        action = control["action"]
        return self.do(action["call"], **json.loads(action["arguments"]) | arguments)

    def control(self, kind, control_id):
        cards = ["course_dialog" if self["course_dialog"] else "panel"]
        return next((each for each in self.blocks(kind, cards) if each["id"] == control_id), None)

    def press(self, button):
        return self.use(self.control("Button", button))

    def fill(self, field, value):
        kinds = ("TextArea", "TextLine", "Check", "Field")
        (control,) = filter(None, (self.control(kind, field) for kind in kinds))
        self.use(control, value=value)

    @property
    def said_in_dialog(self):
        return " ".join("".join(note["text"]) for note in self.in_dialog("Note"))

    @property
    def status(self):
        return "".join(self["course"]["status"])


class Teacher(Person):
    def add(self, activity, rows=None, own=False, note="", **settings):
        if rows:
            self.open(rows)
        self.choose(activity, **settings)
        self.do("offer_to_add")
        self.do("change_new_step", field="step-note", value=note)
        if own:
            self.do("change_new_step", field="step-own", value="1")
        self.do("add_step")

    @property
    def place(self):
        return self.do("course_cards")[0]["place"]

    def course_link(self):
        self.do("edit_course", place=self.place)
        return self.press("copy-course")

    def mark(self, *results):
        self.do("mark_course", place=self.place)
        self.do("add_results", source="\n".join(results))

    @property
    def table(self):
        rows = self.in_dialog("Gradebook")[0]["rows"]
        return [
            (row["name"], *(cell["text"] for cell in row["cells"]), row["total"]) for row in rows
        ]

    @property
    def flags(self):
        return [" ".join(row["flags"]) for row in self.in_dialog("Gradebook")[0]["rows"]]

    def open_cell(self, row, column):
        self.use(self.in_dialog("Gradebook")[0]["rows"][row]["cells"][column])

    def unfold(self, number):
        if not (self["course_dialog"] and self["course_dialog"]["name"] == "editing"):
            self.do("edit_course", place=self.place)
        if not self.control("Button", f"step-{number}")["is_expanded"]:
            self.press(f"step-{number}")
        return self


class Student(Person):
    def __init__(self, link=None, name="", **options):
        super().__init__(link, **options)
        self.name = name
        if name:
            self.introduce()

    def next(self):
        self.do("move_in_course", by=1)
        return self

    def introduce(self):
        """By name, if the course asks."""
        if self.control("Button", "same-student"):
            is_same = self.answer == f"Are you {self.name}?"
            self.press("same-student" if is_same else "other-student")
        if self.control("Field", "student"):
            self.fill("student", self.name)
        return self

    @property
    def marks(self):
        """As Hand in shows them."""
        self.do("show_my_result")
        chips = self.in_dialog("Chips")[0]["items"]
        self.do("close_course_dialog")
        return [chip["text"].partition(" ")[2] for chip in chips]

    def do_rightly(self):
        """By the controls that a student has."""
        workspace = self.session.workspace
        if workspace.step.question:
            self.do("reply", index=workspace.step.question.right)
        if workspace.step.is_task:
            getattr(self, f"_{self.activity}")(self.session.workspace.activity)

    def finish(self):
        self.do("show_my_result")
        self.do("change_name", value=self.name)
        return self.press("copy-result")

    def do_all_rightly(self):
        assert self["course"]["can_move"]
        while not self["course_dialog"]:
            self.do_rightly()
            self.do("move_in_course", by=1)
        return self.finish()

    def _tap_cell(self, cell):
        self.tap(*self.point(cell))

    def _walk(self, activity):
        path = maze.solve(self.puzzle).path
        self.keys(*(ARROWS[x2 - x1, y2 - y1] for (x1, y1), (x2, y2) in pairwise(path)))

    def _quiz(self, activity):
        while activity._next:
            self._tap_cell(activity._next.state)

    def _ask(self, activity, reply):
        for index, question in enumerate(activity.questions):
            if index:
                self.do("next_question")
            reply(question)

    def _questions(self, activity):
        self._ask(activity, lambda each: self.do("check_answer", value=each.written_answer))

    def _blanks(self, activity):
        self._ask(activity, lambda each: self.do("check_answer", value=RIGHT[each.letter]))

    def _endless(self, activity):
        def reply(question):
            if question.reasons:
                self.do("choose_reason", index=question.answer[0])
            else:
                self._tap_cell(question.answer[0])

        self._ask(activity, reply)

    def _trace(self, activity):
        def reply(question):
            if question.kind == "distance":
                self.do("check_answer", value=str(question.answer[0]))
                return
            for cell in question.answer[: 1 if question.kind == "lowest" else None]:
                self._tap_cell(cell)
            self.do("check_picked")

        self._ask(activity, reply)

    def _guess(self, activity):
        chance = silver.odds(self.puzzle).success
        self.do("guess", value=f"{chance.numerator}/{chance.denominator}")

    def _fill(self, activity):
        for _ in range(3):
            while activity._sheet.blanks:
                self.do("check_count", value=str(activity._sheet.table[activity.selected]))
            self.do("next_table")

    def _slide(self, activity):
        self.keys(*map(SLIDES.get, tiles.solve(self.puzzle).blank_moves))

    def _code(self, activity):
        self.do("choose_language", value="python")
        self.type(program_for(activity.task.name, "model"))
        self.do("check_program")


def teacher_of_every_task(own=False):
    """Ten steps: one of each thing that there is to do, programs aside, and a second walk."""
    teacher, exam = Teacher(), "..##G/.#.../...#./.#.../S..#."
    teacher.add("walk", own=own)
    teacher.add("endless")
    teacher.add("quiz", exam, own)
    teacher.add("questions", own=own)
    teacher.add("trace", own=own, algorithm="astar")
    teacher.do("open_example", name="marsh")
    teacher.add("walk")
    teacher.do("show_puzzle", kind="silver")
    teacher.add("guess")
    teacher.add("fill", own=own)
    teacher.add("slide", "4 1 3/7 2 6/* 5 8", own)
    teacher.do("open_example", name="composer")
    teacher.add("slide")
    return teacher
