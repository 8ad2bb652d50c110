"""How values are shown to people: as drawings, codes, numbers and listings."""
