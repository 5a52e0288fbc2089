"""Judging one meld. The order of the checks is that of `spec/refusals.md`."""

from itertools import islice, pairwise

from .._base import sentences as say
from .._base.errors import SearchLimitError
from .._base.limits import MAX_READINGS
from .._cards.card import ACE, JOKER, Cards, rank_number, suit_number
from .._cards.meld import RUN, SET, Kind, Meld, Melds, Reading, make_meld, reading_of
from .._cards.piles import in_order, of_one_rank, of_one_suit, without
from .._referee.melds import MeldRules
from .._referee.verdict import Violation
from .gaps import blame_for_gap
from .search.fillings import runs_of
from .search.remainders import remainders
from .search.shapes import runs_through

Judgement = Melds | Violation


def judge_meld(rules: MeldRules, meld: Meld) -> Judgement:
    """The meld as these rules read it, or the rule that it breaks."""
    return judge_cards(rules, meld.cards, meld.kind, rules.wilds.read(meld))


def judge_cards(
    rules: MeldRules, cards: Cards, kind: Kind | None, fixed: Meld | None = None
) -> Judgement:
    """Every meld of just these cards. With `fixed`, only that reading is tried."""
    if too_many := rules.against_copies(cards):
        return too_many
    anchors = rules.wilds.anchors(cards)
    if len(cards) < rules.shortest[kind]:
        if kind is None and len(anchors) > 1:  # they may show which kind was meant
            kind = SET if of_one_rank(anchors) else RUN if of_one_suit(anchors) else None
        return rules.too_short(cards, kind, rules.shortest[kind])
    kinds = _kinds_suited(rules, cards, anchors, kind)
    if isinstance(kinds, Violation):
        return kinds
    if fixed and (violation := _against_its_first(rules, reading_of(fixed), anchors)):
        return violation
    tried = [(_as_set if each is SET else _as_run)(rules, cards, anchors, fixed) for each in kinds]
    readings = [meld for found in tried if not isinstance(found, Violation) for meld in found]
    if len(readings) > 1:
        readings.sort(key=lambda meld: meld.cards != cards)
    return tuple(readings) or tried[0]


def _kinds_suited(
    rules: MeldRules, cards: Cards, anchors: Cards, kind: Kind | None
) -> tuple[Kind, ...] | Violation:
    if anchors:
        as_set = kind is not RUN and of_one_rank(anchors)
        as_run = kind is not SET and of_one_suit(anchors)
    else:
        has_a_natural = any(card.rank and card not in rules.wilds.always[SET] for card in cards)
        as_set = kind is not RUN and (has_a_natural or rules.may_be_all_wild[SET])
        as_run = kind is not SET and rules.may_be_all_wild[RUN]
        if not (has_a_natural or as_set or as_run):
            return rules.too_many_wilds(kind or SET, cards, len(cards))
    return (SET,) * as_set + (RUN,) * as_run or wrong_shape(rules, anchors, kind)


def _against_its_first(rules: MeldRules, reading: Reading, anchors: Cards) -> Violation | None:
    kind, suit, low, _ = reading
    if anchors:
        agree = rank_number(anchors[0]) == low if kind is SET else suit_number(anchors[0]) == suit
        return None if agree else rules.refuse("meld.shape", anchors, kind=str(kind))
    is_said = low in rules.wilds.ranks if kind is SET else low > 0
    return None if is_said else rules.refuse("meld.stated", kind=str(kind))


def too_many_readings() -> SearchLimitError:
    return SearchLimitError(say.TOO_MANY_READINGS.format(most=f"{MAX_READINGS:,}"))


def wrong_shape(rules: MeldRules, anchors: Cards, kind: Kind | None) -> Violation:
    return rules.refuse("meld.shape", _odd_ones(anchors, kind), kind=kind and str(kind))


def _odd_ones(anchors: Cards, kind: Kind | None) -> Cards:
    """The cards that lack the commonest rank or suit. Copies of one card count once."""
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


def _as_set(rules: MeldRules, cards: Cards, anchors: Cards, fixed: Meld | None) -> Judgement:
    size = len(cards)
    if size < rules.shortest[SET]:
        return rules.too_short(cards, SET, rules.shortest[SET])
    sets, first_fault = [], None
    for rank in [reading_of(fixed).low] if fixed else ranks_to_try(rules, cards, anchors):
        if fault := against_a_set(rules, cards, rank, size):
            first_fault = first_fault or fault
        else:
            sets.append(make_meld(rules.wilds.reading(SET, 0, rank), in_order(cards)))
    return first_fault if first_fault and not sets else tuple(sets)


