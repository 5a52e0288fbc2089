"""Judging one meld. The order of the checks is that of `spec/refusals.md`."""

from collections import Counter
from collections.abc import Set
from itertools import islice, pairwise

from .._base import sentences as say
from .._base.checks import member
from .._base.errors import SearchLimitError, ShanghaiError
from .._base.limits import MAX_READINGS
from .._cards.card import ACE, CARDS, JOKER, Card, Cards, rank_number, suit_number
from .._cards.piles import in_order, of_one_rank, of_one_suit
from .._cards.reading import CardsLike, as_cards
from .._rules.arithmetic import most_wilds, run_fits
from .._rules.rules import Rules, as_rules, copies, wild_faces
from .._rules.twos import lowest_rank, most_in_a_run, natural_in_sets
from . import refusals
from .gaps import blame_for_gap
from .meld import RUN, SET, Kind, Meld, Melds, anchor, make_meld, wilds_under
from .search.fillings import runs_of
from .search.shapes import runs_through, shortest
from .verdict import Verdict, Violation

Judgement = Melds | Violation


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
        raise ShanghaiError(say.OTHER_KIND.format(kind=kind, given=cards.kind))
    return Verdict((), (found,)) if isinstance(found, Violation) else Verdict(found, ())


def judge_meld(rules: Rules, meld: Meld) -> Judgement:
    return judge_cards(rules, meld.cards, meld.kind, fixed=True)


def judge_cards(rules: Rules, cards: Cards, kind: Kind | None, *, fixed: bool = False) -> Judgement:
    if too_many := too_many_copies(rules, cards):
        return too_many
    anchors = anchors_of(rules, cards)
    if len(cards) < _fewest(rules, kind):
        if kind is None and len(anchors) > 1:  # they may show which kind was meant
            kind = SET if of_one_rank(anchors) else RUN if of_one_suit(anchors) else None
        return refusals.size(rules, cards, kind, _fewest(rules, kind))
    if not anchors and not _natural_twos(rules, cards):
        return refusals.jokers(rules, cards, len(cards))

    tried = []
    if kind is not RUN and of_one_rank(anchors):
        tried.append(_as_set(rules, cards, anchors))
    if kind is not SET and anchors and of_one_suit(anchors):
        tried.append(_as_run(rules, cards, anchors, fixed=fixed))
    if not tried:
        return refusals.shape(rules, odd_ones(anchors, kind), kind)
    readings = [meld for found in tried if not isinstance(found, Violation) for meld in found]
    if len(readings) > 1:
        readings.sort(key=lambda meld: meld.cards != cards)
    return tuple(readings) or tried[0]


def too_many_copies(rules: Rules, cards: Cards) -> Violation | None:
    limits = copies(rules)
    repeats = len(cards) - len(set(cards))
    if repeats >= limits[JOKER] or repeats >= limits[CARDS[0]]:
        for card, held in Counter(cards).items():
            if held > limits[card]:
                return refusals.copies(card, held, limits[card])
    return None


def too_many_readings() -> SearchLimitError:
    return SearchLimitError(say.TOO_MANY_READINGS.format(most=f"{MAX_READINGS:,}"))


def anchors_of(rules: Rules, cards: Cards) -> Cards:
    """The cards that can't be wild, and so say what the meld is."""
    wild = wild_faces(rules)
    return cards if wild.isdisjoint(cards) else _except(cards, wild)


def odd_ones(anchors: Cards, kind: Kind | None) -> Cards:
    """The cards outside the group of one rank or one suit that has the most different ones."""
    if not anchors:
        return ()
    of_rank, of_suit = [0] * 14, [0] * 4
    for card in set(anchors):
        of_rank[rank_number(card)] += 1
        of_suit[suit_number(card)] += 1
    by_rank = kind is SET or (kind is None and max(of_rank) >= max(of_suit))
    trait, counts = (rank_number, of_rank) if by_rank else (suit_number, of_suit)
    most = max(counts)
    for card in anchors:
        if counts[commonest := trait(card)] == most:
            break
    return tuple([card for card in anchors if trait(card) != commonest])


def _fewest(rules: Rules, kind: Kind | None) -> int:
    return shortest(rules, kind) if kind else min(rules.melds.min_set, rules.melds.min_run)


def _as_set(rules: Rules, cards: Cards, anchors: Cards) -> Judgement:
    if len(cards) < rules.melds.min_set:
        return refusals.size(rules, cards, SET, rules.melds.min_set)
    return set_fault(rules, cards, anchors, len(cards)) or (make_meld(SET, in_order(cards)),)


