"""Counting routes without listing them.

``network`` shrinks the maze to the few junctions that matter. What will not shrink is swept, a
vertex at a time: ``order`` picks the order, ``frontier`` has the rules, and ``sweep`` does the
sums, which ``halves`` speeds up in open areas. ``census`` turns those into the numbers that users
ask for.
"""
