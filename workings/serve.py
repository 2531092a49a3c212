"""`workings serve`: read an export on this machine."""

import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class Handler(SimpleHTTPRequestHandler):
    # Python would ask Windows' registry, which can call a script text/plain. A browser refuses such a module.
    extensions_map = SimpleHTTPRequestHandler.extensions_map | {
        ".css": "text/css",
        ".html": "text/html",
        ".js": "text/javascript",
        ".json": "application/json",
        ".mjs": "text/javascript",
        ".svg": "image/svg+xml",
        ".wasm": "application/wasm",
    }

    def log_message(self, format: str, *args: object) -> None:
        """A reader has no use for a line about each request."""


class Server(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # there it would take a port that is in use, and say nothing


def serve(folder: Path, port: int) -> int:
    if not (folder / "index.html").is_file():
        print(f"{folder} holds no site: write one with workings export {folder}", file=sys.stderr)
        return 1
    try:
        server = Server(("127.0.0.1", port), partial(Handler, directory=folder))
    except (OSError, OverflowError) as error:
        print(f"cannot serve on port {port} ({error}): choose another with --port", file=sys.stderr)
        return 1
    with server:
        print(f"Read it at http://127.0.0.1:{server.server_port}/ and stop with Ctrl-C", flush=True)
        server.serve_forever()
    return 0
