"""C and C++, compiled by Clang to WebAssembly.

``building`` has Clang write a program as LLVM's text. ``hooking`` adds calls to that, which go to
the C code in ``runtime/``. That code stops the mistakes that C lets pass, and logs each step and
each write to memory.

``recorder`` replays the log on a copy of the program's ``memory``. ``layouts`` says how to read a
value of each type, and ``watching`` reads again only those whose bytes were written. So a line
costs what it changes, however large the tables are.
"""
