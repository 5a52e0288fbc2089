"""An exception as JSON-RPC's error object."""

from enum import IntEnum

from .._base.errors import SearchLimitError, ShanghaiError
from .._formats.messages import write
from .._formats.node import FormatError
from .._options.problems import RulesError
from .._real_cards.unsettled import UnsettledError
from .._referee.refusing import IllegalAction


class Code(IntEnum):
    PARSE_ERROR = -32700
    INVALID_REQUEST = -32600
    METHOD_NOT_FOUND = -32601
    INVALID_PARAMS = -32602
    INTERNAL_ERROR = -32603
    ILLEGAL_ACTION = 1
    SEARCH_LIMIT = 2

    @classmethod
    def of(cls, error: Exception) -> "Code":
        """The code for what a method raised."""
        match error:
            case IllegalAction():
                return cls.ILLEGAL_ACTION
            case SearchLimitError():
                return cls.SEARCH_LIMIT
            case ShanghaiError() | TypeError():
                return cls.INVALID_PARAMS
        return cls.INTERNAL_ERROR


def error_object(error: Exception, code: Code) -> dict[str, object]:
    data: dict[str, object] = {"type": type(error).__name__}
    match error:
        case IllegalAction():
            data["violations"] = write(error.violations)
        case RulesError():
            data["problems"] = [each._asdict() | {"message": str(each)} for each in error.problems]
        case UnsettledError():
            data["fact"] = error.fact
        case FormatError():
            data["path"] = error.path
    cause = f"Internal error: {error!r}" if code is Code.INTERNAL_ERROR else str(error)
    message = " ".join([cause, *getattr(error, "__notes__", ())])
    return {"code": code, "message": message, "data": data}
