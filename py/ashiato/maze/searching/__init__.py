"""One route through a maze, and what a search learns on the way. See also ``core/search``."""
