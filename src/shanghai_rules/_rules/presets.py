"""The built-in variants, and finding one by its name."""

from .._base.checks import instance
from .._base.errors import ShanghaiError
from .._base.wording import closest, listed, quoted
from .._options.choices import Method
from .._options.declarations import ABSENT, MELDED_ONLY
from .._options.value_types import plain
from .rules import Rules, assemble, values_of
from .variants import VARIANTS

TEN_ROUND: Rules = assemble(VARIANTS["ten-round"])
MAY_I: Rules = assemble(VARIANTS["may-i"])
FAMILY: Rules = assemble(VARIANTS["family"])

# The base for rules that name no variant. Such rules give every option themselves, except the name
# and the options in `MELDED_ONLY` and `ABSENT`.
NO_BASE = assemble(values_of(FAMILY) | {"scoring.method": Method.PENALTY} | MELDED_ONLY | ABSENT)

PRESETS = {rules.name: rules for rules in (TEN_ROUND, MAY_I, FAMILY)}
PRESET_NAMES = listed([f'"{name}"' for name in PRESETS], "or")


def find_preset(name: str) -> Rules | None:
    return PRESETS.get(plain(name.strip().rstrip("?"), "-"))


def suggestion(name: str) -> str:
    """A sentence to follow an error, if the name is close to a variant's."""
    close = closest(plain(name, "-").replace("10", "ten"), PRESETS)
    return f' Did you mean "{close}"?' if close else ""


def preset(name: str) -> Rules:
    """A built-in variant by its name: `"ten-round"`, `"may-i"` or `"family"`.

    >>> sh.preset("may-i") is sh.MAY_I
    True
    """
    rules = find_preset(instance("name", name, str))
    if rules is None:
        raise ShanghaiError(
            f"There is no variant {quoted(name)}: choose {PRESET_NAMES}.{suggestion(name)}"
        )
    return rules
