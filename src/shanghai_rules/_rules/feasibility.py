"""Finding rules that read well but can't be played."""

from collections.abc import Iterator, Sequence

from .conflicts import Finding, conflicts, short_tables
from .options import Dealing, Values, group_of
from .pack import largest_grown_set, largest_set, pack_for
from .problems import Problem
from .referee import Referee, referees_for
from .twos import most_in_a_run

# What a round's contract would have to be, and the keys that make it so.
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
    "melds.natural_twos",
    "melds.limits_on_lay_offs",
)
_HAND = (
    "deal.cards",
    "buying.limit",
    "buying.per",
    "buying.penalty",
    "buying.own_discard",
    "ending.last_card",
)


def infeasible(values: Values) -> Iterator[Finding]:
    deal: Dealing = group_of(values, "deal")
    if deal.min_players > deal.max_players:
        allowed = f"no more than deal.max_players, {deal.max_players}"
        yield Problem("deal.min_players", str(deal.min_players), allowed), _PACK
        return
    # With either of these, there is no saying what the pack or the melds are.
    if findings := [*short_tables(values), *conflicts(values)]:
        yield from findings
        return
    referees = referees_for(values)
    yield from _small_pack(deal, referees)
    if any(each.penalty_cards == 0 and each.buy_limit is None for each in referees):
        allowed = "at least 1 where buys are unlimited, or buying would cost nothing"
        yield Problem("buying.penalty", "0", allowed), _HAND
    for referee in referees:
        found = f'"{referee.contract}" in round {referee.round}'
        reasons = [*_forbidden(deal, referee), *_out_of_reach(deal, referee)]
        for allowed, keys in reasons or _no_way_out(deal, referee):
            yield Problem("contracts", found, allowed), ("contracts", *keys)


def _small_pack(deal: Dealing, referees: Sequence[Referee]) -> Iterator[Finding]:
    dealt = max(each.cards_dealt for each in referees)
    for players in range(deal.max_players, deal.min_players - 1, -1):
        # One card more starts the discard pile, and there must be a stock.
        size, needed = len(pack_for(deal, players)), players * dealt + 2
        if size < needed:
            found = f"a pack of {size} cards"
            allowed = f"{needed} or more, to deal {dealt} to each of {players} players"
            yield Problem("deal.decks", found, allowed), (*_PACK, "deal.cards")
            return


def _forbidden(deal: Dealing, referee: Referee) -> Iterator[Reason]:
    melds, contract = referee.melds, referee.contract
    for kind, sizes, least, most in (
        ("set", contract.sets, melds.min_set, largest_set(deal, melds)),
        ("run", contract.runs, melds.min_run, most_in_a_run(melds)),
    ):
        if sizes and sizes[0] < least:
            yield f"no {kind} under melds.min_{kind}, {least}", (f"melds.min_{kind}",)
        if sizes and sizes[-1] > most:
            yield f"no {kind} over {most} cards, the longest there can be", _MELDS + _PACK


def _out_of_reach(deal: Dealing, referee: Referee) -> Iterator[Reason]:
    needed, most = referee.cards_to_hold, _largest_hand(deal, referee)
    if needed > most:
        what = f"{needed} cards" + (" with the discard" if referee.must_discard_last else "")
        how = "every buy" if most > referee.largest_hand(buys=0) else "no buy to be had"
        allowed = f"one that a hand can hold: it takes {what}, and with {how} a hand has {most}"
        yield allowed, _HAND + _PACK


def _largest_hand(deal: Dealing, referee: Referee) -> int:
    # The other players keep the cards that they were dealt.
    spare = max(
        len(pack_for(deal, players)) - (players - 1) * referee.cards_dealt
        for players in range(deal.min_players, deal.max_players + 1)
    )
    buys = referee.most_buys if referee.anyone_can_buy(deal.max_players) else 0
    most = referee.largest_hand(spare if buys is None else buys)
    return max(min(most, spare), referee.largest_hand(buys=0))


def _no_way_out(deal: Dealing, referee: Referee) -> Iterator[Reason]:
    """Could the melds on the table take a whole hand, if every card fell just right?"""
    melds, contract = referee.melds, referee.contract
    run, set = most_in_a_run(melds), largest_set(deal, melds)
    sizes = [(size, set, largest_grown_set(deal, melds)) for size in contract.sets]
    sizes += [(size, run, run) for size in contract.runs]
    longest = sum(laid for _, laid, _ in sizes)
    grown = sum(max(size, min(most, melds.full_at or most)) for size, _, most in sizes)
    smallest, largest = referee.largest_hand(buys=0), _largest_hand(deal, referee)
    hands = range(smallest, largest + 1, 1 + referee.penalty_cards)
    if referee.all_at_once:
        possible = any(contract.cards <= hand <= longest for hand in hands)
    else:
        own = grown if referee.exact_size else max(longest, grown)
        on_others = (deal.max_players - 1) * (grown - contract.cards)
        discard = 0 if referee.must_meld_last else 1
        possible = referee.allows_new_melds or any(
            referee.cards_to_hold <= hand <= own + on_others + discard for hand in hands
        )
    if not possible:
        keys = ("melds.full_at", "lay_down.exact_size", "play.new_melds", *_MELDS, *_HAND, *_PACK)
        allowed = (
            "one whose melds can take a whole hand, or nobody could go out: see melds.full_at, "
            "melds.distinct_suits, play.new_melds and ending.last_card"
        )
        yield allowed, keys