def ranks_to_try(rules: MeldRules, cards: Cards, anchors: Cards) -> list[int]:
    return [rank_number(anchors[0])] if anchors else rules.wilds.likeliest_ranks(cards)


def against_a_set(rules: MeldRules, cards: Cards, rank: int, size: int) -> Violation | None:
    """The rule that keeps the cards out of every set of this rank and size."""
    naturals = rules.wilds.naturals_in_a_set(cards, rank)
    if rules.suits_must_differ and (size > 4 or _repeated(naturals)):
        return rules.refuse("set.suits", _repeated(naturals) or cards)
    if len(cards) - len(naturals) > rules.most_wilds(SET, size):
        return rules.too_many_wilds(SET, without(cards, naturals), size)
    return None


def _as_run(rules: MeldRules, cards: Cards, anchors: Cards, fixed: Meld | None) -> Judgement:
    size = len(cards)
    if size < rules.shortest[RUN]:
        return rules.too_short(cards, RUN, rules.shortest[RUN])
    if violation := length_or_repeat(rules, cards, anchors, size):
        return violation
    if fixed:
        return _as_laid(rules, fixed, anchors)
    shapes = runs_through(rules, anchors, size)
    if not shapes:
        return gap_or_ace(rules, cards, anchors, size)
    readings = tuple(islice(runs_of(shapes, cards, anchors), MAX_READINGS + 1))
    if len(readings) > MAX_READINGS:
        raise too_many_readings()
    if readings:
        return readings
    wilds = without(cards, anchors)
    if rules.wild_gap and remainders(rules.with_no_gap(), RUN, size, in_order(cards)):
        return rules.crowded(wilds)
    return rules.too_many_wilds(RUN, wilds, size)


def length_or_repeat(rules: MeldRules, cards: Cards, anchors: Cards, size: int) -> Violation | None:
    if size > rules.longest[RUN]:
        return rules.out_of_sequence(cards, "length")
    if (repeated := _repeated(anchors)) and not _are_both_ends(repeated, size):
        return rules.out_of_sequence(repeated, "repeat")
    return None


def gap_or_ace(rules: MeldRules, cards: Cards, anchors: Cards, size: int) -> Violation:
    """Why no legal run of this size has a place for each of the anchors."""
    if _lie_within(anchors, size):
        return rules.misplaced_ace(_aces(cards) or anchors)
    blamed, missing = blame_for_gap(rules, anchors, size)
    return rules.out_of_sequence(blamed, "gap", missing)


def _as_laid(rules: MeldRules, run: Meld, anchors: Cards) -> Judgement:
    cards, places = run.cards, run.wilds
    wilds = tuple([cards[at] for at in places])
    if any(card in anchors for card in wilds) or (len(cards) == 14 and reading_of(run).low != ACE):
        return rules.out_of_sequence(cards, "order")
    if violation := rules.against_placing(run):
        return violation
    if len(wilds) > rules.most_wilds(RUN, len(cards)):
        return rules.too_many_wilds(RUN, wilds, len(cards))
    if close := rules.too_close(places):
        return rules.crowded(tuple([cards[at] for at in close]))
    return (run,)


def _are_both_ends(repeated: Cards, size: int) -> bool:
    """Whether these are the two aces of a run from ace to ace."""
    return size == 14 and len(repeated) == 2 and rank_number(repeated[0]) == ACE


def _lie_within(anchors: Cards, size: int) -> bool:
    """Whether a run of this size could hold all the anchors, if it might turn the corner."""
    ranks = sorted(map(rank_number, anchors))
    widest_step = max([high - low for low, high in pairwise([*ranks, ranks[0] + 13])])
    return 13 - widest_step < size


def _repeated(cards: Cards) -> Cards:
    if len(set(cards)) == len(cards):
        return ()
    return tuple([card for card in cards if cards.count(card) > 1])


def _aces(cards: Cards) -> Cards:
    """The aces among the cards. If there is none, the jokers, one of which would be the ace."""
    aces = [card for card in cards if rank_number(card) == ACE]
    return tuple(aces or [card for card in cards if card is JOKER])
