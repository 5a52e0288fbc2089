"""Judging one meld. The order of the checks is that of `spec/refusals.md`."""

from itertools import islice

from .._base.checks import member
from .._base.errors import MAX_READINGS, ShanghaiError
from .._cards.card import JOKER, Cards, count_faces, face, in_order, mask_of
from .._cards.reading import CardsLike, as_cards
from .._rules.rules import Rules, as_rules, copies, per_rules
from .._rules.sizes import longest_run, most_wilds, run_fits
from . import refusals
from .fillings import arrangements, fillings
from .meld import RUN, SET, Kind, Meld, anchor, make_meld, wild_places
from .shapes import Shape, shapes, shortest
from .verdict import Verdict, Violation

Judgement = tuple[Meld, ...] | Violation

_SUIT = (1 << 13) - 1
_RANK = mask_of(face(suit, 2) for suit in range(4))


def validate_meld(
    cards: CardsLike | Meld, rules: Rules, *, kind: Kind | str | None = None
) -> Verdict[Meld]:
    """Every legal meld of just these cards, or the rule that they break.

    The cards may come in any order; a reading that keeps their order comes first. `kind` allows
    only sets or only runs, and a `Meld` is judged as the one reading that it is.

    >>> sh.validate_meld("7H 8H JK 10H", sh.MAY_I).readings
    (Meld('run', '7H 8H JK 10H'),)
    >>> print(sh.validate_meld("A♠ 2♠ 3♠ 4♠", sh.MAY_I).violations[0])
    Aces are high only: in a run, an ace goes above the king, never below the two.
    """
    rules = as_rules(rules)
    if kind is not None:
        kind = member("kind", kind, Kind)
    if not isinstance(cards, Meld):
        found = judge_cards(rules, as_cards(cards), kind)
    elif kind in (None, cards.kind):
        found = judge_meld(rules, cards)
    else:
        raise ShanghaiError(f'kind is "{kind}", but the Meld given is a {cards.kind}.')
    return Verdict((), (found,)) if isinstance(found, Violation) else Verdict(found, ())


def judge_meld(rules: Rules, meld: Meld) -> Judgement:
    return judge_cards(rules, meld.cards, meld.kind, fixed=True)


def judge_cards(rules: Rules, cards: Cards, kind: Kind | None, *, fixed: bool = False) -> Judgement:
    melds = rules.melds
    if too_many := too_many_copies(rules, cards):
        return too_many
    held = mask_of(cards)
    may_be_wild = held & (JOKER._bit | _RANK * melds.wild_twos)
    held -= may_be_wild
    anchors = _among(cards, held) if may_be_wild else cards
    one_rank = not anchors or not held & ~(_RANK << anchors[0]._index % 13)
    one_suit = bool(anchors) and not held & ~(_SUIT << anchors[0]._suit * 13)

    if len(cards) < (shortest(rules, kind) if kind else min(melds.min_set, melds.min_run)):
        if kind is None and len(anchors) > 1:
            kind = SET if one_rank else RUN if one_suit else None
        minimum = shortest(rules, kind) if kind else min(melds.min_set, melds.min_run)
        return refusals.size(rules, cards, kind, minimum)
    if not anchors and cards.count(JOKER) == len(cards):
        return refusals.jokers(rules, cards, len(cards))
    as_set = _as_set(rules, cards, anchors) if one_rank and kind is not RUN else None
    if not one_suit or kind is SET:
        return as_set or refusals.shape(rules, _odd_ones(anchors, held, kind), kind)
    as_run = _as_run(rules, cards, anchors, held, fixed=fixed)
    if isinstance(as_run, Violation):
        return as_set or as_run
    readings = as_set + as_run if isinstance(as_set, tuple) else as_run
    if len(readings) > 1:
        return tuple(sorted(readings, key=lambda meld: meld.cards != cards))
    return readings


def too_many_copies(rules: Rules, cards: Cards) -> Violation | None:
    limits = copies(rules)
    if len(cards) - len(set(cards)) >= min(limits[0], limits[-1]):
        for card in cards:
            if cards.count(card) > limits[card._index]:
                return refusals.copies(card, cards.count(card), limits[card._index])
    return None


def too_many_readings() -> ShanghaiError:
    return ShanghaiError(
        f"These cards have more than {MAX_READINGS:,} readings, the limit. Give a Meld to fix one."
    )


