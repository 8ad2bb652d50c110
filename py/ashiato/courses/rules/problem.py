"""A user's own problem has only Code, and a program is marked by Check."""

from typing import Any

from ashiato.courses.rules import Rule

RULES: dict[str, type[Rule[Any]]] = {}
