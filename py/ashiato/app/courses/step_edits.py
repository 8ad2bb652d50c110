"""The fields of a step, as they are shown to a teacher and as what is typed into them is read."""

from collections.abc import Callable, Mapping
from typing import Any

from ashiato.app.code.activity import Coding
from ashiato.app.protocol.blocks import Hint
from ashiato.app.protocol.calls import Action
from ashiato.app.protocol.controls import Check, TextArea
from ashiato.app.protocol.shape import Block
from ashiato.app.workspace import Workspace
from ashiato.core.links import format_link
from ashiato.core.messages import Message
from ashiato.core.settings import OFF, ON
from ashiato.core.spec import CODE, TRY
from ashiato.courses.assignment import Assignment
from ashiato.courses.course import (
    MultipleChoice,
    Step,
    checked_question,
    checked_words,
    in_language,
)
from ashiato.kinds import Specs

NOTE, TASK, OWN_BOARDS, QUESTION, VIEW = (
    "step-note",
    "step-task",
    "step-own",
    "step-question",
    "step-view",
)
WRITTEN, CARRIES_ON = "step-written", "step-carries-on"

_SWITCHES = {OWN_BOARDS: "has_own_boards", WRITTEN: "is_written", CARRIES_ON: "carries_on"}
_RIGHT_MARKS = ("*", "＊")


def view_on_show(workspace: Workspace[Any]) -> str:
    activity, contents = workspace.activity, workspace.on_show()
    if isinstance(activity, Coding):
        contents = activity.as_a_task(contents)
    elif workspace.hides_answer:
        contents = contents._replace(step=None)
    return format_link(workspace.document.links.write(contents))


def can_be_task(assignment: Assignment) -> bool:
    return assignment.verb in (TRY, CODE)


def edited(before: Assignment, field: str, value: str, specs: Specs) -> Assignment:
    """Raises InputError if the value will not do."""
    step = before.step
    if field == NOTE:
        step = step._replace(note=checked_words(value.strip(), field))
    elif field == QUESTION:
        step = step._replace(question=_read_question(value))
    elif field == TASK:
        step = step._replace(is_task=value == ON, has_own_boards=False)
    elif field in _SWITCHES:
        switched: dict[str, Any] = {_SWITCHES[field]: value == ON}
        step = step._replace(**switched)
    else:
        view = Assignment(step._replace(link=value), specs)
        is_task = can_be_task(view) and (step.is_task or not can_be_task(before))
        has_own_boards = step.has_own_boards and view.verb == TRY
        step = view.step._replace(is_task=is_task, has_own_boards=has_own_boards)
    after = Assignment(step, specs)
    if step.has_own_boards and field in (OWN_BOARDS, VIEW):
        # So that the teacher is refused, and not the students.
        after.spec.similar_puzzles(after.contents.puzzle)
    return after


def _read_question(typed: str) -> MultipleChoice | None:
    """Its text is the first line, and each other line a choice."""
    lines = list(filter(None, map(str.strip, typed.splitlines())))
    if not lines:
        return None
    text, *choices = lines
    rights = [at for at, choice in enumerate(choices) if choice.startswith(_RIGHT_MARKS)]
    if len(rights) == 1:
        choices[rights[0]] = choices[rights[0]][1:].strip()
    return checked_question(text, choices, rights[0] if len(rights) == 1 else -1)


def question_as_typed(step: Step, language: str) -> str:
    if step.question is None:
        return ""
    lines = [in_language(each, language) for each in (step.question.text, *step.question.choices)]
    lines[step.question.right + 1] = f"* {lines[step.question.right + 1]}"
    return "\n".join(lines)


def step_controls(
    assignment: Assignment,
    drafts: Mapping[str, str],
    language: str,
    change: Callable[[str], Action],
    typing: str = "",
) -> list[Block]:
    """``drafts`` has what was put in the fields, but is not in the step yet."""

    def check(field: str, label: str, is_on: bool) -> Check:
        return Check(field, Message(label), drafts.get(field, ON if is_on else OFF), change(field))

    step, verb = assignment.step, assignment.verb
    note = drafts.get(NOTE, in_language(step.note, language))
    blocks: list[Block] = [TextArea(NOTE, Message("course.note"), note, change(NOTE), True, typing)]
    if can_be_task(assignment):
        blocks.append(check(TASK, "course.is_task", step.is_task))
    if step.is_task and verb == TRY:
        blocks.append(check(OWN_BOARDS, "course.own_boards", step.has_own_boards))
    if step.is_task and verb == CODE:
        blocks.append(check(CARRIES_ON, "course.carries_on", step.carries_on))
        blocks.append(Hint(Message("course.program_given")))
    blocks.append(check(WRITTEN, "course.is_written", step.is_written))
    return blocks
