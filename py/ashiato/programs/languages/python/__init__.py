"""Runs an ordinary script as ``python`` would, and can note each line and each change.

``running`` is the run itself, in the page's ``box`` or in a ``child`` process of the command. Its
``budget`` counts lines, so that no verdict depends on a clock.

Comparing every variable after every line would take time in proportion to the size of the board.
So ``hooks`` has the program itself say which item it changes, and ``heap`` looks at just that item.
Whatever gets past the hooks is found by the ``audit``.
"""
