"""The exercise's search as a real program, which reads the input of Code's task."""

from ashiato.core.display.listings import Listing, fill


def sliding_listing() -> Listing:
    return Listing(fill(__name__, "bfs.txt"))
