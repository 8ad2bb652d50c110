"""What every puzzle shares. Nothing here knows any one puzzle."""
