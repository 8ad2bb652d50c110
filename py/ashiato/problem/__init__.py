"""A user's own problem: all that is known of it is learnt from its samples.

- A *board* is a grid of the problem's own symbols, with any cells and numbers that go with it.
- A *form* is how the problem writes a board.
- A *legend* says what the symbols stand for.
- A *question* is one of ours, such as the fewest moves, that gives the samples' outputs.
- A *promise* is something that holds on every board that the problem allows.

``understanding`` finds each of these, and ``task`` makes of them a task like any of ours.
"""
