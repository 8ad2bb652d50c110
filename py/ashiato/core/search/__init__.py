"""The textbook searches, for any puzzle.

Read ``problem`` (what a search may ask), ``events`` (what it tells), and then ``algorithms``.
``replay`` turns the events into something to look at.
"""
