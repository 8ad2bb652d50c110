"""A run as the page knows it: the ``recording`` that came out of the box, and the ``machine`` that
plays it back without running anything.
"""
