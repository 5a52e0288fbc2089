"""What z3 proves of `spec/counts.py`, and what it assumes of the rules.

Each invariant holds when a game begins, and each step keeps it, given that all held before. Our
seat may be any, so what holds of its hand and its buys holds of everyone's.
"""

from . import counts
from .counts import BUY, CARRIED, DRAW, GAME_OVER, PER_GAME, PER_ROUND, PLAY, ROUND_OVER, SHANGHAI


def playable(r):
    """All that is assumed of a round's rules. No number has an upper bound."""
    return (
        r.players >= 2
        and r.dealt >= 1
        and r.pack >= r.dealt * r.players + 2
        and r.turn_limit >= 1
        and r.penalty >= 0
        and PER_ROUND <= r.per <= CARRIED
        and 0 <= r.buy_limit <= r.buys_allowed
        and (r.per == CARRIED or r.buys_allowed == r.buy_limit)
    )


def follows(r, last):
    """All that is assumed of a round's rules, given the last round's."""
    return (
        (r.rounds, r.pack, r.per) == (last.rounds, last.pack, last.per)
        and (r.per != PER_GAME or r.buy_limit == last.buy_limit)
        and (r.per != CARRIED or r.buys_allowed == last.buys_allowed + r.buy_limit)
    )


def no_card_is_made_or_lost(c, r):
    places = (c.hand, c.others, c.stock, c.discards, c.table)
    return sum(places) == r.pack and all(cards >= 0 for cards in places)


def buys_are_within_the_limit(c, r):
    return 0 <= c.bought <= r.buys_allowed and c.buys_left == r.buys_allowed - c.bought


def a_hand_is_empty_just_when_its_player_is_out(c, r):
    return (c.hand == 0) == (c.out and c.place == 0) and (not c.out or c.phase >= ROUND_OVER)


def turns_are_within_the_limit(c, r):
    return 0 <= c.turns <= r.turn_limit and (c.turns < r.turn_limit or c.phase >= ROUND_OVER)


def the_game_ends_with_its_last_round(c, r):
    is_last = c.round == r.rounds
    return 1 <= c.round <= r.rounds and (c.phase == GAME_OVER) == (
        is_last and c.phase >= ROUND_OVER
    )


def one_seat_is_to_act(c, r):
    seated = 0 <= c.place < r.players and 0 <= c.asked < r.players
    if c.phase == BUY:
        return seated and (c.asked > 0 or counts.must_buy(c, r))
    return seated and DRAW <= c.phase <= GAME_OVER and (c.asked > 0) == (c.phase == SHANGHAI)


def an_offer_is_of_a_discard(c, r):
    if c.offer:
        return c.discards > 0 and c.phase in (DRAW, BUY, SHANGHAI)
    return c.phase not in (BUY, SHANGHAI)


def wild_cards_are_on_the_table(c, r):
    return 0 <= c.wilds <= c.table


INVARIANTS = (
    no_card_is_made_or_lost,
    buys_are_within_the_limit,
    a_hand_is_empty_just_when_its_player_is_out,
    turns_are_within_the_limit,
    the_game_ends_with_its_last_round,
    one_seat_is_to_act,
    an_offer_is_of_a_discard,
    wild_cards_are_on_the_table,
)


def way_on(c, r):
    """A step that is open to our seat whenever it is to act, whatever cards it holds.

    A discard is of a card that can't be wild, or of any card if the hand has no such card.
    """
    if c.phase == DRAW:
        return counts.draw_stock
    if c.phase == BUY:
        return counts.decline_to_buy
    if c.phase == SHANGHAI:
        return counts.decline_to_call
    if c.phase == PLAY:
        return counts.keep_last_card if r.must_meld_last and c.hand == 1 else counts.discard
    return counts.deal


def measure(c, r):
    """Numbers that are never below 0, and that each step lowers in dictionary order.

    No such list can fall for ever, so every game ends. Buying stops even without a limit, since
    each buy leaves the piles smaller. Swapping stops, since each swap takes a card from the hand
    or a wild card from the table.
    """
    rounds, turns = r.rounds - c.round, r.turn_limit - c.turns
    if c.phase == DRAW:
        return rounds, turns, 3, c.stock + c.discards, r.players + 1
    if c.phase == BUY:
        return rounds, turns, 3, c.stock + c.discards, r.players - c.asked
    if c.phase == PLAY:
        return rounds, turns, 2, c.hand + c.others, c.wilds
    if c.phase == SHANGHAI:
        return rounds, turns, 1, 0, r.players - c.asked
    return rounds, 0, 0, 0, 0


def every_game_ends(c, r, last_c, last_r):
    """It holds of each step, from `last_c` to `c`."""
    now = measure(c, r)
    return all(part >= 0 for part in now) and now < measure(last_c, last_r)
