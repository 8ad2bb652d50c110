"""Why does maze0 never end? The user predicts its calls, and then chooses the reason."""

from ashiato.app.maze.activities.asking import Asking, bare_verdict
from ashiato.app.maze.scene import MazeScene, cell_list
from ashiato.app.protocol.blocks import Chip, Chips, Code, Note, Sentence
from ashiato.app.protocol.calls import action, callback
from ashiato.app.protocol.controls import Button, Row
from ashiato.app.protocol.shape import Block, Text
from ashiato.core.geometry import Point, cell_at
from ashiato.core.messages import Message
from ashiato.maze.lessons.c_program import WALL, CallReplay
from ashiato.maze.lessons.maze0_questions import Maze0Question, maze0_questions
from ashiato.maze.lessons.replies import Reply

_SHOWN_LINES = 12


class Maze0Questions(Asking[Maze0Question]):
    name = "endless"
    twin = "maze0"

    def make_questions(self) -> list[Maze0Question]:
        return maze0_questions(self.puzzle)

    def tap(self, point: Point) -> None:
        if self.open_question and not self.open_question.reasons:
            self.give((cell_at(self.puzzle, point),))

    @callback
    def choose_reason(self, index: int) -> None:
        if self.open_question and self.open_question.reasons:
            self.give((index,))

    def wording(self, question: Maze0Question) -> Message:
        return Message(f"maze.endless.ask.{question.kind}")

    def written(self, question: Maze0Question, reply: Reply) -> str:
        return self.name_of(reply[0])

    def rules_on_paper(self) -> Message:
        return Message("maze.task.maze0")

    def written_on_paper(self, question: Maze0Question) -> tuple[Message, Text]:
        (answer,) = question.answer
        if question.reasons:
            reason = Message(f"maze.endless.reason.{question.reasons[answer]}")
            return self.wording(question), reason
        asked = Message(f"maze.endless.on_paper.{question.kind}", number=question.after.printed)
        return asked, self.name_of(answer)

    def verdict_on(self, question: Maze0Question, reply: Reply) -> Message:
        if question.reasons:
            return bare_verdict(question.is_right(reply))
        return super().verdict_on(question, reply)

    def prompt(self, question: Maze0Question) -> list[Block]:
        reasons = [
            Button(Message(f"maze.endless.reason.{name}"), action(self.choose_reason, index=index))
            for index, name in enumerate(question.reasons)
        ]
        listing = Code(Message("maze.c.code.maze0"), "begin")
        return [*(Row([reason]) for reason in reasons), _output(question.before), listing]

    def feedback(self, question: Maze0Question, reply: Reply) -> list[Block]:
        blocks: list[Block] = [Sentence(self._explain(question)), _output(question.after)]
        if question.reasons and not question.is_right(reply):
            blocks.insert(0, Note(Message(f"maze.endless.not.{question.reasons[reply[0]]}")))
        return blocks

    def _explain(self, question: Maze0Question) -> Message:
        (answer,), after = question.answer, question.after
        if question.reasons:
            return after.repeat() or Message(f"maze.endless.why.{question.reasons[answer]}")
        is_wall = _is_at_a_wall(after)
        x, y = after.stack[-1 if is_wall else -2]
        why = "wall" if is_wall else question.kind
        return Message(f"maze.endless.why.{why}", cell=self.name_of(answer), source=f"({x},{y})")

    def scene(self) -> MazeScene:
        question, scene = self.questions[self.index], super().scene()
        replay = question.before if self.open_question else question.after
        stack = [cell_at(self.puzzle, point) for point in replay.stack]
        scene.path, scene.focus = cell_list(stack), stack[-1] if stack else None
        if not self.open_question and _is_at_a_wall(replay):
            scene.touched = question.answer[0]
        scene.legend = ["calls", "current", "tried"]
        return scene


def _is_at_a_wall(replay: CallReplay) -> bool:
    return replay.last_step is not None and replay.last_step[0] == WALL


def _output(replay: CallReplay) -> Chips:
    lines = [Chip(line) for line in replay.recent[-_SHOWN_LINES:]]
    if replay.printed > len(lines):
        lines.insert(0, Chip("…", style="later"))
    return Chips(Message("maze.c.output"), lines, f"{replay.printed:,}", grows=True)
