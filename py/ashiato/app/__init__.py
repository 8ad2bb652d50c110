"""The state of the page. ``session`` is the way in, and ``activity`` the thing to extend."""
