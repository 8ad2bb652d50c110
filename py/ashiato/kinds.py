"""The kinds of puzzle. Their modules are imported when they are first needed."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any, TypeAlias

from ashiato.core.loading.downloads import Fetch
from ashiato.core.spec import Spec

KINDS = ("maze", "silver", "tiles")

Specs: TypeAlias = Callable[[str], Spec[Any]]
"""Gives the spec of a kind."""


def spec_of(kind: str, fetch: Fetch | None = None) -> Spec[Any]:
    spec: Spec[Any] = resolve_name(f"ashiato.{kind}.spec:{kind.title()}Spec")(fetch)
    return spec
