"""Rules, and cards that are melds or nearly so."""

import contextlib
from collections import Counter

import shanghai_rules as sh

from .writing import Fixed

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
SUITS = "CDHS"
KINDS = ["set", "run"]
VARIANTS = [sh.TEN_ROUND, sh.MAY_I, sh.FAMILY]

CONTRACTS = [
    *("2 sets", "1 set, 1 run", "2 runs", "3 sets", "2 sets, 1 run", "1 set, 2 runs", "3 runs"),
    *("1 set", "1 run of 7", "1 set of 3, 1 set of 4", "1 run of 4, 1 run of 5", "2 sets of 5"),
    *("2 runs of 3", "2 runs of 7", "4 runs", "2 sets, 2 runs", "1 set of 8", "1 run of 12"),
    *("2 runs", "3 runs", "3 runs of 3", "5 runs of 3", "6 sets", "3 sets, 3 runs of 3"),
    *("1 pure set, 1 set", "1 pure set of 4, 1 set", "1 pure run, 1 run of 5", "2 pure runs"),
    *("1 pure set, 1 set of 4, 1 pure run", "2 sets or 1 run of 7", "2 pure sets or 1 set, 1 run"),
    *("1 pure run or 1 run of 5 or 1 set of 5", "2 runs or 2 sets or 1 set, 1 pure run or 3 sets"),
]
WILD_LIMITS = ["none", "one", "minority", "half", "two-naturals", "one-natural", "any"]
WILD_CARDS = [
    *(["AH", "AD"], ["AC", "AD", "AH", "AS"], ["3C", "3D", "3H", "3S"], ["2C", "2D", "2H", "2S"]),
    *(["2H", "2S"], ["JH", "JS", "KD"], ["AH", "3H", "4H", "5H", "QH", "KH"], ["7C", "7D", "7H"]),
    ["AC", "AD", "AH", "AS", "KC", "KD", "KH", "KS"],
]
BOTH = [False, True]
OPTIONS = {
    "words.set": ["set", "book", "echo", "{0}"],
    "words.run": ["run", "escalera"],
    "words.round": ["round", "hand"],
    "deal.max_players": [3, 5, 6, 10],
    "deal.decks": [1, 2, 2, 3, 4, "auto", {3: 1, 6: 2, 12: 3}],
    "deal.jokers_per_deck": [0, 1, 2, 2, 4],
    "deal.jokers": ["per-deck", "per-deck", "per-deck", 0, 1, 5, {4: 1, 12: 6}],
    "deal.cards": [11, 16, 20],
    "deal.perfect_cut_bonus": [0, 30],
    "melds.min_set": [3] * 7 + [4],
    "melds.min_run": [3, 3, 4, 4, 5],
    "melds.max_run": ["unlimited"] * 9 + [4, 5, 7, 13],
    "melds.ace": ["high", "low", "either", "around"],
    "melds.wild_limit": [*WILD_LIMITS, "one-natural", "any"],
    "melds.wild_gap": [0, 0, 0, 0, 0, 1, 1, 2, 4, 12],
    "melds.wild_cards": [[]] * len(WILD_CARDS) + WILD_CARDS,
    "melds.wild_twos": BOTH,
    "melds.natural_twos": ["in-place", "in-place", "in-sets", "never"],
    "melds.distinct_suits": [False, False, True],
    "melds.full_at": ["unlimited", "unlimited", 4, 7],
    "melds.limits_on_lay_offs": BOTH,
    "lay_down.exact_size": BOTH,
    "lay_down.same_rank_sets": BOTH,
    "lay_down.consecutive_runs": BOTH,
    "lay_down.run_gap": [0, 0, 0, 0, 0, 1, 2, 4, 13],
    "play.shanghai_calls": BOTH,
    "play.discard_wilds": BOTH,
    "buying.free_discard": BOTH,
    "scoring.values": [
        *({}, {}, {"2": 20, "3-6": 1, "joker": 0}, {"AH": 1}, {"AH": 1, "AD": 70, "QS": 0}),
        {"AC": 3, "AD": 3, "AH": 3, "AS": 3},
    ],
    "scoring.one_turn_bonus": [0, 25],
    "scoring.one_turn_clean_bonus": ["none", 0, 60],
}
MELDED_SCORING = {"scoring.low_ace": [0, 5, 40], "scoring.down_players_subtract": BOTH}


