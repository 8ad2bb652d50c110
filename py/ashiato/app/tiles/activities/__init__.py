"""All that there is to do with a sliding puzzle. ``../parts.py`` lists them."""
