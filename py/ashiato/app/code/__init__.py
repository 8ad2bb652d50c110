"""Code: the learner's own program in the page. ``activity.py`` is the place to start."""
