"""Adding a card to a meld."""

from .._cards.card import Card, face, rank_at
from .._cards.meld import HIGH, LOW, RUN, SET, End, Meld, reading_of
from .._cards.piles import in_order
from .._referee.compiled import kept
from .._referee.melds import MeldRules
from .._referee.verdict import Violation

Ends = tuple[End | None, ...]

# How far a card gets at one end of a meld: the rule that stops it, or _TAKEN. Of the two ends, the
# one where it gets further gives the refusal.
_NO_FIT, _ACE, _TOO_LOW, _SUITS, _WILD_LIMIT, _WILD_GAP, _TAKEN = range(7)


def judge_lay_off(rules: MeldRules, meld: Meld, card: Card, end: End | None) -> Ends | Violation:
    """The ends at which a legal meld takes the card: `end`, or any. A set's one end is `None`."""
    if (limit := rules.full_at(meld)) is not None:
        return rules.refuse("lay-off.full", meld.cards, limit=limit)
    if end and meld.kind is SET:
        return rules.refuse("lay-off.end", (card,), ends=())
    if too_many := rules.against_copies((*meld.cards, card)):
        return too_many
    if taken := [at for each, at in takes(rules, meld) if each is card and end in (None, at)]:
        return tuple(taken)
    ends = (end,) if end else _ends(meld)
    furthest = max([_candidates(rules, meld, each).get(card, _NO_FIT) for each in ends])
    if furthest == _WILD_LIMIT:
        wilds = (*[meld.cards[at] for at in meld.wilds], card)
        return rules.too_many_wilds(meld.kind, wilds, len(meld.cards) + 1)
    if furthest == _WILD_GAP:
        return rules.crowded((card,))
    if furthest == _SUITS:
        return rules.refuse("set.suits", (card, card))
    if furthest == _TOO_LOW:
        return rules.refuse("run.twos", (card,))
    if furthest == _ACE:
        return rules.misplaced_ace((card,))
    fitting = in_order({each for each, at in takes(rules, meld) if end in (None, at)})
    facts = {"card": str(card), "end": end and str(end), "takes": tuple(map(str, fitting))}
    return rules.refuse("lay-off.fit", (card,), **facts)


@kept
def takes(rules: MeldRules, meld: Meld) -> tuple[tuple[Card, End | None], ...]:
    """Each card that a legal meld takes, with the end, whether or not the pack has one left."""
    if rules.full_at(meld) is not None:
        return ()
    return tuple(
        [
            (card, end)
            for end in _ends(meld)
            for card, got in _candidates(rules, meld, end).items()
            if got == _TAKEN
        ]
    )


def naturals_at(meld: Meld, end: End | None) -> list[Card]:
    """The cards that would be natural if they were added at this end of the meld."""
    _, suit, low, always_wild = reading_of(meld)
    own = [face(suit, low + place_at(meld, end))] if end else [face(each, low) for each in range(4)]
    return [card for card in own if card not in always_wild]


def place_at(meld: Meld, end: End | None) -> int:
    """The place, counted from the meld's first card, of a card that is added at this end."""
    return -1 if end is LOW else len(meld.cards)


def _ends(meld: Meld) -> Ends:
    return (LOW, HIGH) if meld.kind is RUN else (None,)


def _candidates(rules: MeldRules, meld: Meld, end: End | None) -> dict[Card, int]:
    """The natural cards for one end of a meld and then the wild ones, with how far each gets."""
    size, low = len(meld.cards), reading_of(meld).low
    by_suits = end is None and rules.suits_must_differ and rules.limits_bind_lay_offs
    found = {
        card: _SUITS if by_suits and card in meld.cards else _TAKEN
        for card in naturals_at(meld, end)
    }
    as_wild = _how_far_a_wild_gets(rules, meld, end)
    for card in rules.wilds.cards:
        found.setdefault(card, as_wild)
    if end is not None and not rules.ace_lets_run_grow(low, size, end):
        return dict.fromkeys(found, _ACE)
    if end is LOW and rank_at(low, -1) < rules.wilds.lowest_rank:
        return dict.fromkeys(found, _TOO_LOW)
    return found


def _how_far_a_wild_gets(rules: MeldRules, meld: Meld, end: End | None) -> int:
    wilds = sorted([*meld.wilds, place_at(meld, end)])
    if not rules.lay_offs_may_reach(meld.kind, len(meld.cards) + 1, len(wilds)):
        return _WILD_LIMIT
    return _WILD_GAP if end and rules.limits_bind_lay_offs and rules.too_close(wilds) else _TAKEN
