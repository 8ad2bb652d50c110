"""Decides, from the whole of a run, which variables belong on the board, and where.

``history`` gathers all that each variable ever held. ``addresses`` finds the numbers in that which
could name cells, and ``conventions`` has the ways in which they might. ``readings`` weighs each
way by the ``evidence``: the cells should begin at the start, keep off the walls and touch each
other. ``choosing`` then makes the variables agree.
"""
