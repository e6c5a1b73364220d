"""The command that turns on Tab completion."""

import click
from click.shell_completion import FishComplete, ZshComplete

_VARIABLE = "_RAILBIRD_COMPLETE"
# click's own script for bash does not quote, and a league may be called Bob's Spring Meeting.
_BASH = r"""_railbird_completion() {
    local IFS=$'\n' kind value
    COMPREPLY=()
    while IFS=, read -r kind value; do
        case $kind:${COMP_WORDS[COMP_CWORD]} in
            plain:\'*) COMPREPLY+=("${value//\'/\'\\\'\'}") ;;
            plain:\"*) COMPREPLY+=("$(sed 's/["$`\\]/\\&/g; s/!/"\\!"/g' <<< "$value")") ;;
            plain:*) COMPREPLY+=("$(printf %q "$value")") ;;
            file:* | dir:*) compopt -o default 2> /dev/null ;;
        esac
    done <<< "$(COMP_WORDS="${COMP_WORDS[*]}" COMP_CWORD=$COMP_CWORD _RAILBIRD_COMPLETE=bash_complete "$1")"
}
complete -F _railbird_completion railbird
"""


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(ctx: click.Context, shell: str) -> None:
    """Print the script that turns on Tab completion.

    \b
    Add one line to your shell's start-up file:
      ~/.bashrc                    eval "$(railbird completion bash)"
      ~/.zshrc, after compinit     eval "$(railbird completion zsh)"
      ~/.config/fish/config.fish   railbird completion fish | source
    """
    about = ctx.find_root().command, dict[str, object](), "railbird", _VARIABLE
    scripts = {
        "bash": _BASH,
        "zsh": ZshComplete(*about).source(),
        # Only the first comma ends the kind of a completion; any other is part of a name.
        "fish": FishComplete(*about).source().replace('string split ","', 'string split -m 1 ","'),
    }
    click.echo(scripts[shell].encode(), nl=False)  # as bytes, or Windows would end the lines with CR LF
