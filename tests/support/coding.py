"""Code without a browser: this process stands in for the box."""

import json

from ashiato.kinds import spec_of
from ashiato.maze import Maze
from ashiato.programs.languages import usual_language
from ashiato.programs.languages.python.budget import Budget
from ashiato.programs.languages.python.in_process import check_one, record_one
from ashiato.programs.runs.recording import Recording, pack
from ashiato.programs.tasks.ours import TASKS
from ashiato.silver import Board
from ashiato.tiles import Puzzle
from support import compiled
from support.page import Page


def run_unrecorded(source, text, files, most_lines):
    return check_one(source, text, files, Budget(most_lines))


def record(source, text="", files=None, most_lines=10**6, budget=10**7):
    recording = Recording()
    record_one(
        source, text, files or {}, lambda batch: recording.add(pack(batch)), budget, most_lines
    )
    return recording


class Coder(Page):
    """Runs a program whenever the page is asked to."""

    most_lines = 300_000
    has_box = True

    def do(self, callback, /, **arguments):
        result = super().do(callback, **arguments)
        while self.has_box and (request := self["run"]):
            super().do("hear_box", run=request["number"], batches=self.batches(), is_first=True)
        return result

    def batches(self):
        request, batches = self["run"], []
        source = request["source"]
        inputs = [(each["text"], each["files"]) for each in request["inputs"]]
        if request["runner"] != usual_language().box:
            return compiled.batches_for(request)
        if request["is_recorded"]:
            lines = min(request["most_lines"], 3 * self.most_lines)
            record_one(source, *inputs[0], batches.append, lines, self.most_lines)
            return batches
        for given in inputs:
            batches.append(json.dumps(outcome := run_unrecorded(source, *given, self.most_lines)))
            if outcome.failure:
                break
        return batches

    def type(self, text):
        self.do("edit_program", text=text, edition=self["editor"]["edition"])

    def run(self, text=None):
        if text is not None:
            self.type(text)
        self.do("run_program")
        return self

    @property
    def text(self):
        return self["editor"]["text"]

    @property
    def output(self):
        return self["console"]["output"]

    @property
    def lit(self):
        return self.text.split("\n")[self["console"]["line"] - 1].strip()

    @property
    def overlay(self):
        return self.scene["overlay"]

    def point(self, cell):
        return divmod(int(cell), self.scene["width"])[::-1]

    @property
    def figures(self):
        shown = "".join(self.overlay["figures"][:1]).split("\t")
        return {self.point(cell): figure for cell, figure in enumerate(shown) if figure}

    @property
    def styles(self):
        return {each["name"]: each["style"] for each in self.blocks("Drawn") if each["style"]}

    def chips(self, title):
        (block,) = (each for each in self.blocks("Chips") if title in each["title"])
        return [chip["text"] for chip in block["items"]]


def coding(rows=None, kind="maze", **options):
    page = Coder(**options)
    page.do("show_puzzle", kind=kind)
    if rows:
        page.open(rows)
    page.do("choose_verb", value="code")
    return page


def program_for(task, role):
    return usual_language().program_for(task, role)


def give(puzzle, task=None):
    """The input of that task, or else of the puzzle's usual one."""
    kind = {Maze: "maze", Board: "silver", Puzzle: "tiles"}[type(puzzle)]
    return TASKS[task or spec_of(kind).program_task(puzzle, {"task": "auto"})].form.write(puzzle)
