"""How far a hand is from the contract."""

from .._base.errors import ShanghaiError
from .._cards.card import CARDS, Cards
from .._cards.reading import CardsLike, as_cards
from .._melds.search.lay_downs import ANY_SIZE, contract_search, within_pack
from .._melds.search.plans import Planner, Slot
from .._melds.search.supply import Supply, supply
from .._rules.pack import Copies
from .._rules.rules import Rules, as_rules, copies, referee_for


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

    `pack` counts the copies of each face that are to be had, if not all are. With `total`, the
    lay-down has just so many cards.
    """
    search, pack = contract_search(rules, round), pack or copies(rules)
    stated = search.contract.cards
    fewest = max((total or stated) - len(hand), 0)

    def best_of(slots: list[Slot], missing: int, sizes: range = ANY_SIZE) -> Supply | None:
        best, planner = None, Planner(search.referee, slots, hand, missing, sizes)
        for plan in planner:
            planner.effort.spend(200)
            found = supply(plan, hand, pack)
            if found is not None and len(found.missing) <= planner.missing:
                best, planner.missing = found, len(found.missing) - 1
                if len(found.missing) == fewest:
                    break
        return best

    if total is not None:
        best = best_of(search.slots(total - stated, total - stated), total, range(total, total + 1))
    else:
        best = best_of(search.slots(0, 0), stated)
        if search.runs_may_stretch and (best is None or len(best.missing) > fewest):
            missing = len(best.missing) - 1 if best else stated + 10 * len(search.contract.runs)
            # A lay-down can't have more cards than the hand and the missing ones together.
            best = best_of(search.slots(0, len(hand) + missing - stated), missing) or best
    if best is None:
        raise ShanghaiError(f"No cards of the pack can make {search.contract}.")
    return best


def helpful_cards(rules: Rules, round: int, hand: Cards) -> Cards:
    """The cards that would each bring the hand one closer."""
    hand = within_pack(rules, hand)
    needed = len(closest(rules, round, hand).missing)
    return tuple(
        card
        for card in CARDS
        if needed
        and hand.count(card) < copies(rules)[card]
        and len(closest(rules, round, (*hand, card)).missing) < needed
    )
