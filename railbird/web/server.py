"""textual-serve, with our own page and guards. Each tab gets an app of its own, in a child process."""

import asyncio
import os
import shlex
import socket
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from aiohttp import web
from textual_serve.server import Server

from railbird.web.guards import add_policy, own_pages_only

_PAGE = Path(__file__).with_name("page")
# Windows takes a file's type from its registry, which often calls a script plain text.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
# Where WebGL is off, this step of textual.js fails, and takes with it the canvas that joins up half blocks.
_WEBGL = b"this.terminal.loadAddon(this.webglAddon),"


def app_command(python: str, platform: str) -> str:
    """A line for the system's shell. -P keeps the current folder's files from being imported."""
    program = f'"{python}"' if platform == "win32" else f"exec {shlex.quote(python)}"
    return f"{program} -P -m railbird"


class PageServer(Server):
    def __init__(self, listener: socket.socket) -> None:
        super().__init__(app_command(sys.executable, sys.platform), *listener.getsockname())
        self._listener = listener
        self._tabs: set[asyncio.Task[Any]] = set()
        self._files = {
            "/": _PAGE / "index.html",
            **{f"/{path.name}": path for path in _PAGE.iterdir() if path.suffix in _TYPES},
            "/textual.js": self.statics_path / "js" / "textual.js",
            "/xterm.css": self.statics_path / "css" / "xterm.css",
        }

    def serve_until_stopped(self, on_ready: Callable[[str], None]) -> None:
        # The apps write to a pipe, and would take its default encoding for that of their terminal.
        os.environ["PYTHONIOENCODING"] = "utf-8"
        site = web.Application(middlewares=[own_pages_only(self.host, self.port)])
        site.add_routes([web.get("/ws", self._play), *(web.get(route, self._send) for route in self._files)])
        site.on_response_prepare.append(add_policy)
        site.on_shutdown.append(self._close_tabs)
        web.run_app(site, sock=self._listener, print=lambda _: on_ready(self.public_url))

    async def _send(self, request: web.Request) -> web.Response:
        path = self._files[request.path]
        body = path.read_bytes().replace(_WEBGL, b"")
        return web.Response(body=body, content_type=_TYPES[path.suffix], charset="utf-8")

    async def _play(self, request: web.Request) -> web.WebSocketResponse:
        if not web.WebSocketResponse().can_prepare(request):
            raise web.HTTPBadRequest(text="This address takes only a websocket.")
        tab = asyncio.create_task(self.handle_websocket(request))
        self._tabs.add(tab)
        tab.add_done_callback(self._tabs.discard)
        return await tab

    async def _close_tabs(self, site: web.Application) -> None:
        """Stop every tab's app: a cancelled handler asks its app to quit, and waits while it does."""
        for tab in self._tabs:
            tab.cancel()
        await asyncio.gather(*self._tabs, return_exceptions=True)
