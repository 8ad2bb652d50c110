"""The breadth-first lesson, and its comparison with A* and IDA*."""

import copy
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Self

from ashiato.app import panel
from ashiato.app.player import Sections
from ashiato.core.jobs import BATCH, Job
from ashiato.core.messages import Message
from ashiato.core.timeline import Timeline
from ashiato.tiles import searches
from ashiato.tiles.model import Board, Frame
from ashiato.tiles.searches import TAKE, Step

MOST_BOARDS = 400_000
"""A search in the page is stopped after examining this many."""

_SHOWN_QUEUE_CELLS = 27


class _QueueReplay:
    def __init__(self, start: Board) -> None:
        self.queue = deque([start])
        self.taken = 0
        self.per_depth = [1]
        self.last_step: Step | None = None

    def apply(self, steps: Sequence[Step]) -> None:
        for kind, board, depth in steps:
            if kind == TAKE:
                self.queue.popleft()
                self.taken += 1
            else:
                self.queue.append(board)
                if depth == len(self.per_depth):
                    self.per_depth.append(0)
                self.per_depth[depth] += 1
        self.last_step = steps[-1]

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.queue, twin.per_depth = self.queue.copy(), self.per_depth.copy()
        return twin


def most_boards(frame: Frame) -> int:
    return MOST_BOARDS * 16 // max(frame.size, 16)


def capped(steps: Iterator[Step], limit: int) -> Iterator[Step]:
    taken = 0
    for step in steps:
        taken += step[0] == TAKE
        if taken > limit:
            return
        yield step


class BreadthFirstShow:
    first_step = 0

    def __init__(self, frame: Frame) -> None:
        self._frame = frame
        steps = capped(searches.breadth_first(frame), most_boards(frame))
        self.timeline = Timeline(steps, _QueueReplay(frame.start))

    def frame(self) -> Sections:
        frame, replay = self._frame, self.timeline.replay
        kind, board, depth = replay.last_step or (None, frame.start, 0)
        step, lit = ("begin", 1) if kind is None else ("take", 3) if kind == TAKE else ("add", 6)
        if kind == TAKE and board == frame.goal:
            step, lit = "found", 4
        elif self.timeline.complete and self.timeline.position == self.timeline.recorded:
            step, lit = ("stopped", 2) if replay.queue else ("dry", 7)
        said = Message(f"tiles.bfs.{step}", taken=replay.taken, depth=depth)

        count = max(1, _SHOWN_QUEUE_CELLS // frame.size)
        front = list(islice(replay.queue, count))
        back = list(islice(reversed(replay.queue), min(count, len(replay.queue) - len(front))))
        boards = [
            panel.small_board("", frame.decode(each), each == board and step == "add")
            for each in front + back[::-1]
        ]
        if len(boards) < len(replay.queue):
            boards.insert(len(front), panel.small_board("…", (), False))
        blocks = [
            panel.sentence(said),
            panel.counters(taken=replay.taken, queued=len(replay.queue), depth=depth),
            panel.boards(Message("tiles.bfs.queue"), frame.width, boards),
            panel.chart(
                Message("tiles.bfs.chart"),
                ["0", str(len(replay.per_depth) - 1)],
                ["0", f"{max(replay.per_depth):,}"],
                bars=panel.shares(replay.per_depth),
                lit=depth,
            ),
            panel.code(Message("tiles.bfs.code"), [lit]),
        ]
        return {"tiles": frame.decode(board), "panel": blocks}


class Comparison:
    """The boards that each search examines. The figures rise as its job runs."""

    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        self.examined = dict.fromkeys(searches.SEARCHES, 0)
        self.results: dict[str, Message] = {}

    @property
    def is_done(self) -> bool:
        return len(self.results) == len(self.examined)

    def run(self) -> Job[None]:
        limit = most_boards(self.frame)
        for index, (name, search) in enumerate(searches.SEARCHES.items()):
            result = Message("tiles.compare.dry")
            for kind, board, depth in search(self.frame):
                if kind == TAKE:
                    if self.examined[name] == limit:
                        result = Message("tiles.compare.stopped")
                        break
                    self.examined[name] += 1
                    if board == self.frame.goal:
                        result = Message("tiles.compare.found", moves=depth)
                    if self.examined[name] % (BATCH // 16) == 0:
                        yield (index + self.examined[name] / limit) / len(self.examined)
            self.results[name] = result

    def blocks(self) -> list[panel.Block]:
        rows: list[list[panel.Text]] = [
            [Message(f"tiles.search.{name}"), f"{examined:,}", self.results.get(name, "…")]
            for name, examined in self.examined.items()
        ]
        head = [Message(f"tiles.compare.{name}") for name in ("search", "examined", "result")]
        return [
            panel.table(Message("tiles.view.compare"), head, rows),
            panel.note(Message("tiles.compare.note")),
        ]
