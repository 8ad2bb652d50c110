"""All that there is to do with a shogi board. ``../parts.py`` lists them."""
