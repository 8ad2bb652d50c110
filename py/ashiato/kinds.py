"""The kinds of puzzle. Their modules are imported when they are first needed."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any, TypeAlias

from ashiato.core.loading.downloads import Fetch
from ashiato.core.spec import Spec

KINDS = ("maze", "silver", "tiles")
OWN = "problem"
"""A user's own problem is a kind too, but it has only Code, and no file is guessed to be one."""
ALL_KINDS = (*KINDS, OWN)

Specs: TypeAlias = Callable[[str], Spec[Any]]
"""Gives the spec of a kind."""


def spec_of(kind: str, fetch: Fetch | None = None) -> Spec[Any]:
    spec: Spec[Any] = resolve_name(f"ashiato.{kind}.spec:{kind.title()}Spec")(fetch)
    return spec
