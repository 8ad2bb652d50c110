"""What is waiting to be told or handed to the user."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count

from ashiato.app.protocol.sections import Choice, Events, File, Notice, Worksheet
from ashiato.core.errors import AshiatoError
from ashiato.core.messages import LANGUAGES, Message


class Outbox:
    def __init__(self) -> None:
        self.language = LANGUAGES[0]
        self.notice: Notice | None = None
        self.worksheet: Worksheet | None = None
        self.events = Events()
        self._numbers = count(1)

    def tell(
        self,
        *messages: Message,
        is_error: bool = False,
        can_undo: bool = False,
        choices: Sequence[Choice] = (),
    ) -> None:
        self.notice = Notice(next(self._numbers), messages, is_error, can_undo, choices)

    def hand_over(self, file: File) -> None:
        self.events.files = [*self.events.files, file]

    @contextmanager
    def telling_errors(self) -> Iterator[None]:
        try:
            yield
        except AshiatoError as error:
            self.tell(error.message, is_error=True)

    def take_events(self) -> Events:
        events, self.events = self.events, Events()
        return events
