"""Mazes for worksheets and booklets."""
