"""The command `rules`."""

from contextlib import suppress

from .._base.errors import SearchLimitError
from .._base.wording import listed, noun
from .._formats.data import to_json
from .._formats.rulebook import rulebook
from .._formats.rules_file import rules_file
from .._melds.search.lay_downs import find_contract
from .._rules.rules import Rules
from . import output


def show(rules: Rules, *, as_toml: bool, as_json: bool) -> None:
    if as_json:
        print(to_json(rules))
    else:
        print((rules_file if as_toml else rulebook)(rules), end="")
    for round, contract in enumerate(rules.contracts, 1):
        if sizes := tables_without(rules, round):
            who = (
                "" if sizes[-1] == rules.deal.max_players else f" by {listed(sizes, 'or')} players"
            )
            output.tell(
                f"Warning: the contract of {noun(rules.words.round)} {round}, {contract}, can "
                f"never be laid{who}. Even the whole pack can't make it."
            )


def tables_without(rules: Rules, round: int) -> list[int]:
    """The numbers of players whose pack can't make the contract. Such rules still load."""
    packs = {n: rules.pack(n) for n in range(rules.deal.min_players, rules.deal.max_players + 1)}
    hopeless = set()
    for pack in set(packs.values()):
        with suppress(SearchLimitError):
            if not find_contract(pack, rules, round):
                hopeless.add(pack)
    return [players for players, pack in packs.items() if pack in hopeless]
