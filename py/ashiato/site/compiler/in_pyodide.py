"""Compiles app.zip, libraries.zip, and as much of stdlib.zip as the page imports."""

import marshal
import sys
import zipfile
from collections.abc import Callable
from importlib import import_module
from importlib.util import MAGIC_NUMBER

# What the page imports besides the puzzles: through PyScript, the worker, or late.
OTHER_IMPORTS = (
    *("asyncio", "pyodide.ffi", "pyodide.http", "traceback", "ashiato.app.session"),
    *("charset_normalizer", "segno", "wcwidth"),
)
# Bytecode is larger than source. Leaving out these, which no page needs, makes up for that.
UNUSED = (
    *("_pydecimal", "_pyrepl/", "dbm/", "doctest", "imaplib", "mailbox", "multiprocessing/"),
    *("optparse", "pdb", "pickletools", "pydoc", "smtplib", "sqlite3/", "unittest/", "wsgiref/"),
    *("xml/dom/", "xml/etree/", "xmlrpc/", "http/cookiejar", "http/server", "tomllib/"),
    *("argparse", "bdb", "cProfile", "compileall", "configparser", "ctypes/", "ftplib", "plistlib"),
    *("modulefinder", "poplib", "profile", "pstats", "socketserver", "statistics", "trace.py"),
    *("_pydatetime", "_pyio", "wave"),
)
SHOWN_AS_TEXT = ("/code/first/", "/programs/listings/")
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)
"""The rest of a .pyc's header, saying that there is no source to check it against (PEP 552)."""
WITHOUT_DOCSTRINGS = 2


def compile_archive(name: str, is_wanted: Callable[[str], bool], optimize: int) -> None:
    with zipfile.ZipFile(name) as source, zipfile.ZipFile(f"compiled-{name}", "w") as target:
        for path in source.namelist():
            content = source.read(path)
            if path.endswith(".py") and is_wanted(path):
                code = compile(content, path, "exec", dont_inherit=True, optimize=optimize)
                path, content = f"{path}c", MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)
            elif path.startswith(UNUSED):
                continue
            target.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED, compresslevel=9)


def keep_the_rest() -> None:
    """A package cannot be split between two archives, so it goes here whole."""
    packages = tuple("".join(prefix.partition("/")[:2]) for prefix in UNUSED)
    with zipfile.ZipFile("stdlib.zip") as source, zipfile.ZipFile("compiled-rest.zip", "w") as rest:
        for path in source.namelist():
            if path.startswith(packages):
                rest.writestr(zipfile.ZipInfo(path), source.read(path), zipfile.ZIP_DEFLATED)


def imported_by_the_page() -> set[str]:
    sys.path += ["app.zip", "libraries.zip"]
    for name in OTHER_IMPORTS:
        import_module(name)
    registry = import_module("ashiato.app.registry")
    for kind in registry.KINDS:
        registry.spec_of(kind)
        registry.parts_of(kind)
    paths = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    return {path.partition(".zip/")[2] for path in paths}


imported = imported_by_the_page()
compile_archive("stdlib.zip", imported.__contains__, WITHOUT_DOCSTRINGS)
compile_archive("libraries.zip", imported.__contains__, WITHOUT_DOCSTRINGS)
compile_archive(
    "app.zip", lambda path: not any(folder in path for folder in SHOWN_AS_TEXT), optimize=0
)
keep_the_rest()
