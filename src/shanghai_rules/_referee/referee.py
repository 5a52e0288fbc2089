"""All the compiled values of one round, and compiling them from a table's options."""

from collections.abc import Sequence
from functools import partial
from operator import attrgetter

from .._cards.meld import Kind
from .._options.choices import LastCard
from .._options.contract import Contract, Slot
from .._options.declarations import BY_ROUND, Values, group_of
from .._options.wild_options import by_kind
from .._words.catalogue import Terms
from .arithmetic import divided_up, most_held
from .bans import Bans
from .buying import BuyRules
from .compiled import Compiled
from .dealing import DealRules
from .goal import Goal
from .last_card import LastCardRules
from .melds import MeldRules
from .points import Points
from .refusing import Refuser
from .swaps import SwapRules
from .turn import TurnRules
from .wilds import Wilds


class Referee(Compiled):
    def __init__(
        self, rounds: Sequence[Values], melds: MeldRules, points: Points, next: "Referee | None"
    ) -> None:
        """`rounds` has the options of rounds 1 to this one. `next` is the next round's referee."""
        *earlier, options = rounds
        self.round, self.melds, self.points, self.next = len(rounds), melds, points, next
        self.wilds, self.refuse = melds.wilds, melds.refuse
        self.deal = DealRules(options)
        self.last_card = LastCardRules(options, self.refuse)
        self.turn = TurnRules(options, self.wilds, self.refuse)
        self.swaps = SwapRules(options, melds, self.turn)
        self.buying = BuyRules(options, earlier, self.refuse)
        self.turn_limit: int = options["ending.turn_limit"]
        self.reshuffle_limit: int | None = options["ending.reshuffles"]

        self.contract: Contract = options["contracts"]
        self.bans = Bans(options, self.refuse)
        goal = partial(Goal, melds, self.bans)
        # A goal for each choice of the contract.
        self.goals = tuple(goal(c, exact=_has_exact_sizes(options)) for c in self.contract.choices)
        self.smallest_goal = min(self.goals, key=attrgetter("cards"))
        # A goal for each kind of new meld that a player who is down may lay.
        self.new_melds = tuple(
            goal(Contract(((Slot(kind, melds.shortest[kind]),),)), exact=False)
            for kind in Kind
            if self.turn.has_new_melds and melds.shortest[kind] <= melds.longest[kind]
        )

    def largest_hand(self, buys: int) -> int:
        return most_held(self.deal.cards, buys, self.buying.penalty_cards)

    def cards_to_hold(self, goal: Goal | None = None) -> int:
        """The smallest hand, after drawing, that can lay this goal, or any."""
        return (goal or self.smallest_goal).cards + self.last_card.must_be_discarded

    def buys_needed(self, held: int, goal: Goal | None = None) -> int:
        """The buys that a hand needs, besides the turn's draw, to be that large."""
        short = self.cards_to_hold(goal) - held - 1
        return max(divided_up(short, 1 + self.buying.penalty_cards), 0)


def referees_for(values: Values) -> tuple[Referee, ...]:
    """A referee for each round. All rounds share one `MeldRules` and one `Points`."""
    lists = [key for key in ("contracts", *BY_ROUND) if isinstance(values[key], tuple)]
    count = len(values["contracts"])
    rounds = [values | {key: values[key][at] for key in lists} for at in range(count)]
    wilds = Wilds(values)
    melds, points = MeldRules(rounds[0], wilds, Refuser(_terms(rounds, wilds))), Points(values)
    referees: list[Referee] = []
    for round in range(count, 0, -1):
        referees.insert(0, Referee(rounds[:round], melds, points, next(iter(referees), None)))
    return tuple(referees)


def _terms(rounds: Sequence[Values], wilds: Wilds) -> Terms:
    return Terms(
        **vars(group_of(rounds[0], "words")),
        wild_cards=tuple(wilds.cards),
        wild_limits=tuple(by_kind(rounds[0]["melds.wild_limit"]).values()),
        contracts=tuple(tuple(one.slots for one in each["contracts"].choices) for each in rounds),
        exact=tuple(map(_has_exact_sizes, rounds)),
    )


def _has_exact_sizes(options: Values) -> bool:
    """Whether melds must be just the contract's sizes. Never, if the whole hand must go at once."""
    return (
        options["lay_down.exact_size"] and options["ending.last_card"] is not LastCard.ALL_AT_ONCE
    )
