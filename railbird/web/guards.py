"""Keeping other web pages away from the app, and the app's page away from the web."""

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

# The terminal writes its own style elements, so those must be allowed.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


def own_pages_only(address: str, port: int) -> Middleware:
    """Refuse requests from other pages, which may open a websocket to loopback or point a name at it."""
    names = (address, "localhost")
    hosts = {f"{name}:{port}" for name in names} | set(names if port == 80 else ())

    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        host = request.headers.get("Host", "").lower()
        origin = f"http://{host}"
        if host not in hosts or request.headers.get("Origin", origin) != origin:
            raise web.HTTPForbidden(text=f"Railbird answers only its own page, at http://{address}:{port}")
        return await handler(request)

    return guard


async def add_policy(request: web.Request, response: web.StreamResponse) -> None:
    response.headers["Content-Security-Policy"] = _POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
