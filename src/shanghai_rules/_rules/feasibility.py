"""Finding rules whose options are each valid, but which can't be played."""

from collections.abc import Iterator, Sequence

from .._melds.search.whole_pack import can_be_laid
from .._options.declarations import Dealing, Values, group_of
from .._options.problems import Problem
from .._referee.goal import Goal
from .._referee.referee import Referee, referees_for
from .conflicts import Finding, conflicts, short_tables

# Why a contract is refused: the text for `Problem.allowed`, and the keys that the refusal rests on.
Reason = tuple[str, tuple[str, ...]]

_PACK = (
    "deal.decks",
    "deal.jokers_per_deck",
    "deal.jokers",
    "deal.min_players",
    "deal.max_players",
)
_MELDS = (
    "contracts",
    "melds.ace",
    "melds.distinct_suits",
    "melds.wild_limit",
    "melds.wild_twos",
    "melds.wild_cards",
    "melds.max_run",
    "melds.natural_twos",
    "melds.limits_on_lay_offs",
)
_HAND = (
    "deal.cards",
    "buying.limit",
    "buying.per",
    "buying.penalty",
    "buying.own_discard",
    "buying.free_discard",
    "ending.last_card",
)


def infeasible(values: Values) -> Iterator[Finding]:
    deal: Dealing = group_of(values, "deal")
    if deal.min_players > deal.max_players:
        allowed = f"no more than deal.max_players, {deal.max_players}"
        yield Problem("deal.min_players", str(deal.min_players), allowed), _PACK
        return
    # A short table of decks or a conflict leaves the pack or the melds undefined, so stop there.
    if findings := [*short_tables(values), *conflicts(values)]:
        yield from findings
        return
    referees = referees_for(values)
    yield from _small_pack(deal, referees)
    if any(each.buying.penalty_cards == 0 and each.buying.limit is None for each in referees):
        allowed = "at least 1 where buys are unlimited, or buying would cost nothing"
        yield Problem("buying.penalty", "0", allowed), _HAND
    tables = range(deal.min_players, deal.max_players + 1)
    for referee in referees:
        for goal in referee.goals:
            reasons = [*_forbidden(goal), *_out_of_reach(tables, referee, goal)]
            for allowed, keys in reasons or _no_way_out(tables, referee, goal):
                yield Problem("contracts", _named(referee, goal), allowed), ("contracts", *keys)


def beyond_the_pack(referees: Sequence[Referee], players: int) -> list[str]:
    """The contracts that can't be made even from this table's whole pack, each with its round."""
    # Rounds with one contract share one search.
    alike = {(goal.slots, goal.exact): goal for each in referees for goal in each.goals}
    return [
        _named(each, goal)
        for each in referees
        for goal in each.goals
        if not can_be_laid(alike[goal.slots, goal.exact], each.deal.pack(players))
    ]


def _named(referee: Referee, goal: Goal) -> str:
    return f'"{goal.contract}" in round {referee.round}'


def _small_pack(deal: Dealing, referees: Sequence[Referee]) -> Iterator[Finding]:
    dealt = max(each.deal.cards for each in referees)
    for players in range(deal.max_players, deal.min_players - 1, -1):
        # One card more starts the discard pile, and there must be a stock.
        size, needed = len(referees[0].deal.pack(players)), players * dealt + 2
        if size < needed:
            found = f"a pack of {size} cards"
            allowed = f"{needed} or more, to deal {dealt} to each of {players} players"
            yield Problem("deal.decks", found, allowed), (*_PACK, "deal.cards")
            return


def _forbidden(goal: Goal) -> Iterator[Reason]:
    for slot in goal.slots:
        kind, name = slot.kind, "pure " * slot.pure + slot.kind
        least, most = goal.melds.shortest[kind], goal.rules_for(slot).longest[kind]
        if slot.size < least:
            yield f"no {kind} under melds.min_{kind}, {least}", (f"melds.min_{kind}",)
        if slot.size > most:
            yield f"no {name} over {most} cards, the longest there can be", _MELDS + _PACK


def _out_of_reach(tables: range, referee: Referee, goal: Goal) -> Iterator[Reason]:
    needed, most = referee.cards_to_hold(goal), _largest_hand(tables, referee)
    if needed > most:
        what = f"{needed} cards" + " with the discard" * referee.last_card.must_be_discarded
        how = "every buy" if most > referee.largest_hand(buys=0) else "no buy to be had"
        allowed = f"one that a hand can hold: it takes {what}, and with {how} a hand has {most}"
        yield allowed, _HAND + _PACK


def _largest_hand(tables: range, referee: Referee) -> int:
    deal, buying = referee.deal, referee.buying
    # The other players keep the cards that they were dealt.
    spare = max(len(deal.pack(players)) - (players - 1) * deal.cards for players in tables)
    buys = buying.most if buying.anyone_can_buy(tables[-1]) else 0
    most = referee.largest_hand(spare if buys is None else buys)
    return max(min(most, spare), referee.largest_hand(buys=0))


def _no_way_out(tables: range, referee: Referee, goal: Goal) -> Iterator[Reason]:
    """Could the melds on the table take a whole hand, if every card fell just right?"""
    longest = sum(goal.rules_for(slot).longest[slot.kind] for slot in goal.slots)
    grown = sum(max(size, goal.melds.largest_grown(kind)) for kind, size, _ in goal.slots)
    smallest, largest = referee.largest_hand(buys=0), _largest_hand(tables, referee)
    hands = range(smallest, largest + 1, 1 + referee.buying.penalty_cards)
    if referee.last_card.all_at_once:
        possible = any(goal.cards <= hand <= longest for hand in hands)
    else:
        own = grown if goal.exact else max(longest, grown)
        on_others = (tables[-1] - 1) * (grown - goal.cards)
        discard = 0 if referee.last_card.must_be_melded else 1
        possible = referee.turn.has_new_melds or any(
            referee.cards_to_hold(goal) <= hand <= own + on_others + discard for hand in hands
        )
    if not possible:
        keys = ("melds.full_at", "lay_down.exact_size", "play.new_melds", *_MELDS, *_HAND, *_PACK)
        allowed = (
            "one whose melds can take a whole hand, or nobody could go out: see melds.full_at, "
            "melds.distinct_suits, play.new_melds and ending.last_card"
        )
        yield allowed, keys
