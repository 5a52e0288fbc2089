"""The command `rules`."""

from .._formats.data import to_json
from .._formats.rulebook import rulebook
from .._formats.rules_file import rules_file
from .._rules.rules import Rules


def show(rules: Rules, *, as_toml: bool, as_json: bool) -> None:
    if as_json:
        print(to_json(rules))
    else:
        print((rules_file if as_toml else rulebook)(rules), end="")
