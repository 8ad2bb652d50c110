"""Two problems to begin from. Each has a program with a mistake for Check to find."""

from pkgutil import get_data

from ashiato.core.files.documents import parse_document
from ashiato.core.spec import Example
from ashiato.problem.model import DOCUMENT, Problem, read_problem


def _example(name: str) -> Example[Problem]:
    def read() -> Problem:
        text = (get_data(__name__, f"ours/{name}.json") or b"").decode()
        return read_problem(parse_document(DOCUMENT, text))

    return Example(read)


EXAMPLES = {"blank": Example(Problem), **{name: _example(name) for name in ("cave", "islands")}}
