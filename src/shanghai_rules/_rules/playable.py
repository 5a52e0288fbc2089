"""Finding rules that read well but can't be played."""

from collections.abc import Iterator

from .._base.errors import ShanghaiError
from .problems import Problem
from .rules import RoundRules, Rules, copies, decks_for
from .sizes import longest_run, most_held, most_wilds

# A problem, and the keys whose values it rests on.
Finding = tuple[Problem, tuple[str, ...]]

_PACK = ("deal.decks", "deal.jokers_per_deck", "deal.min_players", "deal.max_players")
_MELDS = ("contracts", "melds.ace", "melds.distinct_suits", "melds.wild_limit", "melds.wild_twos")
_HAND = ("deal.cards", "buying.limit", "buying.penalty", "buying.own_discard", "ending.last_card")


def unplayable(rules: Rules) -> Iterator[Finding]:
    deal = rules.deal
    if deal.min_players > deal.max_players:
        allowed = f"no more than deal.max_players, {deal.max_players}"
        yield Problem("deal.min_players", str(deal.min_players), allowed), _PACK
        return
    yield from _small_pack(rules)
    if rules.buying.penalty == 0 and any(each.buy_limit is None for each in rules._rounds):
        allowed = "at least 1 where buys are unlimited, or buying would cost nothing"
        yield Problem("buying.penalty", "0", allowed), _HAND
    for number, round in enumerate(rules._rounds, 1):
        found = f'"{round.contract}" in round {number}'
        reasons = [*_forbidden(rules, round), *_out_of_reach(rules, round)]
        for allowed, keys in reasons or _no_way_out(rules, round):
            yield Problem("contracts", found, allowed), ("contracts", *keys)


def cards_to_hold(round: RoundRules) -> int:
    return round.contract.cards + (round.last_card == "discard")


def seat_players(rules: Rules, players: int) -> int:
    """Check the size of a table."""
    rules.pack(players)
    if not _can_buy(rules, players):
        for number, round in enumerate(rules._rounds, 1):
            if cards_to_hold(round) > round.cards + 1:
                raise ShanghaiError(
                    f"{rules.name} can't be played by 2: round {number} needs a buy, and the only "
                    "player who could buy is the discarder. Set buying.own_discard = true."
                )
    return int(players)


def _can_buy(rules: Rules, players: int) -> bool:
    return players > 2 or rules.buying.own_discard


def _small_pack(rules: Rules) -> Iterator[Finding]:
    dealt = max(round.cards for round in rules._rounds)
    for players in range(rules.deal.max_players, rules.deal.min_players - 1, -1):
        # One card more starts the discard pile, and there must be a stock.
        size, needed = len(rules.pack(players)), players * dealt + 2
        if size < needed:
            found = f"a pack of {size} cards"
            allowed = f"{needed} or more, to deal {dealt} to each of {players} players"
            yield Problem("deal.decks", found, allowed), (*_PACK, "deal.cards")
            return


def largest_set(rules: Rules) -> int:
    if rules.melds.distinct_suits:
        return 4
    decks, jokers = copies(rules)[0], copies(rules)[-1]
    naturals, wilds = 4 * decks, jokers + 4 * decks * rules.melds.wild_twos
    return max(
        naturals + n
        for n in range(wilds + 1)
        if n <= most_wilds(rules.melds.wild_limit, naturals + n)
    )


def _forbidden(rules: Rules, round: RoundRules) -> Iterator[tuple[str, tuple[str, ...]]]:
    melds, contract = rules.melds, round.contract
    for kind, sizes, least, most in (
        ("set", contract.sets, melds.min_set, largest_set(rules)),
        ("run", contract.runs, melds.min_run, longest_run(melds.ace)),
    ):
        if sizes and sizes[0] < least:
            yield f"no {kind} under melds.min_{kind}, {least}", (f"melds.min_{kind}",)
        if sizes and sizes[-1] > most:
            yield f"no {kind} over {most} cards, the longest there can be", _MELDS + _PACK


def _out_of_reach(rules: Rules, round: RoundRules) -> Iterator[tuple[str, tuple[str, ...]]]:
    needed, most = cards_to_hold(round), _largest_hand(rules, round)
    if needed > most:
        what = f"{needed} cards" + (" with the discard" if round.last_card == "discard" else "")
        how = "every buy" if most > round.cards + 1 else "no buy to be had"
        yield (
            f"one that a hand can hold: it takes {what}, and with {how} a hand has {most}",
            (_HAND + _PACK),
        )


def _largest_hand(rules: Rules, round: RoundRules) -> int:
    deal = rules.deal
    # The other players keep the cards that they were dealt.
    spare = max(
        decks_for(rules, players) * (52 + deal.jokers_per_deck) - (players - 1) * round.cards
        for players in range(deal.min_players, deal.max_players + 1)
    )
    buys = round.buy_limit if _can_buy(rules, deal.max_players) else 0
    most = most_held(round.cards, spare if buys is None else buys, rules.buying.penalty)
    return max(min(most, spare), round.cards + 1)


def _no_way_out(rules: Rules, round: RoundRules) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Could the melds on the table take a whole hand, if every card fell just right?"""
    melds, contract = rules.melds, round.contract
    sizes = [(size, largest_set(rules)) for size in contract.sets]
    sizes += [(size, longest_run(melds.ace)) for size in contract.runs]
    longest = sum(most for _, most in sizes)
    grown = sum(max(size, min(most, melds.full_at or most)) for size, most in sizes)
    hands = range(round.cards + 1, _largest_hand(rules, round) + 1, 1 + rules.buying.penalty)
    if round.last_card == "all-at-once":
        possible = any(contract.cards <= hand <= longest for hand in hands)
    else:
        room = grown if rules.lay_down.exact_size else longest
        room += (rules.deal.max_players - 1) * (grown - contract.cards)
        room += round.last_card != "meld"
        possible = rules.play.new_melds or any(
            cards_to_hold(round) <= hand <= room for hand in hands
        )
    if not possible:
        keys = ("melds.full_at", "lay_down.exact_size", "play.new_melds", *_MELDS, *_HAND, *_PACK)
        allowed = (
            "one whose melds can take a whole hand, or nobody could go out: see melds.full_at, "
            "melds.distinct_suits, play.new_melds and ending.last_card"
        )
        yield allowed, keys
