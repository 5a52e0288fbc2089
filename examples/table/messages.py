"""The shapes of what a browser may send. Cards and actions are left for the library to read."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, Field, TypeAdapter, ValidationError


def plain_name(name: str) -> str:
    name = " ".join(name.split())
    if not 1 <= len(name) <= 24 or not name.isprintable():
        raise ValueError("a name is 1 to 24 printable characters")
    return name


class Message(BaseModel, strict=True, extra="forbid"):
    pass


class NewGame(Message):
    variant: int  # an index into /variants
    seats: int
    people: Annotated[list[Annotated[str, AfterValidator(plain_name)]], Field(min_length=1)]


class Act(Message):
    type: Literal["act"]
    step: int
    action: Any


class Deal(Message):
    type: Literal["deal"]
    step: int


class Pick(Message):
    type: Literal["pick"]
    id: int  # sent back, so that the page can drop advice on an older pick
    picked: list[str]
    trays: list[tuple[list[str], int]]  # each tray's cards, and which reading was chosen


FROM_SEAT: TypeAdapter[Act | Deal | Pick] = TypeAdapter(
    Annotated[Act | Deal | Pick, Field(discriminator="type")]
)


def explain(error: ValidationError) -> str:
    problem = error.errors()[0]
    where = ".".join(map(str, problem["loc"])) or "the message"
    return f"Can't read {where}: {problem['msg'].removeprefix('Value error, ')}."
