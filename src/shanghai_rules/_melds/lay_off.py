"""Adding a card to a meld."""

from functools import lru_cache

from .._cards.card import TWO, Card, face, rank_number
from .._cards.piles import place_for
from .._cards.reading import CardLike, CardsLike, as_card, as_cards
from .._rules.arithmetic import may_add_wild, rank_at, run_may_grow
from .._rules.options import Melds
from .._rules.rules import Rules, as_rules, wild_faces
from .._rules.twos import lowest_rank, most_in_a_run, natural_in_runs
from . import refusals
from .meld import HIGH, LOW, RUN, SET, End, Meld, anchor, make_meld, wilds_under
from .on_table import judge_as_written
from .readings import too_many_copies
from .verdict import Verdict, Violation

Ends = tuple[End | None, ...]

# How far a card gets at one end of a meld. The furthest is the reason to give.
_NO_FIT, _ACE, _TWOS, _SUITS, _JOKERS, _TAKEN = range(6)


def validate_lay_off(card: CardLike, meld: Meld | CardsLike, rules: Rules) -> Verdict[Meld]:
    """What the meld becomes when it takes the card, low end first, or the rule that is broken.

    The meld may be given as cards, if they have just one reading, or just one in the order written.

    >>> sh.validate_lay_off("JK", "5H 6H 7H 8H", sh.MAY_I).readings
    (Meld('run', 'JK 5H 6H 7H 8H'), Meld('run', '5H 6H 7H 8H JK'))
    """
    card, rules = as_card(card), as_rules(rules)
    laid = judge_as_written(rules, meld if isinstance(meld, Meld) else as_cards(meld))
    if isinstance(laid, Violation):
        return Verdict((), (laid,))
    ends = judge_lay_off(rules, laid, card, None)
    if isinstance(ends, Violation):
        return Verdict((), (ends,))
    return Verdict(tuple([with_card(laid, card, end)[0] for end in ends]), ())


def judge_lay_off(rules: Rules, meld: Meld, card: Card, end: End | None) -> Ends | Violation:
    """The ends at which a legal meld takes the card, of those asked for. A set's is `None`."""
    if (limit := _full_at(rules, meld)) is not None:
        return refusals.full(rules, meld, limit)
    if end and meld.kind is SET:
        return refusals.which_end(rules, card, ())
    if too_many := too_many_copies(rules, (*meld.cards, card)):
        return too_many
    ends = (end,) if end else _ends(meld)
    tried = [_candidates(rules, meld, each).get(card, _NO_FIT) for each in ends]
    furthest = max(tried)
    if furthest == _TAKEN:
        return tuple([each for each, got in zip(ends, tried, strict=True) if got == _TAKEN])
    if furthest == _JOKERS:
        wilds = (*[meld.cards[at] for at in wilds_under(rules.melds, meld)], card)
        return refusals.jokers(rules, wilds, len(meld.cards) + 1)
    if furthest == _SUITS:
        return refusals.suits(rules, (card, card))
    if furthest == _TWOS:
        return refusals.twos(rules, (card,))
    if furthest == _ACE:
        return refusals.ace(rules, (card,))
    return refusals.fit(rules, card, meld, end)


@lru_cache(maxsize=2048)
def takes(rules: Rules, meld: Meld) -> tuple[tuple[Card, End | None], ...]:
    """Each card that a legal meld takes, with the end, whether or not the pack has one left."""
    if _full_at(rules, meld) is not None:
        return ()
    return tuple(
        [
            (card, end)
            for end in _ends(meld)
            for card, got in _candidates(rules, meld, end).items()
            if got == _TAKEN
        ]
    )


def with_card(meld: Meld, card: Card, end: End | None) -> tuple[Meld, int]:
    """The meld with the card added, and the card's place in it."""
    cards = meld.cards
    at = 0 if end is LOW else len(cards) if end is HIGH else place_for(cards, card)
    return make_meld(meld.kind, (*cards[:at], card, *cards[at:])), at


def _ends(meld: Meld) -> Ends:
    return (LOW, HIGH) if meld.kind is RUN else (None,)


def _full_at(rules: Rules, meld: Meld) -> int | None:
    """The limit that the meld has reached, if any."""
    melds = rules.melds
    natural = most_in_a_run(melds) if meld.kind is RUN else 4 if _suits_must_differ(melds) else None
    for limit in (melds.full_at, natural):
        if limit is not None and len(meld.cards) >= limit:
            return limit
    return None


def _suits_must_differ(melds: Melds) -> bool:
    return melds.distinct_suits and melds.limits_on_lay_offs


def _candidates(rules: Rules, meld: Meld, end: End | None) -> dict[Card, int]:
    """The natural cards for one end of a meld and then the wild ones, with how far each gets."""
    melds, size = rules.melds, len(meld.cards)
    suit, low = anchor(meld)
    if end is None:
        barred = set(meld.cards) if _suits_must_differ(melds) else set()
        naturals = [face(each, low) for each in range(4)]
        found = {card: _SUITS if card in barred else _TAKEN for card in naturals}
    else:
        card = face(suit, low + (-1 if end is LOW else size))
        found = {card: _TAKEN} if rank_number(card) != TWO or natural_in_runs(melds) else {}
    wilds = len(wilds_under(melds, meld))
    takes_wild = not melds.limits_on_lay_offs or may_add_wild(melds.wild_limit, size, wilds)
    for card in wild_faces(rules):
        found.setdefault(card, _TAKEN if takes_wild else _JOKERS)
    if end is not None and not run_may_grow(melds.ace, low, size, end is LOW):
        return dict.fromkeys(found, _ACE)
    if end is LOW and rank_at(low, -1) < lowest_rank(melds):
        return dict.fromkeys(found, _TWOS)
    return found
