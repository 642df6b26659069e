"""Frozen dataclasses without their constructors, which are too slow for the way of every move."""

from typing import TypeVar

_T = TypeVar("_T")


def built(kind: type[_T], fields: dict[str, object]) -> _T:
    """`fields` must name every field, and becomes the value's own."""
    value = object.__new__(kind)
    object.__setattr__(value, "__dict__", fields)
    return value


def changed(value: _T, **fields: object) -> _T:
    """Cached properties are copied too, so the caller must drop any that the change outdates."""
    return built(type(value), vars(value) | fields)
