"""Courses and homework. ``course`` and ``result`` are the formats, ``set_step`` shows and marks one
step, ``visit`` is a student's way through them all, and ``markbook`` the teacher's table.
``courses`` joins these to the page, which imports none of it until a course is wanted.
"""
