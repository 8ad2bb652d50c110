"""Ashiato: search puzzles that you can watch being solved.

The public API is what this module and each puzzle's package list in ``__all__``.
"""

from ashiato.core.errors import AshiatoError, BudgetError, InputError, LimitError, LinkError
from ashiato.core.files.questions import UnsureError

__all__ = ["AshiatoError", "BudgetError", "InputError", "LimitError", "LinkError", "UnsureError"]
