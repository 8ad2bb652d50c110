"""A small web server for a built site."""

from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Lock

from ashiato.core.errors import AshiatoError
from ashiato.core.jobs import finish
from ashiato.site.build import TABLES, add_tables
from ashiato.site.clang import CONTENTS, add_compiler

_building = Lock()


class _Handler(SimpleHTTPRequestHandler):
    # Windows takes types from its registry, where .js is often wrong, and modules then don't load.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def handle(self) -> None:
        with suppress(ConnectionError):  # A reload in the middle of a download.
            super().handle()

    def do_GET(self) -> None:
        # Built when first asked for, so that they never hold up the start.
        folder = Path(self.directory)
        if self.path == f"/{TABLES}":
            with _building:
                if not (folder / TABLES).exists():
                    finish(add_tables(folder))
        elif self.path == f"/{CONTENTS}":
            with _building, suppress(AshiatoError):  # The page then says that it has no compiler.
                if not (folder / CONTENTS).exists():
                    add_compiler(folder)
        super().do_GET()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Keep the terminal quiet."""


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


def make_server(folder: Path, port: int, host: str = "127.0.0.1") -> ThreadingHTTPServer:
    """A server that is listening, but not yet serving. Port 0 takes any free port."""
    return _Server((host, port), partial(_Handler, directory=str(folder)))
