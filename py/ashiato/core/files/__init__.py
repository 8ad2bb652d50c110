"""Reading what users open, and writing what they save."""
