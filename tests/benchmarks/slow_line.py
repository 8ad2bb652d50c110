"""A school's line and a school's processor.

The browser's own throttling is no use here: it does not slow a worker.
"""

import gzip
import mimetypes
import os
import signal
import subprocess
import threading
import time
from contextlib import contextmanager, suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

_BYTES_PER_SECOND = 10e6 / 8
_ROUND_TRIP_SECONDS = 0.02
_PACKET = 8192
_RUN_SECONDS, _PAUSE_SECONDS = 0.004, 0.012


@contextmanager
def slow_line(folder):
    """Serves it gzipped, as hosts do, with all requests sharing 10 Mbit/s. Gives its address."""
    line, free_at = threading.Lock(), [0.0]
    compressed = cache(lambda path: gzip.compress(path.read_bytes()))
    for path in filter(lambda path: path.is_file(), folder.rglob("*")):
        compressed(path)

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self):
            path = folder / (self.path[1:] + "index.html" * self.path.endswith("/"))
            body = compressed(path) if path.is_file() else gzip.compress(b"")
            time.sleep(_ROUND_TRIP_SECONDS)
            self.send_response(200 if path.is_file() else 404)
            self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "text/plain")
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Cache-Control", "max-age=600")
            self.end_headers()
            for first in range(0, len(body), _PACKET):
                packet = body[first : first + _PACKET]
                with line:
                    begun = max(free_at[0], time.monotonic() - _ROUND_TRIP_SECONDS / 10)
                    free_at[0] = due = begun + len(packet) / _BYTES_PER_SECOND
                time.sleep(max(0, due - time.monotonic()))
                self.wfile.write(packet)

        def handle(self):
            with suppress(ConnectionError):
                super().handle()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def _renderers():
    """Those of the browser that this process has started."""
    table = subprocess.run(["ps", "-eo", "pid=,ppid=,args="], capture_output=True, text=True).stdout
    rows = [row.split(maxsplit=2) for row in table.splitlines()]
    family = [str(os.getpid())]
    for member in family:  # It grows meanwhile.
        family += [pid for pid, parent, _ in rows if parent == member]
    return [int(pid) for pid, _, command in rows if pid in family and "--type=renderer" in command]


@contextmanager
def slowed():
    """The pages, with their workers, are stopped for three quarters of the time."""
    is_over, renderers = threading.Event(), []

    def tell(number):
        for pid in renderers.copy():
            with suppress(ProcessLookupError):
                os.kill(pid, number)

    def brake():
        while not is_over.wait(_RUN_SECONDS):
            tell(signal.SIGSTOP)
            time.sleep(_PAUSE_SECONDS)
            tell(signal.SIGCONT)

    def look_for_pages():
        while not is_over.wait(0.1):
            renderers.extend(set(_renderers()) - set(renderers))

    threads = [threading.Thread(target=target) for target in (brake, look_for_pages)]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        is_over.set()
        for thread in threads:
            thread.join()
