"""All groups of cards, split into classes.

"Every group of cards", in spec/checking.md, argues why each class may be treated as it is here.
Without wild twos, a group's anchors are its cards that aren't jokers.
"""

import random
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import chain, combinations, product

from spec.model.cards import FACES, JOKER, SUITS, rank_of
from spec.model.melds import ACE_FIRST

from .group_answers import (
    AS_A_FIXED_RUN,
    AS_EACH_SUIT,
    AS_LOOSE_CARDS,
    AS_ONE_SUIT,
    Group,
    Question,
    Table,
    agree,
)

HEARTS = [rank + "H" for rank in ACE_FIRST]
# The largest group that is listed is the family's 16 cards of one rank with its 8 jokers.
SIZES = range(25)


@dataclass(frozen=True, eq=False)
class GroupClass:
    """A class with an `answer` is argued, and lists only its edge. Any other lists every member.

    `holds` is written without regard to the other classes or to `listed`, so that the tests can
    find an overlap, a hole or a member that is missed.
    """

    name: str
    holds: Callable[[Table, Group], bool]
    listed: Callable[[Table, int], Iterable[Group]]  # those of one size
    answer: Callable[[Table, Group, str | None], str] | None = None
    questions: tuple[list[Question], ...] = AS_LOOSE_CARDS
    in_hearts: bool = False  # whether each listed group stands for the other three suits as well

    @property
    def fixed_run(self):
        return self.questions is AS_A_FIXED_RUN

    def check(self, table, groups):
        rng = random.Random(0)
        for cards in groups:
            given = cards if self.fixed_run else rng.sample(cards, len(cards))
            agree(table, given, self.questions, self.answer)

    def all_listed(self, table):
        """The smallest first, so that a failure is a small one."""
        return [cards for size in SIZES for cards in self.listed(table, size)]


# What is read of a group.


def anchors(cards):
    return [card for card in cards if card != JOKER]


def ranks(cards):
    return len({rank_of(card) for card in anchors(cards)})


def suits(cards):
    return len({card[-1] for card in anchors(cards)})


def in_pack(table, cards):
    return all(held <= table.limit(card) for card, held in Counter(cards).items())


def could_only_be_a_run(table, cards):
    return in_pack(table, cards) and suits(cards) == 1 and ranks(cards) > 1


def has_a_repeat(cards):
    """The second ace of 14 cards is none, since it has a place of its own."""
    again = Counter(map(rank_of, anchors(cards))) - Counter(ACE_FIRST)
    return bool(again) and not (len(cards) == 14 and again == {"A": 1})


def lows(cards):
    """At how many different ranks the anchors, as they lie, would have the run begin."""
    placed = [(at, card) for at, card in enumerate(cards) if card != JOKER]
    return len({(ACE_FIRST.index(rank_of(card)) - at) % 13 for at, card in placed})


# What is listed.


def with_jokers(table, choices, size):
    """Each choice of anchors that the pack's jokers can bring up to the size."""
    for chosen in choices:
        if 0 <= size - len(chosen) <= table.jokers:
            yield (*chosen, *[JOKER] * (size - len(chosen)))


def one_copy_too_many(table, size):
    """Alone, and beside any one card."""
    for card in FACES:
        copies = (card,) * (table.limit(card) + 1)
        groups = [copies, *[(*copies, other) for other in FACES]]
        yield from (cards for cards in groups if len(cards) == size)


def of_one_rank(table, size):
    counts = [each for each in product(range(table.copies + 1), repeat=4) if any(each)]
    choices = [
        [rank + suit for suit, held in zip(SUITS, each, strict=True) for _ in range(held)]
        for each in counts
        if sum(each) <= size
        for rank in ACE_FIRST
    ]
    return with_jokers(table, [[], *choices], size)


def unlike_pairs(table, size):
    """Two cards that share neither rank nor suit, and jokers. Every mixed group has such a pair."""
    pairs = combinations(anchors(FACES), 2)
    return with_jokers(table, (pair for pair in pairs if ranks(pair) == suits(pair) == 2), size)


def hearts_without_a_repeat(table, size):
    choices = [each for count in range(2, 14) for each in combinations(HEARTS, count)]
    if size == 14:
        choices += [("AH", *each) for each in choices if "AH" in each]
    return with_jokers(table, choices, size)


def hearts_with_a_repeat(table, size):
    """One heart twice, beside one, 11 or 12 others. At 14 cards, where an ace may repeat, any."""
    choices = [
        (card, card, *others)
        for card in HEARTS
        for count in (range(1, 13) if size == 14 else (1, 11, 12))
        for others in combinations([each for each in HEARTS if each != card], count)
    ]
    return filter(has_a_repeat, with_jokers(table, choices, size))


def short_enough(listed):
    return lambda table, size: listed(table, size) if size <= table.longest else ()


