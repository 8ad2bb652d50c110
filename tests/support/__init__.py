"""What the tests share: independent solvers, strategies, and drivers for the page."""
