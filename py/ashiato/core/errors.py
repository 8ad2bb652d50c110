"""The errors that Ashiato raises on purpose."""

from ashiato.core.messages import Message


class AshiatoError(Exception):
    """An error with a stable ``code``. ``str()`` words it in English."""

    def __init__(self, code: str, /, **values: object) -> None:
        super().__init__(code)
        self.code = code
        self.message = Message(f"error.{code}", **values)

    def __str__(self) -> str:
        return self.message.text("en")


class InputError(AshiatoError, ValueError):
    """A puzzle, file or argument that cannot be used as it is."""


class LimitError(InputError):
    """Input that is larger than a stated limit."""


class LinkError(InputError):
    """A link that is damaged, or that this release cannot open."""


class BudgetError(AshiatoError):
    """Work that stopped because it ran out of the time or memory allowed."""
