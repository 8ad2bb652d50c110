"""Runs an ordinary script, and notes each line that runs and each change that it makes.

Comparing every variable after every line would take time in proportion to the size of the board.
So ``hooks`` has the program itself say which item it changes, ``heap`` looks at just that item, and
``recorder`` looks at just the names that a line can assign.
"""
