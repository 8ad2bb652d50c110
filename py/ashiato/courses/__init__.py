"""Courses and homework, as values and rules. Nothing here knows the page or the command.

``course`` and ``result`` are the formats, and ``mail`` finds results in what a teacher is sent.
An ``assignment`` gives each student a board and marks one step by the ``rules`` of its task.
The ``markbook`` is the teacher's table.
"""
