"""How a problem writes a board. For example:

    3 4        height, width
    1 1        a row and a column, counted from 1
    ..#.
    .#..       the grid
    ....

A ``layout`` says which lines are the grid, and a ``form`` adds what each number means. ``guessing``
tries them all on the samples. A list in a program's text is a form too: see ``literals``.
"""
