"""The layouts of a grid of symbols in a text, whatever the symbols may mean."""
