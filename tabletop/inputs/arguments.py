"""Arguments that come from a user's own Python, held to their types."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Set
from enum import StrEnum
from functools import cache, partial, wraps
from numbers import Real
from os import PathLike, fspath
from pathlib import Path
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin

from attrs import fields, has

from tabletop.dice import MAX_SEED, new_seed
from tabletop.errors import Mistake, not_one_of, quoted

_WORDS = {int: "a whole number", float: "a number", bool: "True or False", str: "text"}
Class = TypeVar("Class", bound=type[Any])
Reader = Callable[[str, Any], Any]


def argument(name: str, value: object, kind: Any) -> Any:
    """The value as that type. A list will do for a tuple, a word for its enum, and 7.0 or NumPy's 7 for 7."""
    return _reader(kind)(name, value)


def seed_argument(seed: object) -> int:
    """The seed that was given, or a new one for None."""
    number: int = new_seed() if seed is None else argument("seed", seed, int)
    if not 0 <= number <= MAX_SEED:
        raise Mistake(f"seed must be from 0 to {MAX_SEED}, not {quoted(number)}.")
    return number


def path_argument(name: str, value: object) -> str | Path:
    """The value, if it is text or a path."""
    if isinstance(value, str | PathLike) and isinstance(path := fspath(value), str):
        return path
    raise _wrong(name, "text or a path", value)


def check_fields(kind: Class) -> Class:
    """Make an attrs class check and convert each of its fields as `argument` does."""
    build = vars(kind)["__init__"]
    readers = {field.name: _reader(field.type) for field in fields(kind)}

    @wraps(build)
    def checked(self: object, *ordered: object, **named: object) -> None:
        values = [read(name, value) for (name, read), value in zip(readers.items(), ordered, strict=False)]
        for name in named:
            if name not in readers:
                raise not_one_of(name, readers)
            named[name] = readers[name](name, named[name])
        build(self, *values, *ordered[len(values) :], **named)

    kind.__init__ = checked
    return kind


def with_checked_fields(value: Any) -> Any:
    """An action that a script made, with each field held to its type, as `argument` does, at every depth."""
    kind: Any = type(value)
    if kind is tuple:
        return tuple(map(with_checked_fields, value))
    if not has(kind):
        return value
    checked = (argument(each.name, getattr(value, each.name), each.type) for each in fields(kind))
    return kind(*map(with_checked_fields, checked))


@cache
def _reader(kind: Any) -> Reader:
    if get_origin(kind) is UnionType:
        read = _reader(get_args(kind)[0])
        return lambda name, value: None if value is None else read(name, value)
    if get_origin(kind) is tuple:
        return partial(_entries, _reader(get_args(kind)[0]))
    return lambda name, value: value if type(value) is kind else _converted(name, value, kind)


def _entries(read: Reader, name: str, values: object) -> tuple[object, ...]:
    if not isinstance(values, Iterable) or isinstance(values, str | Mapping | Set):
        raise _wrong(name, "a list or a tuple", values)
    each = f"each entry of {name}"
    return tuple([read(each, value) for value in values])


def _converted(name: str, value: Any, kind: Any) -> Any:
    is_number = isinstance(value, Real)
    if kind is int and is_number and value % 1 == 0:
        return int(value)
    if kind is float and is_number:
        return value if isinstance(value, int) else float(value)
    if kind is bool and isinstance(value, Hashable) and value in (None, 0, 1):
        return bool(value)
    if issubclass(kind, StrEnum) and isinstance(value, str):
        if value not in list(kind):
            raise Mistake(f"{name}: {not_one_of(value, map(str, kind))}")
        return kind(value)
    if isinstance(value, kind):
        return str(value) if kind is str else value
    raise _wrong(name, _WORDS.get(kind, f"a {kind.__name__}"), value)


def _wrong(name: str, wanted: str, value: object) -> Mistake:
    return Mistake(f"{name} must be {wanted}, not {quoted(value)}.")
