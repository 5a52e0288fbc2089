"""The game once more, as counts: how many cards lie where, but not which.

It follows one seat, which may be any, and lumps the other hands together. Rules that only forbid a
move are left out, so the counts allow all that the game does, and more. `spec/theorems.py` says
what is proved of them. The tests run this one text on numbers, and the prover on z3's terms.
"""

from dataclasses import dataclass
from typing import NamedTuple

DRAW, BUY, PLAY, SHANGHAI, ROUND_OVER, GAME_OVER = range(6)
PER_ROUND, PER_GAME, CARRIED = range(3)


class Rules(NamedTuple):
    """The options as they stand in one round."""

    players: int
    rounds: int
    pack: int
    dealt: int
    turn_limit: int
    reshuffle_limit: int  # below 0 if there is none
    per: int
    unlimited: bool
    buy_limit: int  # 0 if unlimited
    buys_allowed: int  # the limit, or under CARRIED the sum of the limits so far
    penalty: int
    after_draw: bool
    uncovered: bool
    free_discard: bool
    must_meld_last: bool


@dataclass(slots=True)
class Counts:
    place: int  # our seat, counted leftwards from the one whose turn it is
    hand: int  # ours
    others: int  # the other hands together
    buys_left: int
    bought: int  # by us, against `buys_allowed`
    round: int
    phase: int
    turns: int
    asked: int  # the seat to act, counted as `place` is; 0 once the round is over
    stock: int
    discards: int
    table: int
    wilds: int  # cards on the table that stand for another
    reshuffles: int
    offer: bool
    out: bool  # whether the seat whose turn it is went out


class Unseen(NamedTuple):
    """What the faces of the cards and the other seats decide. The proofs allow any values."""

    turn_is_asked: bool = False  # whether the seat whose turn it is gets asked to buy
    asked: int = 0  # which other seat is asked next, or 0 for none
    melded: int = 0  # cards that the table gains
    wilds: int = 0  # wild cards that it gains
    place: int = 0  # ours, after a deal
    live: bool = False  # whether the top discard may be offered
    out: bool = False  # whether another seat has played its last card
    hopeless: bool = False  # whether the round is stuck, or void


class Impossible(Exception):
    """The counts have no such step."""


def need(condition):
    if not condition:
        raise Impossible


def must_buy(c, r):
    """Whether even the seat whose turn it is gets the discard only by a buy."""
    return not r.free_discard and c.turns > 0


# Each step changes the counts `c`, under the rules `r`, as the unseen `u` decides.


def draw_discard(c, r, u):
    need(c.phase == DRAW and c.offer and not must_buy(c, r))
    take_discard(c)
    if u.asked != 0:
        need(r.after_draw and r.uncovered and c.discards > 0)
        c.offer = True
        ask(c, r, u, BUY)
    else:
        begin_play(c)


def draw_stock(c, r, u):
    need(c.phase == DRAW)
    if r.after_draw and draw(c, r, 0, 1) == 0:
        end_round(c, r)
    elif u.turn_is_asked:
        need(c.offer and must_buy(c, r))
        c.phase = BUY
    elif not ask(c, r, u, BUY):
        resume_turn(c, r)


def buy(c, r, u):
    need(c.phase == BUY)
    if c.place == c.asked and not r.unlimited:
        need(c.buys_left > 0)
        c.buys_left, c.bought = c.buys_left - 1, c.bought + 1
    take_discard(c)
    draw(c, r, c.asked, r.penalty)
    if u.live:
        need(r.uncovered and not r.after_draw and c.discards > 0)
        c.phase, c.asked, c.offer = DRAW, 0, True
    else:
        resume_turn(c, r)


def decline_to_buy(c, r, u):
    need(c.phase == BUY)
    if not ask(c, r, u, BUY):
        resume_turn(c, r)


def meld(c, r, u):
    """A lay-down, a new meld or a lay-off."""
    need(c.phase == PLAY and u.melded >= 1 and 0 <= u.wilds <= u.melded)
    c.table, c.wilds = c.table + u.melded, c.wilds + u.wilds
    shed(c, r, u, u.melded)


def swap_and_keep(c, r, u):
    """The card given stands for itself, even if it was won as a wild card in this turn."""
    need(c.phase == PLAY and c.wilds > 0)
    c.wilds -= 1