def _odd_ones(anchors: Cards, held: int, kind: Kind | None) -> Cards:
    """The cards outside the group of one rank or one suit that has the most different ones."""
    groups = []
    if kind is not RUN:
        groups += [held & _RANK << card._index % 13 for card in anchors]
    if kind is not SET:
        groups += [held & _SUIT << card._suit * 13 for card in anchors]
    return _among(anchors, ~max(groups, key=int.bit_count, default=0))


def _as_set(rules: Rules, cards: Cards, anchors: Cards) -> Judgement:
    melds, size = rules.melds, len(cards)
    if size < melds.min_set:
        return refusals.size(rules, cards, SET, melds.min_set)
    naturals = anchors or tuple([card for card in cards if card is not JOKER])
    if melds.distinct_suits and (size > 4 or len(set(naturals)) < len(naturals)):
        return refusals.suits(rules, _repeated(naturals) or cards)
    if size - len(naturals) > most_wilds(melds.wild_limit, size):
        return refusals.jokers(rules, _among(cards, ~mask_of(naturals)), size)
    return (make_meld(SET, in_order(cards)),)


def _as_run(rules: Rules, cards: Cards, anchors: Cards, held: int, *, fixed: bool) -> Judgement:
    melds, size = rules.melds, len(cards)
    if size < melds.min_run:
        return refusals.size(rules, cards, RUN, melds.min_run)
    if size > longest_run(melds.ace):
        return refusals.sequence(rules, cards, "length")
    if held.bit_count() < len(anchors):
        repeated = _repeated(anchors)
        if size < 14 or len(repeated) > 2 or repeated[0]._number != 1:
            return refusals.sequence(rules, repeated, "repeat")
    if fixed:
        return _as_laid(rules, make_meld(RUN, cards), anchors)

    suit = anchors[0]._suit
    fitting = [shape for shape in _runs_of(rules, suit, size) if shape.mask & held == held]
    if not fitting:
        ranks = held >> suit * 13
        round_the_corner = (ranks | ranks << 13 | ranks << 26) >> 1
        # Some stretch of the circle of ranks must be free of them, for the run to leave out.
        if "0" * (13 - size) in f"{round_the_corner:038b}":
            return refusals.ace(rules, _aces(cards))
        return refusals.sequence(rules, anchors, "gap")

    wilds = _among(cards, ~held)
    if size < 14 and wilds.count(JOKER) == len(wilds):
        if len(wilds) > fitting[0].most_wilds:
            return refusals.jokers(rules, wilds, size)
        return tuple(
            [
                make_meld(RUN, tuple([c if c._bit & held else JOKER for c in shape.naturals]))
                for shape in fitting
            ]
        )
    counts = count_faces(cards)
    every = (
        meld
        for shape in fitting
        for filling in fillings(shape, counts, len(wilds))
        for meld in arrangements(shape, filling)
    )
    readings = tuple(islice(every, MAX_READINGS + 1))
    if len(readings) > MAX_READINGS:
        raise too_many_readings()
    return readings or refusals.jokers(rules, wilds, size)


def _as_laid(rules: Rules, run: Meld, anchors: Cards) -> Judgement:
    cards = run.cards
    wilds = tuple([cards[at] for at in wild_places(run)])
    low = anchor(run)[1]
    if any(card in anchors for card in wilds) or (len(cards) == 14 and low != 1):
        return refusals.sequence(rules, cards, "order")
    if not run_fits(rules.melds.ace, low, len(cards)):
        at = (1 - low) % 13
        return refusals.ace(rules, cards[at : at + 1])
    if len(wilds) > most_wilds(rules.melds.wild_limit, len(cards)):
        return refusals.jokers(rules, wilds, len(cards))
    return (run,)


@per_rules
def _runs_of(rules: Rules, suit: int, size: int) -> tuple[Shape, ...]:
    return tuple(shape for shape in shapes(rules, RUN, size) if shape.suit == suit)


def _among(cards: Cards, mask: int) -> Cards:
    return tuple([card for card in cards if card._bit & mask])


def _repeated(cards: Cards) -> Cards:
    return tuple([card for card in cards if cards.count(card) > 1])


def _aces(cards: Cards) -> Cards:
    """The aces, or the jokers that would have to be one."""
    return tuple([card for card in cards if card._number == 1] or [c for c in cards if c is JOKER])
