"""The silver general as the page shows and edits it."""
