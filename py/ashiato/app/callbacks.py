"""Marks the methods that JavaScript may call."""

from collections.abc import Callable
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., object])

_MARK = "is_callback"


def callback(method: F) -> F:
    setattr(method, _MARK, True)
    return method


def find_callback(owner: object, name: str) -> Callable[..., Any]:
    method: Callable[..., Any] = getattr(owner, name)
    if not hasattr(method, _MARK):
        raise AttributeError(f"{name} is not a callback")
    return method
