"""Programs that lean on what ``python main.py`` does for them. Each reads MAZE, or nothing."""

import re
import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from support.samples import sample

MAZE = "2 3\nS#.\n..G\n"

_, *_PARTS = re.split(r"^--- (.+)\n", sample("awkward.txt"), flags=re.MULTILINE)
AWKWARD = dict(zip(_PARTS[::2], _PARTS[1::2], strict=True))


@cache
def plain_output(name):
    with TemporaryDirectory() as folder:
        Path(folder, "main.py").write_text(AWKWARD[name], "utf-8")
        Path(folder, "input").write_text(MAZE)
        with Path(folder, "input").open() as text:
            command = [sys.executable, "-E", "-X", "utf8", "main.py"]
            return subprocess.check_output(command, cwd=folder, stdin=text).decode()
