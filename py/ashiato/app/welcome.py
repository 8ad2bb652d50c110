"""The line that a first visit begins with, and its three ways in."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from ashiato.app.protocol.calls import callback
from ashiato.kinds import OWN

if TYPE_CHECKING:
    from ashiato.app.courses.courses import Courses


class Welcome:
    def __init__(self, courses: Callable[[], "Courses"], show: Callable[[str], object]) -> None:
        self._courses, self._show = courses, show
        self.is_on_show = False

    @callback
    def close_welcome(self) -> None:
        self.is_on_show = False

    @callback
    def begin_to_learn(self) -> None:
        self.is_on_show = False
        self._courses().start_first_course()

    @callback
    def begin_to_debug(self) -> None:
        self.is_on_show = False
        self._show(OWN)

    @callback
    def begin_to_teach(self) -> None:
        self.is_on_show = False
        self._courses().introduce_teaching()
