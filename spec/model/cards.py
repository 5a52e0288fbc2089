"""The pack, and the chance that shuffles it."""

from hashlib import sha256
from itertools import count

from .options import for_players, optional

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
SUITS = ["C", "D", "H", "S"]
JOKER = "JK"
FACES = [rank + suit for suit in SUITS for rank in RANKS] + [JOKER]
ORDER = {card: place for place, card in enumerate(FACES)}


def rank_of(card):
    return "joker" if card == JOKER else card[:-1]


# rule: pack.notation
def sort_cards(cards):
    return sorted(cards, key=ORDER.get)


# rule: progress.locate
def sort_by_rank(cards):
    return sorted(sort_cards(cards), key=lambda card: [*RANKS, "joker"].index(rank_of(card)))


# rule: progress.locate
def locate(cards, among):
    given = []
    for card in cards:
        given.append(min(at for at, held in enumerate(among) if held == card and at not in given))
    return given


def holds(hand, cards):
    return set(cards) <= set(hand) and all(cards.count(card) <= hand.count(card) for card in cards)


def without(hand, cards):
    rest = list(hand)
    for card in cards:
        rest.remove(card)
    return rest


def selections(counts, size):
    """Each way to take that many cards, from pairs of a card and its copies."""
    if size == 0:
        yield []
    elif size <= sum(copies for _, copies in counts):
        (card, copies), *rest = counts
        for taken in range(min(copies, size), -1, -1):
            yield from ([card] * taken + more for more in selections(rest, size - taken))


# rule: pack.cards
def copies_in_pack(rules, players, card):
    decks = for_players(rules["deal"]["decks"], players)
    if decks == "auto":
        decks = 2 if players <= 5 else 3 if players <= 8 else 4
    if card != JOKER:
        return decks
    jokers = for_players(optional(rules, "deal.jokers"), players)
    return decks * rules["deal"]["jokers_per_deck"] if jokers == "per-deck" else jokers


def pack(rules, players):
    return [card for card in FACES for _ in range(copies_in_pack(rules, players, card))]


# rule: chance.stream
def stream(seed, purpose, round, index):
    for block in count():
        digest = sha256(f"{purpose}/{round}/{index}/{block}/{seed}".encode()).digest()
        for start in range(0, 32, 4):
            yield int.from_bytes(digest[start : start + 4], "big")


# rule: chance.stream
def numbers(seed, purpose, round, index, bounds):
    """A number below each of the bounds in turn, from one stream."""
    words = stream(seed, purpose, round, index)
    return [next(word % n for word in words if word < 2**32 - 2**32 % n) for n in bounds]


# rule: chance.shuffle
def shuffled(cards, seed, purpose, round, index):
    cards = list(cards)
    places = range(len(cards) - 1, 0, -1)
    draws = numbers(seed, purpose, round, index, [i + 1 for i in places])
    for i, j in zip(places, draws, strict=True):
        cards[i], cards[j] = cards[j], cards[i]
    return cards
