"""Gathers the page's sections from a workspace."""

from typing import Any

from ashiato.app.protocol.sections import Answer, Saving, Sections, Work
from ashiato.app.protocol.shape import Block
from ashiato.app.workspace import Workspace
from ashiato.core.messages import Message
from ashiato.kinds import KINDS


class View:
    def __init__(self) -> None:
        self._last: Sections | None = None

    def of(self, workspace: Workspace[Any], file_options: list[Block]) -> Sections:
        activity, document, agenda = workspace.activity, workspace.document, workspace.agenda
        player, pointer, future = activity.player, workspace.pointer, agenda.current
        menu, link = workspace.menu(), workspace.link()
        is_embedded = document.is_locked

        last = self._last
        if last and last.opened == document.opened and player and player.is_rewinding:
            panel, tray, scene = last.panel, last.tray, last.scene
        else:
            panel, tray, scene = activity.panel(), activity.tray(), activity.scene()

        transport = player.transport() if player and activity.player_in_hand else None
        if last and pointer.is_down and (transport is None) != (last.transport is None):
            transport = last.transport  # Its coming or going would move the board under the hand.

        said = activity.answer()
        waiting = Message("answer.working" if future else "answer.stopped")
        has_table = not workspace.hides_answer and activity.table() is not None
        self._last = Sections(
            kind=workspace.spec.kind,
            kinds=list(dict.fromkeys([*KINDS, workspace.spec.kind])),
            title=document.contents.title,
            link=link,
            revision=document.revision,
            opened=document.opened,
            menu=menu,
            answer=Answer(said[0] if said else waiting, said[1:], bool(future and not said)),
            details=[] if is_embedded else activity.details(),
            options=[]
            if is_embedded or (workspace.is_assigned and workspace.hides_answer)
            else [*file_options, *workspace.tools.options(menu.verb), *activity.options()],
            panel=panel,
            tray=last.tray if last and pointer.is_down else tray,
            scene=scene,
            rail=last.rail if last and pointer.is_down else pointer.rail(),
            cursor=pointer.cursor(),
            keys=pointer.keys(),
            transport=transport,
            work=Work(future.name, future.progress) if future else None,
            is_stopped=agenda.is_stopped,
            examples=workspace.spec.example_names(workspace.outbox.language),
            saving=Saving(has_table, workspace.hides_answer, activity.has_questions),
            fields=workspace.tools.fields(),
            notice=workspace.outbox.notice,
            worksheet=workspace.outbox.worksheet,
        )
        activity.add_sections(self._last)
        return self._last
