"""What stands beside a trace, by the user's choice: a listing, the search tree or its table."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from ashiato.app.activity import Activity, F
from ashiato.app.protocol.blocks import Code, SearchTree, SmallBoard, Table, TreeNode
from ashiato.app.protocol.calls import action, callback
from ashiato.app.protocol.controls import Button, Row, Select, options
from ashiato.app.protocol.shape import Block, Text
from ashiato.core.display.listings import Listing
from ashiato.core.messages import Message
from ashiato.core.search.problem import Problem, State
from ashiato.core.search.replay import SearchReplay
from ashiato.core.search.tree import MOST_COUNTED, Tree
from ashiato.core.spec import P
from ashiato.links import Script

Views: TypeAlias = Mapping[str, Callable[[], Block]]

_PSEUDO = "pseudo"
_RECENT_ROWS, _MOST_READ_BACK = 40, 100


class Traced(Activity[P, F]):
    """Pseudo-code fits in the panel. The larger views go at the board's side."""

    code_task = ""
    """The one under which Code opens its Python."""

    def python(self) -> Listing | None:
        raise NotImplementedError

    @callback
    def open_in_code(self) -> None:
        if listing := self.python():
            self.workspace.open_program(Script(listing.source), self.code_task)
            self.workspace.tell_way_back()

    def trace_panel(self, pseudo_code: Code, views: Views) -> list[Block]:
        chosen = self.settings["beside"] if self.settings["beside"] in views else _PSEUDO
        change = action(self.workspace.change_view, name="beside", value="")
        choices = options([_PSEUDO, *views], "beside")
        row: list[Block] = [Select("beside", Message("beside"), chosen, change, choices, False)]
        if chosen == "python" and self.python() and not self.workspace.document.is_locked:
            row.append(Button(Message("beside.open"), action(self.open_in_code), "open-in-code"))
        return [Row(row), *([] if chosen in ("python", "c") else [pseudo_code])]

    def trace_tray(self, pseudo_code: Code, views: Views) -> list[Block]:
        view = views.get(self.settings["beside"])
        return [view()] if view else []


def source(listing: Listing, line: str) -> Code:
    return Code(listing.shown, line, Message("beside.source"))


def search_tree(
    problem: Problem[State],
    replay: SearchReplay[State],
    show: Callable[[State], str | SmallBoard],
    most: int,
) -> SearchTree:
    tree, nodes = Tree(problem, replay, most), []
    for state, parent, column, row, folded in tree.nodes:
        node = TreeNode(parent, column, row)
        if isinstance(shown := show(state), str):
            node.text = shown
        else:
            node.board = shown
        if folded:
            node.folded = f"+{MOST_COUNTED}…" if folded > MOST_COUNTED else f"+{folded}"
        if state in tree.way:
            node.style = "current" if state == replay.current else "way"
        elif state in replay.frontier:
            node.style = "waiting"
        nodes.append(node)
    above = Message("beside.above", count=tree.levels_above) if tree.levels_above else ""
    return SearchTree(Message("beside.tree"), nodes, tree.columns, above)


def predecessors(replay: SearchReplay[State], name: Callable[[State], str]) -> Table:
    """The states examined last, and all those through which the way to the current is read back."""
    way = [] if replay.current is None else replay.way_to(replay.current)
    back = {state: number for number, state in enumerate(way[::-1][:_MOST_READ_BACK])}
    recent = replay.order[max(replay.examined - _RECENT_ROWS, 0) : replay.examined]
    numbered = {replay.number_of(state) or 0: state for state in (*back, *recent)}
    rows: list[list[Text]] = []
    for number, state in sorted(numbered.items()):
        if (arrival := replay.arrival_of(state)) and number:
            parent = "—" if arrival.source is None else name(arrival.source)
            rows.append(
                [f"{number:,}", name(state), parent, f"↑{back[state]}" if state in back else ""]
            )
    head = [Message(f"beside.{each}") for each in ("number", "state", "predecessor", "back")]
    lit = next((index for index, row in enumerate(rows) if row[-1] == "↑0"), None)
    return Table(Message("beside.predecessors"), head, rows, lit)
