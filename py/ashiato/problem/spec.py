"""A user's own problem as a kind of puzzle, so that it has a link, a file, Undo and a course."""

import json

from ashiato.core.errors import LinkError
from ashiato.core.files.documents import as_file, parse_document
from ashiato.core.files.questions import NO_ANSWERS, Answers
from ashiato.core.files.reading import Reading, Source
from ashiato.core.jobs import Job, at_once
from ashiato.core.limits import MAX_FILE_BYTES
from ashiato.core.links import deflate, inflate_at_most
from ashiato.core.messages import Message
from ashiato.core.settings import Settings
from ashiato.core.spec import CODE, Exercise, Request, Spec
from ashiato.problem.examples import EXAMPLES
from ashiato.problem.model import DOCUMENT, Problem, as_document, read_problem
from ashiato.problem.picture import problem_svg
from ashiato.problem.task import name_of
from ashiato.programs.tasks.task import OWN

_ACTIVITIES = {CODE: ("code",)}


class ProblemSpec(Spec[Problem]):
    kind = OWN
    activities = _ACTIVITIES
    examples = EXAMPLES
    suffix = "json"

    def program_task(self, puzzle: Problem, settings: Settings) -> str:
        return name_of(puzzle)

    def starter(self, puzzle: Problem) -> tuple[str, str]:
        return puzzle.starter, puzzle.language_of("starter")

    def essence(self, puzzle: Problem) -> Problem:
        """A program is judged by the task, whichever board is on show and however it is worded."""
        return Problem()

    def read(self, source: Source, answers: Answers = NO_ANSWERS) -> Reading[Problem]:
        return Reading(read_problem(parse_document(DOCUMENT, str(source))), Message("problem.file"))

    def write(self, puzzle: Problem) -> str:
        return as_file(as_document(puzzle))

    def pack(self, puzzle: Problem, /) -> bytes:
        text = json.dumps(as_document(puzzle), separators=(",", ":"), ensure_ascii=False)
        return deflate(text.encode())

    def unpack(self, data: bytes) -> Problem:
        text = inflate_at_most(data, MAX_FILE_BYTES + 1)
        if len(text) > MAX_FILE_BYTES:
            raise LinkError("link_damaged")
        return self.read(text.decode(errors="replace")).puzzle

    def picture(self, puzzle: Problem, language: str) -> str:
        return problem_svg(puzzle)

    def solved_picture(self, puzzle: Problem, settings: Settings, language: str) -> Job[str]:
        return at_once(problem_svg(puzzle))

    def exercise(self, puzzle: Problem, request: Request) -> Job[Exercise[Problem]]:
        """There is no making another like it, so every copy is the same."""
        texts = filter(None, [puzzle.title, puzzle.statement])
        task = [Message("as_written", text=text) for text in texts]
        sample, drawing = puzzle.samples[puzzle.sample], problem_svg(puzzle)
        is_known = sample.input == puzzle.text and sample.output.strip()
        questions = [(Message("task.on_paper"), sample.output.strip())] if is_known else []
        return at_once(Exercise(puzzle, task, drawing, drawing, [], questions, "code"))
