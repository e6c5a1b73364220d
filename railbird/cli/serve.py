"""The command that shows the app in a browser."""

import errno
import re
import socket
import sys
from importlib.util import find_spec
from pathlib import Path

import click

from tabletop.errors import Mistake, quoted
from tabletop.inputs.checks import is_number_up_to
from tabletop.inputs.files import cause_of

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8000
_LAST_PORT = 65535


def _read_port(ctx: click.Context, param: click.Parameter, typed: str) -> int:
    if not is_number_up_to(_LAST_PORT, typed):
        raise Mistake(f"the port must be a whole number from 0 to {_LAST_PORT}, not {quoted(typed)}.")
    return int(typed)


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        cause = "is already in use" if error.errno == errno.EADDRINUSE else f"is refused ({cause_of(error)})"
        raise Mistake(f"port {port} {cause}. Give --port another, or 0 for any that is free.") from None


def _way_to_serve() -> str:
    """The command that adds the extra, in the words of whichever tool installed Railbird."""
    extra, home = f'"railbird[serve] @ {_source()}"', Path(sys.prefix)
    if (home / "pipx_metadata.json").exists():
        return f"pipx install --force {extra}"
    if (home / "uv-receipt.toml").exists():
        return f"uv tool install --force {extra}"
    python = f'"{sys.executable}"' if re.search(r"\s", sys.executable) else sys.executable
    return f"{python} -m pip install {extra}" if find_spec("pip") else f"uv pip install -p {python} {extra}"


def _source() -> str:
    """Where Railbird was installed from. Its bare name would be looked for on PyPI, where it is not."""
    import json
    from importlib.metadata import distributions

    for found in distributions(name="railbird"):
        if origin := json.loads(found.read_text("direct_url.json") or "{}"):
            url: str = origin["url"]
            if checkout := origin.get("vcs_info"):
                revision = checkout.get("requested_revision")
                return f"{checkout['vcs']}+{url}" + (f"@{revision}" if revision else "")
            return url
    return "git+<Railbird's repository>"


@click.command()
@click.option(
    "--port",
    default=str(USUAL_PORT),
    metavar="N",
    callback=_read_port,
    help=f"{USUAL_PORT} unless given; 0 takes any that is free.",
)
def serve(port: int) -> None:
    """Show the app in a browser on this computer."""
    if find_spec("textual_serve") is None:
        raise Mistake(f"the browser needs the 'serve' extra, which is not installed. Run: {_way_to_serve()}")
    with _listen(port) as listener:
        from railbird.web.server import PageServer

        PageServer(listener).serve_until_stopped(
            lambda address: click.echo(f"Railbird is at {address}\nOpen that in a browser. Ctrl+C stops it.")
        )
