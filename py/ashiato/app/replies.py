"""A number that the user types in reply to a question."""

import re

from ashiato.app.protocol.calls import Action
from ashiato.app.protocol.controls import Field
from ashiato.core.errors import InputError
from ashiato.core.files.text import half_width
from ashiato.core.messages import Message


def reply_field(check: Action) -> Field:
    return Field("reply", Message("quiz.your_answer"), Message("quiz.check"), check)


def whole_number(typed: str) -> int:
    number = re.fullmatch(r"\s*([0-9]{1,40})\s*", half_width(typed))
    if not number:
        raise InputError("answer_number")
    return int(number[1])
