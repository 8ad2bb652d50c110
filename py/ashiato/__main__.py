"""The command: those of ``cli``, and the two that build and serve the page."""

import sys

from ashiato.cli.main import main
from ashiato.site import commands


def run() -> int:
    return main(add_more=commands.add_commands)


if __name__ == "__main__":
    sys.exit(run())
