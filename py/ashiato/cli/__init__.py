"""The ``ashiato`` command: a thin module for each group of commands."""
