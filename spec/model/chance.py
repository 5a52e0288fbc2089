"""Everything that comes from the seed."""

from hashlib import sha256
from itertools import count

from .cards import RANKS, pack, rank_of


# rule: chance.stream
def stream(seed, purpose, round, index):
    for block in count():
        digest = sha256(f"{purpose}/{round}/{index}/{block}/{seed}".encode()).digest()
        for start in range(0, 32, 4):
            yield int.from_bytes(digest[start : start + 4], "big")


# rule: chance.stream
def below(words, n):
    return next(word % n for word in words if word < 2**32 - 2**32 % n)


def numbers(seed, purpose, round, index, bounds):
    words = stream(seed, purpose, round, index)
    return [below(words, n) for n in bounds]


# rule: chance.shuffle
def shuffled(cards, words):
    cards = list(cards)
    for i in range(len(cards) - 1, 0, -1):
        j = below(words, i + 1)
        cards[i], cards[j] = cards[j], cards[i]
    return cards


# rule: chance.shuffle
def shuffled_pack(state):
    words = stream(state["seed"], "deal", state["round"], 0)
    return shuffled(pack(state["rules"], state["players"]), words)


# rule: chance.dealer
def draw_for_dealer(rules, players, seed):
    seats = list(range(players))
    for draw in count():
        cards = shuffled(pack(rules, players), stream(seed, "dealer", 1, draw))
        height = {seat: [*RANKS, "joker"].index(rank_of(cards.pop())) for seat in seats}
        seats = [seat for seat in seats if height[seat] == max(height.values())]
        if len(seats) == 1:
            break
    return seats[0]


# rule: chance.cut
def cut_is_perfect(state):
    if not state["rules"]["deal"]["perfect_cut_bonus"]:
        return False
    return below(stream(state["seed"], "cut", state["round"], 0), 11) == 5


# rule: chance.reshuffle
def reshuffled_stock(state):
    words = stream(state["seed"], "reshuffle", state["round"], state["reshuffles"])
    return shuffled(state["discards"][:-1], words)


# rule: chance.call
def card_taken_from(state, caller):
    hand = state["hands"][caller]
    words = stream(state["seed"], "call", state["round"], state["turns_played"])
    return hand[below(words, len(hand))]
