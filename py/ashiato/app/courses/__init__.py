"""Courses in the page. Their values and their rules are in ``ashiato.courses``.

``shelf``, ``roster`` and ``verdicts`` are what the browser keeps. A ``visit`` is a student's way
through a course, and a ``review`` the teacher's look at a result. ``courses`` joins these and the
dialogs to the page, which imports none of it until a course is wanted.
"""
