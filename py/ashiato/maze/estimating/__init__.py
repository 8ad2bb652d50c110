"""Estimating the number of routes, where counting them is out of reach.

The method is the sweep of ``counting``, but ``sampling`` keeps only a random few of the states, so
that the total is right on average. ``order`` and ``stages`` lay that sweep out, and ``guess`` says
which states are worth keeping. ``interval`` turns many such runs into a figure and its error,
``estimator`` does so for a whole maze, and ``wording`` writes it down.

Counts outgrow a float, so they are all held as ``logs``.
"""
