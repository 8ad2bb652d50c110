"""The sliding puzzle as the page shows and edits it."""