def set_fault(rules: Rules, cards: Cards, anchors: Cards, size: int) -> Violation | None:
    """What keeps cards of one rank from being in a set of this size."""
    naturals = anchors or _natural_twos(rules, cards)
    if rules.melds.distinct_suits and (size > 4 or _repeated(naturals)):
        return refusals.suits(rules, _repeated(naturals) or cards)
    if len(cards) - len(naturals) > most_wilds(rules.melds.wild_limit, size):
        return refusals.jokers(rules, _except(cards, set(naturals)), size)
    return None


def _natural_twos(rules: Rules, cards: Cards) -> Cards:
    """The natural cards of a set that has no anchor."""
    return _except(cards, {JOKER}) if natural_in_sets(rules.melds) else ()


def _as_run(rules: Rules, cards: Cards, anchors: Cards, *, fixed: bool) -> Judgement:
    size = len(cards)
    if size < rules.melds.min_run:
        return refusals.size(rules, cards, RUN, rules.melds.min_run)
    if fault := length_or_repeat(rules, cards, anchors, size):
        return fault
    if fixed:
        return _as_laid(rules, make_meld(RUN, cards), anchors)
    shapes = runs_through(rules, anchors, size)
    if not shapes:
        return gap_or_ace(rules, cards, anchors, size)
    readings = tuple(islice(runs_of(shapes, cards, anchors), MAX_READINGS + 1))
    if len(readings) > MAX_READINGS:
        raise too_many_readings()
    return readings or too_many_wilds(rules, cards, anchors, size)


def length_or_repeat(rules: Rules, cards: Cards, anchors: Cards, size: int) -> Violation | None:
    if size > most_in_a_run(rules.melds):
        return refusals.sequence(rules, cards, "length")
    if (repeated := _repeated(anchors)) and not _are_both_ends(repeated, size):
        return refusals.sequence(rules, repeated, "repeat")
    return None


def gap_or_ace(rules: Rules, cards: Cards, anchors: Cards, size: int) -> Violation:
    """Why no legal run of this size has a place for each of the anchors."""
    if _lie_within(anchors, size):
        return refusals.ace(rules, _aces(cards) or anchors)
    blamed, missing = blame_for_gap(rules.melds, anchors, size)
    return refusals.sequence(rules, blamed, "gap", missing)


def too_many_wilds(rules: Rules, cards: Cards, anchors: Cards, size: int) -> Violation:
    return refusals.jokers(rules, _except(cards, set(anchors)), size)


def _as_laid(rules: Rules, run: Meld, anchors: Cards) -> Judgement:
    cards = run.cards
    wilds = tuple([cards[at] for at in wilds_under(rules.melds, run)])
    low = anchor(run)[1]
    if any(card in anchors for card in wilds) or (len(cards) == 14 and low != ACE):
        return refusals.sequence(rules, cards, "order")
    if not run_fits(rules.melds.ace, low, len(cards)):
        return refusals.ace(rules, (cards[(ACE - low) % 13],))
    if low < lowest_rank(rules.melds):
        return refusals.twos(rules, cards[:1])
    if len(wilds) > most_wilds(rules.melds.wild_limit, len(cards)):
        return refusals.jokers(rules, wilds, len(cards))
    return (run,)


def _are_both_ends(repeated: Cards, size: int) -> bool:
    """Whether these are the two aces of a run from ace to ace."""
    return size == 14 and len(repeated) == 2 and rank_number(repeated[0]) == ACE


def _lie_within(anchors: Cards, size: int) -> bool:
    """Whether a run of this size could hold them all, if it might turn the corner."""
    ranks = sorted(map(rank_number, anchors))
    widest_step = max([high - low for low, high in pairwise([*ranks, ranks[0] + 13])])
    return 13 - widest_step < size


def _except(cards: Cards, faces: Set[Card]) -> Cards:
    return tuple([card for card in cards if card not in faces])


def _repeated(cards: Cards) -> Cards:
    if len(set(cards)) == len(cards):
        return ()
    return tuple([card for card in cards if cards.count(card) > 1])


def _aces(cards: Cards) -> Cards:
    """The aces, or the jokers that would have to be one."""
    aces = [card for card in cards if rank_number(card) == ACE]
    return tuple(aces or [card for card in cards if card is JOKER])
