"""A knight on a square board, which goes from one corner to the opposite one."""