def swap_and_lay(c, r, u):
    """The wild card is relaid, or slides. Unless it is a joker, it may land as a natural card."""
    need(c.phase == PLAY and c.wilds > 0 and -1 <= u.wilds <= 0)
    c.table, c.wilds = c.table + 1, c.wilds + u.wilds
    shed(c, r, u, 1)


def discard(c, r, u):
    need(c.phase == PLAY and not (c.place == 0 and c.hand == 1 and r.must_meld_last))
    c.discards, c.offer = c.discards + 1, u.live
    shed(c, r, u, 1)
    if not c.out and not ask(c, r, u, SHANGHAI):
        end_turn(c, r, u)


def keep_last_card(c, r, u):
    need(c.phase == PLAY and r.must_meld_last and (c.place != 0 or c.hand == 1))
    end_turn(c, r, u)


def call(c, r, u):
    need(c.phase == SHANGHAI and (c.place != c.asked or c.hand >= 2) and 0 <= u.wilds <= 1)
    c.discards, c.table, c.wilds, c.offer = c.discards - 1, c.table + 1, c.wilds + u.wilds, False
    give(c, c.asked, -1)
    give(c, 0, 1)
    end_turn(c, r, u)


def decline_to_call(c, r, u):
    need(c.phase == SHANGHAI)
    if not ask(c, r, u, SHANGHAI):
        end_turn(c, r, u)


def deal(c, r, u):
    """Here `r` is the new round's."""
    need(c.phase == ROUND_OVER)
    c.round += 1
    if r.per == PER_ROUND:
        c.buys_left, c.bought = r.buy_limit, 0
    elif r.per == CARRIED:
        c.buys_left += r.buy_limit
    begin_round(c, r, u)


STEPS = (
    *(draw_discard, draw_stock, buy, decline_to_buy, meld, swap_and_keep, swap_and_lay),
    *(discard, keep_last_card, call, decline_to_call, deal),
)


def begin_game(c, r, u):
    """At any round, with any of the allowed buys left."""
    need(1 <= c.round <= r.rounds and 0 <= c.buys_left <= r.buys_allowed)
    c.bought = r.buys_allowed - c.buys_left
    begin_round(c, r, u)


def begin_round(c, r, u):
    need(0 <= u.place < r.players)
    c.place, c.hand, c.others = u.place, r.dealt, r.dealt * (r.players - 1)
    c.stock, c.discards = r.pack - r.dealt * r.players - 1, 1
    c.table = c.wilds = c.turns = c.reshuffles = c.asked = 0
    c.phase, c.offer, c.out = DRAW, True, False
    if u.hopeless:
        end_round(c, r)


def give(c, seat, cards):
    if seat == c.place:
        c.hand += cards
    else:
        c.others += cards
        need(c.others >= 0)


def take_discard(c):
    c.discards -= 1
    give(c, c.asked, 1)


def draw(c, r, seat, cards):
    """Give a seat as many of those cards as the stock has, with a reshuffle, and say how many."""
    if c.stock < cards and c.discards >= 2 and c.reshuffles != r.reshuffle_limit:
        c.stock, c.discards, c.reshuffles = c.stock + c.discards - 1, 1, c.reshuffles + 1
    cards = min(cards, c.stock)
    c.stock -= cards
    give(c, seat, cards)
    return cards


def shed(c, r, u, cards):
    give(c, 0, -cards)
    need(c.hand >= 0)
    if c.hand == 0 if c.place == 0 else u.out:
        c.turns, c.out = c.turns + 1, True
        end_round(c, r)


def ask(c, r, u, phase):
    """Ask a seat further left about the card on offer, and say whether there was one to ask."""
    if u.asked == 0:
        return False
    need(c.offer and c.asked < u.asked < r.players)
    c.phase, c.asked = phase, u.asked
    return True


def resume_turn(c, r):
    if r.after_draw or draw(c, r, 0, 1) == 1:
        begin_play(c)
    else:
        end_round(c, r)


def begin_play(c):
    c.phase, c.asked, c.offer = PLAY, 0, False


def end_turn(c, r, u):
    c.turns += 1
    if c.turns == r.turn_limit or u.hopeless:
        end_round(c, r)
    else:
        c.phase, c.asked = DRAW, 0
        c.place = r.players - 1 if c.place == 0 else c.place - 1


def end_round(c, r):
    c.phase, c.asked, c.offer = GAME_OVER if c.round == r.rounds else ROUND_OVER, 0, False
