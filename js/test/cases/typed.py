"""Cards as people type them: every notation, with slips."""

from functools import partial

import shanghai_rules as sh

from .drawing import RANKS

RANK_WORDS = [*RANKS * 3, "T", "0", "1", "11", "two", "deuce", "Six", "ten", "jack", "king", "ace"]
SUIT_WORDS = [*"CDHScdhs" * 2, *"♣♧♦♢♥♡❤♠♤", "♥\ufe0f", "club", "Hearts", "spades", "diamond"]
JOKERS = ["JK", "jk", "Jkr", "joker", "*", "🃏", "2 jokers", "one joker", "ten jokers", "jokers"]
GAPS = [
    *" " * 8,
    *",;+&-\n\t.",
    ", ",
    " and ",
    "",
    "–",
    "\u00a0",
    "\u200e ",
    "，",
    "、",
    "\x1c",
    "\x85",
]
SLIPS = [*"()[]{}'\"“<>._Js7é٣ß\x00\x1b\ud800😀", "..", " to ", " as 9H", "(9H)", "es", "７", "ｈ"]
SLIPS += [" as ", "a ", "A ", "* ", "**", "\n* "]


def _piece(rng):
    rank, suit = rng.choice(RANK_WORDS), rng.choice(SUIT_WORDS)
    ranks = rng.choice(["-", "-", " ", ", "]).join(rng.choices(RANK_WORDS, k=rng.randint(2, 5)))
    return rng.choice(
        [
            *[rank + suit] * 4,
            *(suit + rank, f"{rank} {suit}", f"{rank} of {suit}", f"{rank}_of_{suit}"),
            *(ranks + suit, f"{ranks} {suit}", f"{rank}{suit}-{rng.choice(RANKS)}{suit}"),
            *(rng.choice(JOKERS), chr(0x1F0A0 + rng.randrange(0x48))),
        ]
    )


def calls(rules, rng):
    for _ in range(12):
        parts = [part for _ in range(rng.randint(0, 3)) for part in (_piece(rng), rng.choice(GAPS))]
        if rng.random() < 0.3:
            parts.insert(rng.randint(0, len(parts)), rng.choice(SLIPS))
        yield partial(sh.parse_cards, "".join(parts))
    ranks = [
        rng.choice([*RANK_WORDS, *JOKERS, "Ks", "10s", "a", "(2)", _piece(rng)])
        for _ in range(rng.randint(1, 4))
    ]
    ranks *= rng.choice([1, 1, 1, 9])
    hand = rng.choice([ranks, " ".join(ranks), rng.choice(GAPS).join(ranks)])
    yield partial(sh.score_hand, rules, hand, one_turn=rng.random() < 0.3)
    if rng.random() < 0.1:
        yield partial(sh.parse_cards, "7-8-JK")
        part = rng.choice(["7H ", "7h", "7-", "2, ", " ", "🂽", "x", "JK(", "ten jokers "])
        yield partial(
            sh.parse_cards, part * rng.choice([41, 400, 401, 10_000 // len(part), 10_001])
        )
