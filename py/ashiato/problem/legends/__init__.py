"""What a problem's symbols stand for, and all that follows from that.

There are two sorts of ``legend``: that of a ``grid`` to walk on, and that of ``sliding`` tiles.
"""
