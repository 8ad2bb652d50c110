"""Building and running C and C++ as the page does, under Node, and with gcc for comparison."""

import atexit
import json
import subprocess
import zlib
from contextlib import closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from ashiato.cli.processes import Clock, Processes
from ashiato.programs.languages import language_named
from ashiato.programs.languages.c import dialects
from ashiato.programs.languages.c.under_node import Compiler, starter_of
from ashiato.programs.runs.changes import Outcome
from ashiato.programs.runs.folders import Launch
from ashiato.programs.runs.inputs import Given
from ashiato.programs.runs.machine import Machine
from support.samples import ROOT

PROGRAMS = ROOT / "tests" / "programs" / "c"
NO_INPUT = Given("", {})


@cache
def _compiler():
    compiler = Compiler()
    atexit.register(compiler.close)
    return compiler


@cache
def built(source, suffix=".c"):
    return _compiler().build(source, dialects.C if suffix == ".c" else dialects.CPP)


def run(source, given=NO_INPUT, suffix=".c", is_recorded=True):
    launch = Launch(source, "", is_recorded, longest_side=given.longest_side)
    with (
        starter_of(built(source, suffix), launch) as start,
        closing(Processes(start, Clock())) as processes,
    ):
        return processes.record(given)


def machines_of(recording):
    """After each step."""
    machine = Machine(recording)
    while machine.step < recording.steps:
        machine.apply([0])
        yield machine


def printed_under_gcc(source, suffix=".c", text=""):
    with TemporaryDirectory() as folder:
        (path := Path(folder, f"main{suffix}")).write_text(source, "utf-8")
        compiler = ["gcc"] if suffix == ".c" else ["g++", "-std=gnu++20"]
        subprocess.run([*compiler, "-w", path, "-lm"], cwd=folder, check=True)
        result = subprocess.run(["./a.out"], cwd=folder, input=text.encode(), capture_output=True)
    return result.stdout.decode(errors="replace")


def batches_for(request):
    """What the page's box would post."""
    suffix = ".c" if request["runner"] == language_named("c").box else ".cpp"
    inputs = [Given(each["text"], each["files"]) for each in request["inputs"]]
    if request["is_recorded"]:
        recording = run(request["source"], inputs[0], suffix)
        return [zlib.decompress(each).decode() for each in recording._batches]
    batches = []
    for given in inputs:
        recording = run(request["source"], given, suffix, is_recorded=False)
        batches.append(json.dumps(Outcome(recording.output, recording.failure)))
        if recording.failure:
            break
    return batches
