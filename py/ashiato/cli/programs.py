"""What the commands about a learner's program share."""

from pathlib import Path
from typing import Any

from ashiato.app.code.program import clean_text
from ashiato.app.registry import parts_of, spec_of
from ashiato.app.sharing.links import Contents, Links
from ashiato.core.errors import InputError
from ashiato.core.limits import MAX_PROGRAM_BYTES, check_program_size
from ashiato.core.links import format_link
from ashiato.core.text import decode
from ashiato.programs.tasks import TASKS

KIND_OF_TASK = {task: kind for kind, tasks in TASKS.items() for task in tasks}


def read_program(name: str) -> str:
    try:
        with Path(name).open("rb") as file:
            data = file.read(MAX_PROGRAM_BYTES + 1)
    except OSError as error:
        raise InputError("cannot_open", name=name, cause=error.strerror) from error
    check_program_size(len(data))
    text = clean_text(decode(data))
    check_program_size(len(text.encode()))
    return text


def link_to(kind: str, contents: Contents[Any]) -> str:
    """With no activity named, to the puzzle's first."""
    activities = list(parts_of(kind).activities)
    contents = contents._replace(activity=contents.activity or activities[0])
    return format_link(Links(spec_of(kind), activities).write(contents))
