"""All that there is to do with a maze. ``../parts.py`` lists them."""