def one_card_too_long(*lists):
    def listed(table, size):
        for each in lists if size == table.longest + 1 else ():
            yield from each(table, size)

    return listed


def stretch(low, size):
    """Hearts in order from one of them, round the corner if need be."""
    return [HEARTS[(low + place) % 13] for place in range(size)]


def stretches(size, most_jokers):
    """From each rank, with jokers in any places but not in all."""
    for low in range(13):
        whole = stretch(low, size)
        for count in range(min(most_jokers + 1, size)):
            for places in combinations(range(size), count):
                cards = whole.copy()
                for at in places:
                    cards[at] = JOKER
                yield tuple(cards)


def in_step(table, size):
    return chain(with_jokers(table, [()], size), stretches(size, table.jokers))


def one_card_changed(table, size, replacements):
    """Each stretch, with any one place given to the cards that `replacements` names for it."""
    for low in range(13) if 2 <= size <= table.longest else ():
        cards = stretch(low, size)
        for at, card in enumerate(cards):
            changed = ((*cards[:at], other, *cards[at + 1 :]) for other in replacements(card))
            yield from (each for each in changed if in_pack(table, each))


def one_of_another_suit(table, size):
    return one_card_changed(table, size, lambda card: [rank_of(card) + suit for suit in "CDS"])


def one_of_another_rank(table, size):
    changed = one_card_changed(table, size, lambda card: [each for each in HEARTS if each != card])
    return dict.fromkeys(changed)  # two cards come from either's stretch


# What the argued classes are told.


def too_many_copies(table, cards, kind):
    return "meld.copies"


def no_shape(table, cards, kind):
    return "meld.size" if len(cards) < table.fewest(kind) else "meld.shape"


def no_sequence(table, cards, kind):
    if kind == "set":
        return no_shape(table, cards, kind)
    return "meld.size" if len(cards) < table.fewest("run") else "run.sequence"


LOOSE = [
    GroupClass(
        "over-the-pack",
        lambda table, cards: not in_pack(table, cards),
        one_copy_too_many,
        too_many_copies,
    ),
    GroupClass(
        "one-rank",
        lambda table, cards: in_pack(table, cards) and ranks(cards) <= 1,
        of_one_rank,
    ),
    GroupClass(
        "mixed",
        lambda table, cards: in_pack(table, cards) and ranks(cards) > 1 and suits(cards) > 1,
        unlike_pairs,
        no_shape,
    ),
    GroupClass(
        "too-long",
        lambda table, cards: could_only_be_a_run(table, cards) and len(cards) > table.longest,
        one_card_too_long(hearts_without_a_repeat, hearts_with_a_repeat),
        no_sequence,
        questions=AS_ONE_SUIT,
        in_hearts=True,
    ),
    GroupClass(
        "repeat",
        lambda table, cards: (
            could_only_be_a_run(table, cards)
            and len(cards) <= table.longest
            and has_a_repeat(cards)
        ),
        short_enough(hearts_with_a_repeat),
        no_sequence,
        questions=AS_ONE_SUIT,
        in_hearts=True,
    ),
    GroupClass(
        "one-suit",
        lambda table, cards: (
            could_only_be_a_run(table, cards)
            and len(cards) <= table.longest
            and not has_a_repeat(cards)
        ),
        short_enough(hearts_without_a_repeat),
        questions=AS_EACH_SUIT,
        in_hearts=True,
    ),
]

FIXED_RUNS = [
    GroupClass(
        "run-over-the-pack",
        lambda table, cards: not in_pack(table, cards),
        one_copy_too_many,
        too_many_copies,
        questions=AS_A_FIXED_RUN,
    ),
    GroupClass(
        "run-of-several-suits",
        lambda table, cards: in_pack(table, cards) and suits(cards) > 1,
        one_of_another_suit,
        no_shape,
        questions=AS_A_FIXED_RUN,
    ),
    GroupClass(
        "run-too-long",
        lambda table, cards: (
            in_pack(table, cards) and suits(cards) <= 1 and len(cards) > table.longest
        ),
        one_card_too_long(lambda table, size: stretches(size, most_jokers=4)),
        no_sequence,
        questions=AS_A_FIXED_RUN,
        in_hearts=True,
    ),
    GroupClass(
        "run-out-of-step",
        lambda table, cards: (
            in_pack(table, cards)
            and suits(cards) <= 1
            and len(cards) <= table.longest
            and lows(cards) > 1
        ),
        one_of_another_rank,
        no_sequence,
        questions=AS_A_FIXED_RUN,
        in_hearts=True,
    ),
    GroupClass(
        "run-in-step",
        lambda table, cards: (
            in_pack(table, cards)
            and suits(cards) <= 1
            and len(cards) <= table.longest
            and lows(cards) <= 1
        ),
        short_enough(in_step),
        questions=AS_A_FIXED_RUN,
        in_hearts=True,
    ),
]

CLASSES = {each.name: each for each in LOOSE + FIXED_RUNS}
