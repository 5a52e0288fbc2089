"""The shapes of what a browser may send."""

import json
from typing import Annotated, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, Field, TypeAdapter, ValidationError

import shanghai_rules as sh

from . import names
from .table import Refused

T = TypeVar("T")


class Message(BaseModel, strict=True, extra="forbid"):
    pass


class NewGame(Message):
    variant: int  # an index into /variants
    seats: int
    people: Annotated[list[str], AfterValidator(names.tidy)]


class Act(Message):
    type: Literal["act"]
    version: int
    action: sh.Action


class Deal(Message):
    type: Literal["deal"]
    version: int


class Pick(Message):
    type: Literal["pick"]
    id: int  # sent back, so that the page can drop advice on an older pick
    picked: list[str]
    reading: int | None = None  # the reading chosen for the picked cards, as a new meld
    choice: int | None = None  # which of the contract's choices the trays are for
    trays: list[tuple[list[str], int | None]]  # each tray's cards, and the reading chosen for them


class Arrange(Message):
    type: Literal["arrange"]
    choice: int | None = None  # as in `Pick`


class Hint(Message):
    type: Literal["hint"]


NEW_GAME = TypeAdapter(NewGame)
FROM_SEAT: TypeAdapter[Act | Deal | Pick | Arrange | Hint] = TypeAdapter(
    Annotated[Act | Deal | Pick | Arrange | Hint, Field(discriminator="type")]
)


def read(shape: TypeAdapter[T], text: str | bytes) -> T:
    try:
        message = shape.validate_json(text)
    except ValidationError as error:
        raise Refused(explain(error)) from None
    # Pydantic lets the last of two equal keys win, which would be a guess at what was meant.
    json.loads(text, object_pairs_hook=refuse_repeats, parse_int=str)
    return message


def refuse_repeats(pairs: list[tuple[str, object]]) -> None:
    keys = set()
    for key, _ in pairs:
        if key in keys:
            raise Refused(f"Can't read the message: it has “{key}” twice.")
        keys.add(key)


def explain(error: ValidationError) -> str:
    problem = error.errors()[0]
    if problem["type"] == "value_error":
        return str(problem["ctx"]["error"])
    fields = [f"“{part}”" for part in problem["loc"] if isinstance(part, str)]
    return f"Can't read {fields[-1] if fields else 'the message'}: {problem['msg']}."
