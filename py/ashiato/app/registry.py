"""The kinds of puzzle. Their modules are imported when they are first needed."""

from collections.abc import Callable, Mapping
from pkgutil import resolve_name
from typing import Any, NamedTuple

from ashiato.app.activity import Activity, Facts
from ashiato.app.protocol.shape import Text
from ashiato.app.tools import Tools
from ashiato.core.downloads import Fetch
from ashiato.core.spec import Spec

KINDS = ("maze", "silver", "tiles")


class Parts(NamedTuple):
    """What the page needs of a puzzle besides its spec."""

    facts: type[Facts[Any]]
    tools: type[Tools[Any]]
    bare: type[Activity[Any, Any]]
    """The base of its activities, which shows the puzzle and nothing of the answer."""
    activities: Mapping[str, type[Activity[Any, Any]]]
    """By name, in the order of the menu. The first is what a first visit shows."""
    stand_in: Callable[[Any], type[Activity[Any, Any]] | None] = lambda puzzle: None
    """The activity that takes every other's place while a puzzle lacks something."""
    scene_words: Mapping[str, Text] = {}
    """What static/js/<kind>/first-scene.js writes on the board."""


def spec_of(kind: str, fetch: Fetch | None = None) -> Spec[Any]:
    spec: Spec[Any] = resolve_name(f"ashiato.{kind}.spec:{kind.title()}Spec")(fetch)
    return spec


def parts_of(kind: str) -> Parts:
    parts: Parts = resolve_name(f"ashiato.app.{kind}.parts:PARTS")
    return parts


def activities_of(kind: str, *places: str) -> dict[str, type[Activity[Any, Any]]]:
    """Each place is "file:Class", in the puzzle's folder of activities."""
    classes = (resolve_name(f"ashiato.app.{kind}.activities.{place}") for place in places)
    return {activity.name: activity for activity in classes}
