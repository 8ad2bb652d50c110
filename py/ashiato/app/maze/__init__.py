"""The maze as the page shows and edits it."""
