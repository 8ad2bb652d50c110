"""What a program is asked to do. ``task`` has the value, and ``ours`` our own nine."""
