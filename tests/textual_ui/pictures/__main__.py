"""Draws a scene in the terminal, with its faults: `python -m tests.textual_ui.pictures SCENE 110x34`."""

import click

from tests.textual_ui.pictures.faults import faults
from tests.textual_ui.pictures.scenes import SCENES
from tests.textual_ui.pictures.sitting import sit


@click.command()
@click.argument("name", type=click.Choice(list(SCENES)))
@click.argument("size", default="80x24")
def main(name, size):
    async def look(sitting):
        strips = sitting.screen._compositor.render_strips()
        return [strip.render(sitting.app.console) for strip in strips], faults(sitting, SCENES[name])

    lines, found = sit(SCENES[name], tuple(map(int, size.split("x"))), look)
    click.echo("\n".join(lines), color=True)
    for fault in found:
        click.echo(fault, err=True)


main()
