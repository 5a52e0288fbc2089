"""Swaps of a natural card for a wild card: who may swap, for which wild card, and where it goes."""

from .._cards.card import Card, face
from .._cards.meld import RUN, Meld, reading_of
from .._options.choices import JokerSwap, SwappedJoker, SwapWho
from .._options.declarations import Values
from .compiled import Compiled, kept
from .melds import MeldRules
from .turn import TurnRules
from .verdict import Violation


class SwapRules(Compiled):
    def __init__(self, options: Values, melds: MeldRules, turn: TurnRules) -> None:
        self._where: JokerSwap = options["play.joker_swap"]
        self._jokers_only = not options["play.swap_twos"]
        self._melds, self._turn, self._refuse = melds, turn, melds.refuse
        exist, who = self._where is not JokerSwap.NEVER, options["play.swap_who"]
        self.when_down = exist and who is not SwapWho.NOT_DOWN
        self.before_down = exist and who is not SwapWho.DOWN
        # The freed wild card is kept in the hand, slides along its run, or goes on another meld.
        self.keeps_wild = options["play.swapped_joker"] is SwappedJoker.KEPT
        self.slides_wild = options["play.swapped_joker"] is SwappedJoker.SLIDES

    def against_swapping(self, down: bool, down_this_turn: bool) -> Violation | None:
        """The rule against any swap by the player whose turn it is."""
        if self._where is JokerSwap.NEVER:
            return self._not_allowed()
        if down and not self.when_down:
            return self._refuse["swap.who"]
        if not down and self.before_down:
            return None
        return self._turn.against_adding(down, down_this_turn)

    @kept
    def offered_by(self, meld: Meld) -> list[tuple[Card, int]]:
        """Each natural card that may replace a wild card of the meld, and the wild card's place."""
        pairs = self._stood_for(meld) if self._gives_up_wilds(meld) else ()
        return [(card, at) for card, at in pairs if not self._against_taking(meld, at, card)]

    def place_of_wild(self, meld: Meld, card: Card, wanted: int | None) -> int | Violation:
        """The place of the wild card that a natural card replaces, or the rule against the swap."""
        if not self._gives_up_wilds(meld):
            return self._not_allowed()
        fitting = [
            at for each, at in self._stood_for(meld) if each is card and wanted in (None, at)
        ]
        if not fitting:
            return self._refuse("swap.fit", (card,), card=str(card))
        places = [at for at in fitting if (card, at) in self.offered_by(meld)]
        if not places and (violation := self._against_taking(meld, fitting[0], card)):
            return violation
        # In a set, two copies of a wild card are as good as each other.
        if len(places) > 1 and (meld.kind is RUN or len({meld.cards[at] for at in places}) > 1):
            return self._refuse("swap.place", (card,), places=tuple(places))
        return places[0]

    def may_go_onto(self, target: int, onto: int) -> bool:
        """Whether a wild card freed from the meld `target`, and not kept, may go onto `onto`."""
        return (onto == target) == self.slides_wild

    def _gives_up_wilds(self, meld: Meld) -> bool:
        if meld.kind is RUN:
            return self._where is not JokerSwap.NEVER
        return self._where is JokerSwap.RUNS_AND_SETS

    def _stood_for(self, meld: Meld) -> list[tuple[Card, int]]:
        """Each natural card that a wild card of the meld stands for, and the wild card's place."""
        _, suit, low, always_wild = reading_of(meld)
        if meld.kind is RUN:
            pairs = [(face(suit, low + at), at) for at in meld.wilds]
            return [(card, at) for card, at in pairs if card not in always_wild]
        barred = always_wild.union(meld.cards if self._melds.suits_must_differ else ())
        naturals = [card for each in range(4) if (card := face(each, low)) not in barred]
        return [(card, at) for card in naturals for at in meld.wilds]

    def _against_taking(self, meld: Meld, at: int, card: Card) -> Violation | None:
        """The rule that keeps the wild card at this place on the table, when `card` is offered."""
        if self._where is JokerSwap.RUN_ENDS and 0 < at < len(meld.cards) - 1:
            return self._not_allowed()
        if self._jokers_only and not meld.cards[at].is_joker:
            return self._refuse("swap.twos", (card,))
        return None

    @kept
    def _not_allowed(self) -> Violation:
        return self._refuse("swap.allowed", joker_swap=str(self._where))
