"""Puzzles on their way in and out: links, files and downloads."""
