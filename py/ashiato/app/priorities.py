"""How urgent each kind of job is. The scheduler runs the highest first."""

ASKED_FOR = 3
"""A new puzzle, a worksheet or a file. No change outdates it: only Cancel ends it."""
STEP = 2
"""The step or the hint that the user is waiting to see."""
ANSWER = 1
VIEW = 0
"""What the chosen view shows beyond the answer."""
BACKGROUND = -1
"""Work that may never end: counting routes, or proving a solution shortest."""
AFTER_BACKGROUND = -2
