"""Checks a program against a task's judge, and finds a small board on which it fails.

``checker`` is the method, and ``diagnosis`` puts a mistake into words. Whoever asks for a check
supplies the running.
"""
