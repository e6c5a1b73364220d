"""Running commands as a script would."""

import json

from click.testing import CliRunner

from railbird.cli.main import main


def railbird(*words):
    return CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)


def json_of(*words):
    result = railbird(*words, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def refusal(*words):
    """The message of a command that must exit 2 and print no result."""
    result = railbird(*words)
    assert (result.exit_code, result.stdout) == (2, "")
    return result.stderr
