import io
import json
from typing import NamedTuple

import pytest

from ashiato.cli.main import main
from ashiato.site.commands import add_commands


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def run(capsys, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")

    def run(*arguments, stdin=""):
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
        try:
            status = main([str(argument) for argument in arguments], add_commands)
        except SystemExit as stop:
            status = stop.code
        return Result(status, *capsys.readouterr())

    return run
