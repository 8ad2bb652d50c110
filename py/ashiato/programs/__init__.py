"""A learner's own program: give it a board (``tasks``), run it (``recording``), and find out which
of its variables belong on that board (``drawing``).
"""
