"""Checks a program against our solvers, and finds a small board on which it fails.

``checker`` is the method. ``exercises`` gives each task its cases and its answers, and
``diagnosis`` puts a mistake into words. Whoever asks for a check supplies the running.
"""
