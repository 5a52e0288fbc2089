"""Cards and the pack."""

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
SUITS = ["C", "D", "H", "S"]
JOKER = "JK"
DECK = [rank + suit for suit in SUITS for rank in RANKS]


def rank_of(card):
    return "joker" if card == JOKER else card[:-1]


def suit_of(card):
    return None if card == JOKER else card[-1]


# rule: pack.notation
def card_order(card):
    if card == JOKER:
        return (len(SUITS), 0)
    return (SUITS.index(suit_of(card)), RANKS.index(rank_of(card)))


def sort_cards(cards):
    return sorted(cards, key=card_order)


def sorted_place(cards, card):
    """Where a card goes among sorted cards: after any copies of itself."""
    return sum(card_order(other) <= card_order(card) for other in cards)


def holds(hand, cards):
    return all(cards.count(card) <= hand.count(card) for card in cards)


def without(hand, cards):
    rest = list(hand)
    for card in cards:
        rest.remove(card)
    return rest


# rule: pack.players
def can_seat(rules, players):
    return rules["deal"]["min_players"] <= players <= rules["deal"]["max_players"]


# rule: pack.players
def left_of(seat, players):
    return (seat + 1) % players


# rule: pack.cards
def copies_in_pack(rules, players, card):
    decks = rules["deal"]["decks"]
    if decks == "auto":
        decks = 2 if players <= 5 else 3 if players <= 8 else 4
    return decks * rules["deal"]["jokers_per_deck"] if card == JOKER else decks


def pack(rules, players):
    return [card for card in [*DECK, JOKER] for _ in range(copies_in_pack(rules, players, card))]
