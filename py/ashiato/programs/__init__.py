"""A learner's own program. One of the ``tasks`` gives it a board, and its language runs it. Then
``drawing`` finds the variables that belong on that board, and ``checking`` judges what it prints.
"""
