"""What the browser keeps. These are stored formats: see docs/formats.md before changing them."""
