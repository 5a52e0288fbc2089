"""How far a hand is from the contract."""

from .._base.effort import Effort
from .._base.errors import ShanghaiError
from .._cards.card import Cards
from .._cards.piles import in_order
from .._cards.reading import CardsLike, as_cards
from .._melds.search.lay_downs import contract_search, within_pack
from .._melds.search.shortfall import Shortfall
from .._melds.search.supply import Supply
from .._rules.pack import Copies
from .._rules.rules import Rules, as_rules, referee_for


def cards_needed(hand: CardsLike, rules: Rules, round: int) -> int:
    """The fewest cards to add to the hand before it holds the round's contract.

    They may be any that the variant's largest pack still has, jokers included.

    >>> sh.cards_needed("3S 4S 6S 7H 7D KC", sh.MAY_I, 2)
    2
    """
    referee_for(as_rules(rules), round)
    return len(closest(rules, round, within_pack(rules, as_cards(hand))).missing)


def closest(
    rules: Rules, round: int, hand: Cards, pack: Copies | None = None, total: int | None = None
) -> Supply:
    """The lay-down that lacks the fewest cards.

    `pack` counts the copies of each face that are to be had, the hand's included, if not all are.
    With `total`, the lay-down has just so many cards.
    """
    search = contract_search(rules, round)
    found = list(Shortfall(search, hand, Effort(), pack).ever_closer(total))
    if not found:
        raise ShanghaiError(f"No cards of the pack can make {search.contract}.")
    return found[-1]


def helpful_cards(rules: Rules, round: int, hand: Cards) -> Cards:
    """The cards that would each bring the hand one closer."""
    hand = within_pack(rules, hand)
    needed = len(closest(rules, round, hand).missing)
    if not needed:
        return ()
    return in_order(Shortfall(contract_search(rules, round), hand, Effort()).helpful(needed))
