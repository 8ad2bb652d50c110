"""All that crosses between Python and JavaScript: calls come in, and sections go out.

``make check`` generates JavaScript's types from these declarations (tools/protocol_types.py).
"""
