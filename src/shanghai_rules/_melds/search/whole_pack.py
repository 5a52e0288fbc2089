"""Whether a contract can be laid at all, by a player who may choose from the whole pack."""

from contextlib import suppress
from functools import cache
from itertools import combinations, product

from ..._base.errors import SearchLimitError
from ..._cards.card import Cards
from ..._rules.rules import Rules, per_rules
from ..bans import clash
from ..meld import RUN
from .lay_downs import Search, contract_search
from .shapes import shapes


@per_rules
def rounds_beyond_the_pack(rules: Rules, players: int) -> list[int]:
    pack, known = rules.pack(players), {}
    for referee in rules._referees:
        if (key := (referee.contract, referee.exact_size)) not in known:
            known[key] = _can_make(contract_search(rules, referee.round), pack)
    return [each.round for each in rules._referees if not known[each.contract, each.exact_size]]


def _can_make(search: Search, pack: Cards) -> bool:
    if not _suits_have_room(search):
        return False
    with suppress(SearchLimitError):
        return search.first(pack) is not None
    return True


def _suits_have_room(search: Search) -> bool:
    """Whether the runs can keep their gaps. The search would try every place for every run."""
    runs = search.contract.runs
    if len(runs) <= 4 or not search.referee.run_gap:
        return True

    @cache
    def fit_one_suit(sizes: tuple[int, ...]) -> bool:
        places = [[run for run in shapes(search.rules, RUN, n) if run.suit == 0] for n in sizes]
        return any(
            not any(clash(search.referee, *pair) for pair in combinations(chosen, 2))
            for chosen in product(*places)
        )

    # A run loses nothing by moving to an empty suit, so only the ways that use all four are tried.
    return any(
        all(
            fit_one_suit(tuple([n for n, its in zip(runs, suits, strict=True) if its == suit]))
            for suit in range(4)
        )
        for suits in product(range(4), repeat=len(runs))
        if len(set(suits)) == 4
    )