def some_rules(rng):
    """A variant, or more often one with all of its options drawn."""
    base = rng.choice(VARIANTS)
    if rng.random() < 0.1:
        return base
    options = OPTIONS | (MELDED_SCORING if base.scoring.method == "melded" else {})
    while True:
        changes = {key: rng.choice(values) for key, values in options.items()}
        changes["contracts"] = rng.sample(CONTRACTS, 3)
        changes["ending.last_card"] = rng.choices(["discard", "meld", "all-at-once"], k=3)
        changes["buying.limit"] = 3
        if rng.random() < 0.3:
            changes["melds.wild_limit"] = {kind: rng.choice(WILD_LIMITS) for kind in KINDS}
        if not changes["melds.wild_twos"] and not changes["melds.wild_cards"]:
            changes["melds.natural_twos"] = "in-place"
        elif changes["melds.wild_twos"] and changes["melds.natural_twos"] == "never":
            changes["melds.ace"] = "high"
        with contextlib.suppress(sh.RulesError):
            return base.replace(changes)


def wild_faces(rules):
    """The cards other than the joker that can be wild."""
    twos = ["2" + suit for suit in SUITS] * rules.melds.wild_twos
    return sorted({*twos, *map(str, rules.melds.wild_cards)})


def some_slots(rules, round, rng):
    """The kinds and sizes of one choice of a round's contract, and the keywords that name it."""
    choices = rules.round(round).contract.choices
    at = rng.randrange(len(choices))
    slots = [("set", size) for size in choices[at].sets]
    slots += [("run", size) for size in choices[at].runs]
    return slots, {"choice": at} if len(choices) > 1 or rng.random() < 0.1 else {}


class Corner:
    """A few suits and neighbouring ranks, so that groups compete for cards and for places."""

    def __init__(self, rules, rng):
        self.rng = rng
        self.suits = rng.sample(SUITS, rng.choice([1, 1, 2, 4]))
        self.low, self.span = rng.choice([0, 10, rng.randrange(13)]), rng.choice([1, 3, 6, 13])
        self.wilds = ["JK"]
        if faces := wild_faces(rules):
            near = rng.choice(faces)
            self.wilds += ["JK", near, rng.choice(faces)]
            if rng.random() < 0.6:  # so that the card may lie in its own place
                self.suits = [near[-1], *(suit for suit in self.suits[1:] if suit != near[-1])]
                self.low = RANKS.index(near[:-1]) - rng.randrange(4)
        self.firsts = {}  # of the latest meld of each kind
        # Too many copies is refused before anything else is asked, so it must be rare.
        self.pack = Counter(
            map(str, rules.pack(rules.deal.max_players) * rng.choice([1] * 9 + [9]))
        )

    def take(self, card, instead):
        """The card, unless the pack has run out of it."""
        taken = card if self.pack[card] > 0 else instead
        self.pack[taken] -= 1
        return taken

    def rank(self):
        return self.low + self.rng.randrange(self.span)

    def card(self):
        if self.rng.random() < 0.25:
            return self.rng.choice(self.wilds)
        return RANKS[self.rank() % 13] + self.rng.choice(self.suits)

    def meld(self, kind, size):
        """The cards of a meld, some of them wild. The rules may not allow it."""
        rng, low, suit = self.rng, self.rank(), self.rng.choice(self.suits)
        wild = rng.choices(range(size), k=rng.choice([0, 0, 1, 1, 1, 2, 3, 4]))
        if size == 14 and rng.random() < 0.7:  # from ace to ace, of which one may be wild
            low, wild = 0, [*wild[1:], *rng.choice([[], [0], [13]])]
        if kind == "set":
            suits = rng.sample(SUITS * max(rng.choice([1, 2]), (size + 3) // 4), size)
            cards = [RANKS[low % 13] + suit for suit in suits]
        else:
            cards = [RANKS[(low + step) % 13] + suit for step in range(size)]
            self.low += size * rng.randint(0, 1)  # so that the next run may follow on
        cards = [
            self.take(rng.choice(self.wilds), card) if at in wild else self.take(card, "JK")
            for at, card in enumerate(cards)
        ]
        self.firsts[kind] = RANKS[low % 13] + suit * (kind == "run")
        return cards

    def near_meld(self, kind, size, slips):
        """A meld's cards after some slips: a card changed, added or dropped, or a shuffle."""
        rng, cards = self.rng, self.meld(kind, size)
        for slip in rng.choices(["change", "add", "drop", "shuffle"], k=slips):
            if slip == "shuffle":
                rng.shuffle(cards)
            if slip in ("change", "drop") and cards:
                del cards[rng.randrange(len(cards))]
            if slip in ("change", "add"):
                cards.insert(rng.randint(0, len(cards)), self.card())
        return cards

    def part(self, cards):
        return self.rng.sample(cards, self.rng.randint(0, len(cards)))

    def fixed(self, cards, kind):
        """The cards as a fixed reading, which may state a first: the one meant, or another."""
        other = RANKS[self.rank() % 13] + self.rng.choice(self.suits) * (kind == "run")
        meant = self.firsts.get(kind, other)
        return Fixed(kind, cards, self.rng.choice([None, None, None, meant, meant, other]))

    def written(self, cards, kind):
        """The cards as a list, as text, or as a fixed reading."""
        return self.rng.choice([cards, " ".join(cards), self.fixed(cards, kind)])
