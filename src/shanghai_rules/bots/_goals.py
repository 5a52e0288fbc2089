"""The lay-down that a bot takes a hand to be aiming at."""

from collections import Counter
from contextlib import suppress
from functools import lru_cache

from .._base.effort import Effort
from .._base.errors import SearchLimitError
from .._cards.card import JOKER, Card, Cards
from .._game.state import PLAY, View
from .._melds.search.lay_downs import contract_search
from .._melds.search.shortfall import Shortfall
from .._melds.search.supply import Supply
from .._rules.pack import Copies
from .._rules.rules import Rules

# Steps of search for one goal. Few hands need a tenth of it.
_PATIENCE = 30_000


def live(rules: Rules, players: int, melded: Cards) -> Counter[Card]:
    """How many of each face are not on the table."""
    left = Counter(rules.pack(players))
    left.subtract(melded)
    return left


def whole_hand(view: View) -> int | None:
    """How many cards the seat's lay-down must have, if it has to go down all at once."""
    referee = view._referee
    if not referee.all_at_once:
        return None
    return max(len(view.hand) + (view.phase is not PLAY), referee.contract.cards)


def nearest(
    rules: Rules, round: int, hand: Cards, total: int | None, pack: Copies | None = None
) -> Supply | None:
    """The closest lay-down that a short search finds, if it finds one."""
    best, search = None, Shortfall(contract_search(rules, round), hand, Effort(_PATIENCE), pack)
    with suppress(SearchLimitError):
        for found in search.ever_closer(total):
            best = found
    return best


@lru_cache(maxsize=256)
def likeliest(
    rules: Rules, round: int, hand: Cards, total: int | None, players: int, melded: Cards
) -> Supply:
    """The nearest lay-down that needs no card from the table."""
    pack = live(rules, players, melded)
    # Nobody discards a joker, so it is no use waiting for one unless nothing else will do.
    no_more_jokers = {**pack, JOKER: sum(card is JOKER for card in hand)}
    return (
        nearest(rules, round, hand, total, no_more_jokers)
        or nearest(rules, round, hand, total, pack)
        or Supply((), (JOKER,) * (total or rules.round(round).contract.cards))
    )
