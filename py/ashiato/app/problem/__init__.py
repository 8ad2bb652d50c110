"""A user's own problem in the page."""
