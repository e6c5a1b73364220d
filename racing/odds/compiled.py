"""Compiling the rules. They are taken as they are: Numba is applied from this side."""

import hashlib
import inspect
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import cache
from pathlib import Path
from threading import Lock, Thread
from typing import Any

import numba
from numba.core import cgutils, types
from numba.extending import intrinsic, register_jitable

from racing.odds import COMPILER, loop
from racing.riders import ground, heuristics
from racing.rules import counts, order, paths, tables, trouble
from tabletop import dice

_MODULES = (dice, tables, counts, order, paths, trouble, ground, heuristics, loop)
_lock = Lock()


def _bare_type(kind: Any) -> Any:
    if isinstance(kind, types.Array):
        return types.CPointer(kind.dtype)
    if isinstance(kind, types.BaseNamedTuple):
        return types.BaseTuple.from_types([_bare_type(member) for member in kind], kind.instance_class)
    return kind


def _bare_value(context: Any, builder: Any, kind: Any, value: Any) -> Any:
    if isinstance(kind, types.Array):
        return context.make_array(kind)(context, builder, value).data
    if isinstance(kind, types.BaseNamedTuple):
        members = zip(kind, cgutils.unpack_tuple(builder, value), strict=True)
        return context.make_tuple(
            builder, _bare_type(kind), [_bare_value(context, builder, *m) for m in members]
        )
    return value


def _bare(typing_context: Any, kind: Any) -> Any:
    """The same tables with each array as a plain pointer, which needs no reference counts or index tests."""
    return _bare_type(kind)(kind), lambda context, builder, _, args: _bare_value(
        context, builder, kind, args[0]
    )


bare: Any = intrinsic(_bare)


@cache
def _entry() -> Callable[..., int]:
    for module in _MODULES:
        for _, function in inspect.getmembers(module, inspect.isfunction):
            if function.__module__ == module.__name__:
                register_jitable(forceinline=True, error_model="numpy", _nrt=False)(function)
    # Numba's cache watches only this file and the closure, so a hash of the rules goes in the closure.
    source = b"".join(Path(inspect.getfile(module)).read_bytes() for module in _MODULES)
    edition = int(hashlib.sha256(source).hexdigest()[:15], 16)

    def run_races(
        track: Any, moment: Any, start: Any, field: Any, key: int, first: int, races: int, out: Any
    ) -> int:
        loop.run_races(bare(track), moment, bare(start), bare(field), key, first, races, bare(out))
        return edition

    return run_races


_compiled: list[Future[Callable[..., None]]] = []


def compiled_loop(*example: object) -> Callable[..., None]:
    """`loop.run_races` in machine code, which frees the GIL. The first call compiles it or loads it.

    That is done on a thread of its own, since the compiler's callbacks would swallow Ctrl-C.
    """
    with _lock:
        if not _compiled:
            _compiled.append(Future())
            Thread(target=_compile_into, args=(_compiled[0], example), name=COMPILER, daemon=True).start()
    while not _compiled[0].done():
        wait(_compiled, timeout=0.1)  # on Windows an endless wait is deaf to Ctrl-C
    return _compiled[0].result()


def _compile_into(future: Future[Callable[..., None]], example: tuple[object, ...]) -> None:
    # NUMBA_DISABLE_JIT is for debugging other programs: obeyed here, a second's odds would take minutes.
    disabled, numba.config.DISABLE_JIT = numba.config.DISABLE_JIT, False
    try:
        future.set_result(_compile(tuple(map(numba.typeof, example))))
    except Exception as error:
        future.set_exception(error)
    finally:
        numba.config.DISABLE_JIT = disabled


def _compile(signature: tuple[Any, ...]) -> Any:
    dispatcher: Any = numba.njit(nogil=True)(_entry())
    with suppress(RuntimeError):  # no cache folder can be written
        dispatcher.enable_caching()
    try:
        dispatcher.compile(signature)
    except Exception:  # a cache file that was cut short fails in many ways; a fault of ours fails again below
        with suppress(OSError):
            dispatcher._cache.flush()
        dispatcher = numba.njit(nogil=True)(_entry())
        dispatcher.compile(signature)
    dispatcher.disable_compile()
    return dispatcher
