"""The state of the page: a controller for each puzzle, with undo, playback and links."""
