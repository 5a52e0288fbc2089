"""How far a hand is from the contract."""

from .._base.checks import within
from .._cards.meld import Meld
from .._cards.reading import CardsLike, as_cards
from .._melds.arranging import Arrangement, arranged
from .._melds.search.lay_downs import any_lay_down, within_pack
from .._melds.search.shortfall import closest
from .._rules.rules import Rules, referee_for


def cards_needed(hand: CardsLike, rules: Rules, round: int) -> int:
    """The fewest cards to add to the hand before it holds the round's contract.

    The added cards may be any that the variant's largest pack still has, jokers included.

    >>> sh.cards_needed("3S 4S 6S 7H 7D KC", sh.MAY_I, 2)
    2
    """
    referee = referee_for(rules, round)
    usable = within_pack(referee.melds, as_cards(hand))
    return min(len(closest(goal, usable).missing) for goal in referee.goals)


def find_contract(hand: CardsLike, rules: Rules, round: int) -> tuple[Meld, ...] | None:
    """A lay-down that `validate_contract` accepts, or `None` only if the hand has none.

    The lay-down may leave no card to discard. `best_play` keeps one back where the rules ask.

    >>> sh.find_contract("3S 4S 5S 6S 7S 7H 7D", sh.MAY_I, 2)
    (Meld('set', '7D 7H 7S'), Meld('run', '3S 4S 5S 6S'))
    """
    referee = referee_for(rules, round)
    return any_lay_down(referee.goals, within_pack(referee.melds, as_cards(hand)))


def arrange(hand: CardsLike, rules: Rules, round: int, *, choice: int | None = None) -> Arrangement:
    """The hand, sorted toward the nearest lay-down of the round.

    Spare cards that lengthen a whole meld join it, where the rules allow longer melds. As with
    `find_contract`, the groups may leave no card to discard. Where the contract has several
    `choices`, the nearest is taken, unless `choice` is the index of one.

    >>> sh.arrange("3S 4S 5S 6S 7S 9H 9D KC", sh.MAY_I, 2).groups
    ((<9D>, <9H>), (<3S>, <4S>, <5S>, <6S>, <7S>))
    """
    goals = dict(enumerate(referee_for(rules, round).goals))
    if choice is not None:
        choice = within("choice", choice, 0, len(goals) - 1)
        goals = {choice: goals[choice]}
    return arranged(goals, as_cards(hand))
