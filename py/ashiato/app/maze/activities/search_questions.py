"""Questions about moments of the search that the user chooses."""

from random import Random

from ashiato.app.maze.activities.asking import Asking, bare_verdict
from ashiato.app.maze.activities.base import WithMethod, arrows
from ashiato.app.maze.scene import FRONTIER, GOAL_SIDE, UNSEEN, VISITED, MazeScene, cell_list
from ashiato.app.protocol.blocks import Chip, Chips, Note, Sentence
from ashiato.app.protocol.calls import action, callback
from ashiato.app.protocol.controls import Button, Row
from ashiato.app.protocol.shape import Block, Text
from ashiato.app.replies import reply_field, whole_number
from ashiato.core.geometry import Point, cell_at
from ashiato.core.messages import Message
from ashiato.core.search.algorithms import RANKINGS
from ashiato.core.search.events import Event
from ashiato.maze.lessons.replies import END_OF_REPLY, Reply, split_at_ends
from ashiato.maze.lessons.search_questions import SearchQuestion, distance_unit, search_questions
from ashiato.maze.searching.solving import ESTIMATING, format_cost

_MOST_WRITTEN_TIES = 3


class SearchQuestions(Asking[SearchQuestion], WithMethod):
    name = "trace"
    uses = (*WithMethod.uses, "seed")

    def make_questions(self) -> list[SearchQuestion]:
        algorithm, graph = self.method.algorithm, self.method.graph(self.puzzle)
        self._algorithm, self._unit = algorithm, distance_unit(graph, algorithm)
        self._family = "best" if algorithm in RANKINGS else algorithm
        self._picked: list[int] = []
        return search_questions(graph, algorithm, Random(int(self.settings["seed"])))

    # Replies.

    def _is_cell(self, number: int) -> bool:
        return 0 <= number < len(self.puzzle.costs)

    def _asks(self, kind: str) -> bool:
        return self.open_question is not None and self.open_question.kind == kind

    def tap(self, point: Point) -> None:
        cell = cell_at(self.puzzle, point)
        if self._asks("lowest"):
            self.give((cell,))
        elif cell in self._picked:
            self._picked.remove(cell)
        elif self._asks("waiting"):
            self._picked.append(cell)

    @callback
    def check_picked(self) -> None:
        if self._picked:
            self.give(tuple(self._picked))
            self._picked = []

    @callback
    def check_answer(self, value: str) -> None:
        if self._asks("distance"):
            self.give((whole_number(value),))

    def progress(self) -> list[int]:
        """The question reached, each reply with an end mark, and the cells picked since."""
        numbers = [number for reply in self.replies for number in (*reply, END_OF_REPLY)]
        return [self.furthest, *numbers, *self._picked] if numbers or self._picked else []

    def resume(self, progress: list[int]) -> None:
        index, *numbers = progress or [0]
        replies, picked = split_at_ends(numbers)
        self.restore(index, replies)
        if self._asks("waiting"):
            self._picked = list(dict.fromkeys(filter(self._is_cell, picked)))

    # Words.

    def nothing_to_ask(self) -> Message:
        return Message("maze.trace.none")

    def wording(self, question: SearchQuestion) -> Message:
        asked = self._asked(question)
        return Message(f"maze.trace.by_tapping.{question.kind}", question=asked)

    def rules_on_paper(self) -> Message:
        return self.method_on_paper()

    def written_on_paper(self, question: SearchQuestion) -> tuple[Message, Text]:
        answer = self.written(question, question.answer)
        if question.kind == "waiting":
            answer = " ".join(map(self.name_of, question.answer))
        return self._asked(question), answer

    def _asked(self, question: SearchQuestion) -> Message:
        step, replay = question.moment
        place = "stack" if replay.is_stack else "queues" if replay.from_goals else "queue"
        return Message(
            f"maze.trace.ask.{question.kind}",
            when=Message(
                "maze.trace.moved" if replay.backtracks else "maze.trace.taken", step=step
            ),
            place=Message(f"maze.trace.{place}"),
            cell="" if question.cell is None else self.name_of(question.cell),
            rank=Message(f"maze.rank.{self._algorithm}") if question.kind == "lowest" else "",
        )

    def written(self, question: SearchQuestion, reply: Reply) -> str:
        if question.kind == "distance":
            return str(reply[0])
        return " / ".join(map(self.name_of, reply[:_MOST_WRITTEN_TIES]))

    def verdict_on(self, question: SearchQuestion, reply: Reply) -> Message:
        if question.kind == "waiting":
            return bare_verdict(question.is_right(reply))
        return super().verdict_on(question, reply)

    def options(self) -> list[Block]:
        fresh = Button(Message("maze.trace.fresh"), action(self.workspace.next_seed), icon="dice")
        more = self.more_options()
        more.items = [*self.estimate_select(self._algorithm), *more.items, Row([fresh])]
        return [self.algorithm_select("algorithm", self._algorithm), more]

    def prompt(self, question: SearchQuestion) -> list[Block]:
        order = Note(Message("maze.trace.order", order=arrows(self.method.order)))
        if question.kind == "distance":
            meaning = {"best": "cost", "bidirectional": "ends"}.get(self._family, "moves")
            field = reply_field(action(self.check_answer, value=""))
            return [field, Note(Message(f"maze.trace.distance.{meaning}")), order]
        if question.kind == "lowest":
            return [Note(Message("maze.trace.any_tie")), *self._estimate_note()]
        check = Button(Message("quiz.check"), action(self.check_picked), style="primary")
        check.is_enabled = bool(self._picked)
        chips = [Chip(self.name_of(cell)) for cell in self._picked]
        picked = Chips(Message("maze.trace.picked"), chips, str(len(chips)), grows=True)
        return [Row([check]), picked, order]

    def _estimate_note(self) -> list[Block]:
        if self._algorithm not in ESTIMATING:
            return []
        name = self.method.estimate or ("octile" if self.is_diagonal else "manhattan")
        return [Note(Message("maze.trace.estimate", name=Message(f"maze.estimate.{name}")))]

    def feedback(self, question: SearchQuestion, reply: Reply) -> list[Block]:
        replay = question.moment.replay
        if question.cell is not None:
            return [Sentence(self._explain_distance(question, replay.frontier[question.cell]))]
        if question.kind == "waiting":
            said = self._explain_waiting(question, reply)
        else:
            said = self._explain_rank(question, reply[0])
        waiting = replay.next_in_line(len(replay.frontier))
        chips = [self._chip(question, arrival) for arrival in waiting]
        title = Message(f"maze.frontier.{self._family}")
        return [Sentence(said), Chips(title, chips, str(len(chips)), grows=True)]

    def _chip(self, question: SearchQuestion, arrival: Event[int]) -> Chip:
        rank = self._cost(arrival.rank[0]) if question.kind == "lowest" else ""
        is_from_goal = arrival.state in question.moment.replay.from_goals
        return Chip(self.name_of(arrival.state), rank, "other" if is_from_goal else "")

    def _explain_distance(self, question: SearchQuestion, arrival: Event[int]) -> Message:
        before = question.moment.replay.arrival_of(arrival.source or 0) or arrival
        return Message(
            "maze.trace.why.distance",
            cell=self.name_of(arrival.state),
            source=self.name_of(before.state),
            before=self._cost(before.cost),
            step=self._cost(arrival.cost - before.cost),
        )

    def _explain_waiting(self, question: SearchQuestion, reply: Reply) -> Message:
        """The first cell too many, and the first too few."""
        replay = question.moment.replay
        said = [self._why_not(question, cell) for cell in reply if cell not in question.answer][:1]
        for cell in [cell for cell in question.answer if cell not in reply][:1]:
            source = replay.frontier[cell].source
            reason = "way" if replay.backtracks else "end" if source is None else "found"
            names = {"cell": self.name_of(cell), "source": self.name_of(source or 0)}
            said.append(Message(f"maze.trace.missing.{reason}", **names))
        if len(said) == 2:
            return Message("maze.trace.both", first=said[0], second=said[1])
        rule = "way" if replay.backtracks else "found"
        return said[0] if said else Message(f"maze.trace.why.{rule}")

    def _explain_rank(self, question: SearchQuestion, cell: int) -> Message:
        frontier = question.moment.replay.frontier
        lowest = self._rank(frontier[cell if cell in question.answer else question.answer[0]])
        if cell in question.answer:
            return lowest
        yours = self._rank(frontier[cell]) if cell in frontier else self._why_not(question, cell)
        return Message("maze.trace.both", first=yours, second=lowest)

    def _rank(self, arrival: Event[int]) -> Message:
        value, *estimate = map(self._cost, arrival.rank)
        if estimate:
            value = f"{self._cost(arrival.cost)} + {estimate[0]} = {value}"
        rank, cell = Message(f"maze.rank.{self._algorithm}"), self.name_of(arrival.state)
        return Message("maze.trace.why.rank", cell=cell, rank=rank, value=value)

    def _why_not(self, question: SearchQuestion, cell: int) -> Message:
        replay = question.moment.replay
        code = "maze.quiz.not.unseen" if self.puzzle.costs[cell] else "maze.quiz.not.wall"
        if replay.number_of(cell):
            code = "maze.trace.not.left" if replay.backtracks else "maze.trace.not.taken"
        return Message(code, cell=self.name_of(cell))

    def _cost(self, units: int) -> str:
        return format_cost(units / self._unit)

    # The board.

    def _marks(self) -> dict[int, int]:
        """While the waiting cells are asked for, the user's picks stand in their place."""
        if not self.questions:
            return {}
        replay = self.questions[self.index].moment.replay
        marks = dict.fromkeys(replay.order[: replay.examined], VISITED)
        if not self._asks("waiting"):
            marks |= dict.fromkeys(replay.frontier, FRONTIER)
        sided = {cell: marks[cell] + GOAL_SIDE * (cell in replay.from_goals) for cell in marks}
        return sided | dict.fromkeys(self._picked, FRONTIER)

    def describe(self, point: Point) -> list[Message]:
        mark = self._marks().get(cell_at(self.puzzle, point), UNSEEN)
        name = "visited" if mark in (VISITED, VISITED + GOAL_SIDE) else "frontier"
        return [*super().describe(point), *([Message(f"legend.{name}")] if mark else [])]

    def scene(self) -> MazeScene:
        scene = super().scene()
        if not self.questions:
            return scene
        question, marks = self.questions[self.index], bytearray(len(self.puzzle.costs))
        replay = question.moment.replay
        for cell, mark in self._marks().items():
            marks[cell] = mark
        scene.marks, scene.focus, scene.touched = bytes(marks), replay.current, question.cell
        goal_side = ["goal-side"] if replay.from_goals else []
        scene.legend = [
            "stack" if replay.is_stack else "frontier",
            "visited",
            *goal_side,
            "current",
        ]
        if question.cell is not None and not self.open_question:
            scene.path = cell_list(replay.way_to(question.cell))
            scene.legend.append("path")
        return scene
