"""`python -m railbird` is the `railbird` command."""

from railbird.cli.main import main

main(prog_name="railbird")
