"""The rules as they stand in one round.

Only the referee reads the options under [lay_down], [play], [buying] and [ending], and those that
go by round. Everything else asks it, so an option has one meaning, in one place.
"""

from collections.abc import Sized

from .arithmetic import divided_up, most_held
from .choices import JokerSwap, LastCard, Per, SwappedJoker, SwapWho, Window
from .contract import Contract
from .options import BY_ROUND, Melds, Values, group_of


class Referee:
    def __init__(self, round: int, values: Values, last: "Referee | None") -> None:
        """`values` has each option's value in this round, and `last` had the round before."""
        self.round = round
        self.melds: Melds = group_of(values, "melds")
        self.contract: Contract = values["contracts"]
        self.cards_dealt: int = values["deal.cards"]

        self.last_card: LastCard = values["ending.last_card"]
        self.all_at_once = self.last_card is LastCard.ALL_AT_ONCE
        self.must_discard_last = self.last_card is LastCard.DISCARD
        self.must_meld_last = self.last_card is LastCard.MELD or self.all_at_once
        # The smallest hand, after drawing, that can lay down.
        self.cards_to_hold: int = self.contract.cards + self.must_discard_last

        self.exact_size: bool = values["lay_down.exact_size"] and not self.all_at_once
        self.bans_same_rank = not values["lay_down.same_rank_sets"]
        self.run_gap: int = values["lay_down.run_gap"]
        self.bans_close_runs = self.run_gap > 0 or not values["lay_down.consecutive_runs"]

        self.allows_new_melds: bool = values["play.new_melds"]
        self.allows_more_in_same_turn: bool = values["play.same_turn"]
        self.allows_calls: bool = values["play.shanghai_calls"]
        self.joker_swap: JokerSwap = values["play.joker_swap"]
        self.allows_swaps = self.joker_swap is not JokerSwap.NEVER
        self.allows_swaps_in_sets = self.joker_swap is JokerSwap.RUNS_AND_SETS
        self.swaps_only_at_ends = self.joker_swap is JokerSwap.RUN_ENDS
        self.swaps_when_down = self.allows_swaps and values["play.swap_who"] is not SwapWho.NOT_DOWN
        self.swaps_before_down = self.allows_swaps and values["play.swap_who"] is not SwapWho.DOWN
        self.allows_winning_twos: bool = values["play.swap_twos"]
        self.keeps_swapped_wild = values["play.swapped_joker"] is SwappedJoker.KEPT
        self.slides_swapped_wild = values["play.swapped_joker"] is SwappedJoker.SLIDES
        self.allows_discard_when_down: bool = values["play.take_discard_when_down"]

        self.buy_limit: int | None = values["buying.limit"]
        self.buys_per: Per = values["buying.per"]
        self.renews_buys = self.buys_per is Per.ROUND
        self.carries_buys = self.buys_per is Per.CARRIED
        # The most buys that a player can have in this round.
        self.most_buys = self.buy_limit
        if self.carries_buys and last and last.most_buys and self.most_buys is not None:
            self.most_buys += last.most_buys
        self.penalty_cards: int = values["buying.penalty"]
        self.allows_buying_own_discard: bool = values["buying.own_discard"]
        self.allows_buying_when_down: bool = values["buying.when_down"]
        self.asks_after_draw = values["buying.window"] is Window.AFTER_DRAW
        self.offers_under_a_buy: bool = values["buying.uncovered"] and not self.asks_after_draw
        self.offers_under_a_draw: bool = values["buying.uncovered"] and self.asks_after_draw

        self.turn_limit: int = values["ending.turn_limit"]
        self.reshuffle_limit: int | None = values["ending.reshuffles"]

    def must_keep(self, hand: Sized) -> bool:
        """Whether the hand is a last card that can't be discarded."""
        return self.must_meld_last and len(hand) == 1

    def most_to_meld(self, hand: Sized) -> int:
        """How many of the hand's cards may go on the table."""
        return len(hand) - self.must_discard_last

    def lay_down_sizes(self, hand: Sized) -> range:
        """How many of the hand's cards a lay-down may have, as far as the last card decides."""
        return range(len(hand) if self.all_at_once else 0, self.most_to_meld(hand) + 1)

    def anyone_can_buy(self, players: int) -> bool:
        """At a table of two, the only player who could buy is the discarder."""
        return players > 2 or self.allows_buying_own_discard

    def largest_hand(self, buys: int) -> int:
        return most_held(self.cards_dealt, buys, self.penalty_cards)

    def buys_needed(self, held: int) -> int:
        """The buys that a hand needs, besides the turn's draw, to be large enough to lay down."""
        return max(divided_up(self.cards_to_hold - held - 1, 1 + self.penalty_cards), 0)


def referees_for(values: Values) -> tuple[Referee, ...]:
    lists = [key for key in ("contracts", *BY_ROUND) if isinstance(values[key], tuple)]
    referees: list[Referee] = []
    for round in range(1, len(values["contracts"]) + 1):
        in_round = values | {key: values[key][round - 1] for key in lists}
        referees.append(Referee(round, in_round, referees[-1] if referees else None))
    return tuple(referees)
