"""Play: the answer is hidden, and the user has a go."""

from abc import ABC, abstractmethod

from ashiato.app import panel
from ashiato.app.player import Sections
from ashiato.core.geometry import Point
from ashiato.core.jobs import Job
from ashiato.core.messages import Message


class Game(ABC):
    is_revealed = False

    def touch(self, point: Point, is_press: bool) -> None:  # noqa: B027 (optional)
        """The pointer is pressed on, or dragged over, a cell."""

    def arrow(self, dx: int, dy: int) -> None:  # noqa: B027 (optional)
        """An arrow key."""

    def take_back(self) -> None:  # noqa: B027 (optional)
        """Undo, for a move of the game."""

    def guess(self, text: str) -> None:  # noqa: B027 (optional)
        """Something typed into the game's field."""

    @abstractmethod
    def progress(self) -> list[int]: ...

    @abstractmethod
    def resume(self, progress: list[int]) -> None: ...

    @abstractmethod
    def hint(self) -> Job[None]: ...

    @property
    @abstractmethod
    def is_over(self) -> bool: ...

    @abstractmethod
    def sections(self) -> Sections:
        """They must replace every section that would give the answer away."""

    def common_sections(
        self, headline: Message, remarks: list[Message], *blocks: panel.Block
    ) -> Sections:
        is_open = not (self.is_over or self.is_revealed)
        buttons = panel.buttons(
            panel.button(Message("play.hint"), panel.action("give_hint"), is_open),
            panel.button(Message("play.reveal"), panel.action("reveal"), is_open),
            panel.button(Message("play.again"), panel.action("start_again")),
        )
        leave = panel.button(Message("play.leave"), panel.action("toggle_play"))
        return {
            "answer": {"text": headline, "remarks": remarks, "pending": False, "stopped": False},
            "panel": [*blocks, buttons, panel.buttons(leave)],
        }
