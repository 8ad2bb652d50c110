from pathlib import Path

from ashiato.maze import parse_maze

SAMPLES = Path(__file__).parent.parent / "samples"
ROOT = SAMPLES.parent.parent


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def maze_of(rows):
    """A maze from rows split by slashes."""
    return parse_maze(rows.replace("/", "\n"))
