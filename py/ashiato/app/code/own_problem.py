"""The ways from one of our tasks to the user's own problem, which has a workspace of its own."""

from typing import Any

from ashiato.app.workspace import Workspace
from ashiato.core.messages import Message
from ashiato.kinds import OWN
from ashiato.programs.tasks.task import Sample

_OUR_SYMBOLS = frozenset("#.SGKF*23456789")


def go_to_own_problem(workspace: Workspace[Any], with_program: bool) -> Workspace[Any]:
    """Returns the workspace that is then on show. A course's and an embed's stay."""
    if workspace.switch_to is None:
        return workspace
    program, own = workspace.document.program, workspace.switch_to(OWN)
    if with_program:
        own.open_program(program.script)
        own.tell_way_back()
    return own


def with_its_own_board(workspace: Workspace[Any]) -> Workspace[Any]:
    """Goes there if the program has a maze written in it."""
    program = workspace.document.program
    if workspace.spec.kind != "maze" or program.language.reads_input(program.script.text):
        return workspace
    from ashiato.problem.forms.literals import literal_text  # Few programs need it.

    has_maze = literal_text(program.script.text)
    return go_to_own_problem(workspace, with_program=True) if has_maze else workspace


def takes_as_a_sample(workspace: Workspace[Any], typed: str, usual: str) -> bool:
    """Goes there if an input has a board, in another form than the ``usual`` one."""
    from ashiato.problem.model import Problem

    problem = Problem((Sample(typed, ""),))
    theirs, ours = problem.shown, Problem((Sample(usual, ""),)).shown
    if not (workspace.switch_to and theirs and ours):
        return False
    if theirs.form == ours.form and set(theirs.board.symbols) <= {*_OUR_SYMBOLS, *usual}:
        return False
    was_live = workspace.document.program.is_live
    own = go_to_own_problem(workspace, with_program=True)
    own.document.program.is_live = was_live
    own.outbox.tell(Message("problem.moved"), can_undo=own.open_puzzle(problem))
    return True
