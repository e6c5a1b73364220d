"""How a command ends when it cannot go on: with one line that names the cause, and an exit code."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

from railbird.cli.options import complain, leave_compiler_behind
from tabletop.errors import Mistake
from tabletop.inputs.files import cause_of

_WRITE_FAULTS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EBADF, errno.EAGAIN)


def prepare_output() -> None:
    if sys.stdout is None:  # it was closed, and Python would drop the result without a word
        sys.stdout = os.fdopen(os.open(os.devnull, os.O_RDONLY), "w", encoding="utf-8")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a narrow encoding must not turn 流星 into a crash
            stream.reconfigure(errors="replace")


@contextmanager
def plain_endings() -> Iterator[None]:
    try:
        yield
    except BaseException as error:
        if _is_interruption(error):
            leave_compiler_behind(130)
            _end(130, "stopped.", new_line=True)
        if isinstance(error, Mistake):
            _end(2, str(error))
        if isinstance(error, OSError) and error.filename:
            _end(2, f"{error.filename}: {cause_of(error)}.")
        if isinstance(error, OSError) and error.errno in _WRITE_FAULTS:
            _end(1, f"the output cannot be written ({cause_of(error)}).")
        raise


def _is_interruption(error: BaseException | None) -> bool:
    """Whether Ctrl-C lies behind this error. During an import it can come out as the cause of another."""
    if error is None or isinstance(error, SystemExit):
        return False
    return isinstance(error, KeyboardInterrupt) or _is_interruption(error.__cause__ or error.__context__)


def _end(code: int, cause: str, new_line: bool = False) -> NoReturn:
    with suppress(OSError):
        if new_line and sys.stderr:
            print(file=sys.stderr)
        complain(Mistake(cause))
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:  # Python would try again on its way out, and change the exit code
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    sys.exit(code)
