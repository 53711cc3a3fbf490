"""`--web`: serves a game's page, or the workshop, to this computer alone."""

import mimetypes
import webbrowser
from collections.abc import Callable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

from lanterne.app.export.systems import Files
from lanterne.errors import Mistake, phrase

HOST = "127.0.0.1"
GAME_PORT, WORKSHOP_PORT = 8731, 8730  # a browser keeps a page's saves under its port
# Windows takes these from its registry, where they may be wrong.
KINDS = {"js": "text/javascript", "mjs": "text/javascript", "wasm": "application/wasm"}
KINDS |= {"css": "text/css"}


def server_of(site: Files, port: int) -> ThreadingHTTPServer:
    """Only the page's own files, from memory: nothing else on the disk can be asked for."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            name = unquote(urlsplit(self.path).path).lstrip("/") or "index.html"
            is_ours = urlsplit(f"//{self.headers['Host']}").hostname in (HOST, "localhost")
            if name not in site or not is_ours:
                self.send_error(HTTPStatus.NOT_FOUND)
                return
            kind = KINDS.get(name.rpartition(".")[2]) or mimetypes.guess_type(name)[0]
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", kind or "application/octet-stream")
            self.send_header("Content-Length", str(len(site[name])))
            self.send_header("Cache-Control", "no-cache")
            self.end_headers()
            self.wfile.write(site[name])

        def log_message(self, *_: object) -> None:
            """Each request would be a line in the terminal."""

    try:
        return ThreadingHTTPServer((HOST, port), Handler)
    except (OSError, OverflowError) as error:
        cause = phrase(
            "port {port} cannot be used ({cause}): choose another with --port.",
            port,
            getattr(error, "strerror", error),
        )
        raise Mistake(cause) from None


def serve(site: Files, port: int, query: str, tell: Callable[[str], None]) -> None:
    """Until Ctrl+C."""
    with server_of(site, port) as server:
        address = f"http://{HOST}:{server.server_port}/{query and '?'}{query}"
        tell(phrase("It is at {address} on this computer. Ctrl+C stops it.", address))
        webbrowser.open(address)
        server.serve_forever()
