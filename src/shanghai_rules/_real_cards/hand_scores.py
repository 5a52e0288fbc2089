"""One player's score, from the cards and what the player says: see `score.unsaid` in the spec."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from .._base import sentences as say
from .._base.checks import flag, in_sequence, whole, within
from .._base.errors import SearchLimitError, ShanghaiError
from .._base.limits import MAX_CARDS
from .._cards.card import CARDS, JOKER, SUITS, Card, Cards, Rank, shown
from .._cards.meld import RUN, Meld, Melds, cards_of, low_ace
from .._cards.notations import CardError
from .._cards.piles import in_order, lacking
from .._cards.reading import CardsLike, as_cards, as_cards_or_ranks, items_of, too_many
from .._melds.on_table import judge_as_written
from .._melds.readings import judge_cards
from .._melds.search.lay_downs import search_for
from .._referee.melds import MeldRules
from .._referee.referee import Referee
from .._referee.verdict import Violation
from .._rules.rules import Rules, as_rules, meld_rules, referee_for
from .unsettled import UnsettledError

Given = tuple[Card | Rank, ...]


class _Melded(NamedTuple):
    melds: Melds
    loose: Given

    @property
    def cards(self) -> Given:
        return (*[card for meld in self.melds for card in meld.cards], *self.loose)


def score_hand(
    rules: Rules,
    hand: CardsLike = (),
    *,
    melded: CardsLike | Meld | Iterable[CardsLike | Meld] = (),
    low_aces: int | CardsLike | None = None,
    down: bool | None = None,
    perfect_cut: bool = False,
    one_turn: bool = False,
    clean: bool = False,
) -> int:
    """One player's score for a round. What these rules don't score is ignored.

    `hand` is the cards that they still hold. `melded` is what they put on the table: cards, or a
    list of melds and single cards. Outside a meld, a rank alone will do, unless its suits score
    differently. `perfect_cut` is whether they cut perfectly, `one_turn` whether they laid down
    and went out in one turn, and `clean` whether they melded no wild card.

    `down` is whether they laid down, and `low_aces` how many of their aces began a run, or which.
    Either may be left out, and is then worked out from `melded`. If the cards don't settle it and
    the score depends on it, the call raises `UnsettledError`. Arguments that affect the score and
    contradict each other raise `ShanghaiError`.

    >>> sh.score_hand(sh.MAY_I, "7 8 A JK")
    85
    >>> sh.score_hand(sh.FAMILY, "9S", melded=["AH 2H 3H 4H", "KS KD KC", "5H"])
    55
    """
    rules, held = as_rules(rules), as_cards_or_ranks(hand)
    referee = referee_for(rules, 1)
    laid, points = _as_melded(referee.melds, melded), referee.points
    _check_copies(referee.melds, held + laid.cards)
    cut, one_turn = flag("perfect_cut", perfect_cut), flag("one_turn", one_turn)
    clean, said = flag("clean", clean), None if down is None else flag("down", down)

    if one_turn and clean and JOKER in laid.cards and points.has_clean_bonus:
        raise ShanghaiError(say.NOT_CLEAN)
    bonus = points.one_turn_bonus(clean=clean) if one_turn else 0
    if bonus and (held or said is False):
        cards = " ".join(each.symbol if isinstance(each, Card) else each for each in held)
        raise ShanghaiError(say.STILL_HOLDS.format(cards=cards) if held else say.NEVER_LAID_DOWN)

    settled = _settled_down(rules, laid)
    down = settled if said is None else said
    if settled and not down and not points.counts_the_hand(down=True):
        raise ShanghaiError(say.MELDED_WHILE_UP)
    if points.counts_the_hand(bool(down)):
        _check_suits(referee, held, melded=False)
    if not points.lowest_wins:
        _check_suits(referee, laid.loose, melded=True)
    in_hand, on_table = _of_any_suit(held), _of_any_suit(laid.cards)
    if down is None and not points.counts_the_hand(down=True) and any(map(points.worth, in_hand)):
        raise UnsettledError("down")
    aces = _low_aces(rules, laid, low_aces, down=bool(down))
    return points.score(in_hand, on_table, aces, down=bool(down), cut=cut, bonus=bonus)


def winners(rules: Rules, totals: Iterable[int] | Mapping[int, int]) -> tuple[int, ...]:
    """The seats with the best total. Those who tie share the win.

    >>> sh.winners(sh.MAY_I, [120, 85, 300, 85])
    (1, 3)
    """
    scores = tuple(whole("A total", total) for total in in_sequence("totals", totals, MAX_CARDS))
    if not scores:
        raise ShanghaiError("totals is empty: give one for each player.")
    return referee_for(rules, 1).points.best_seats(scores)


def _as_melded(rules: MeldRules, melded: CardsLike | Meld | Iterable[CardsLike | Meld]) -> _Melded:
    if isinstance(melded, str | Card):
        return _Melded((), as_cards_or_ranks(melded))
    found = _Melded((), ())
    for item in [melded] if isinstance(melded, Meld) else items_of(melded):
        if isinstance(item, Meld):
            found = found._replace(melds=(*found.melds, _on_table(rules, item)))
        elif len(cards := as_cards_or_ranks(item)) == 1:
            found = found._replace(loose=found.loose + cards)
        else:
            meld = _on_table(rules, as_cards(item if isinstance(item, str) else cards))
            found = found._replace(melds=(*found.melds, meld))
        if len(found.cards) > MAX_CARDS:
            raise too_many()
    return found


def _on_table(rules: MeldRules, given: Meld | Cards) -> Meld:
    meld = judge_as_written(rules, given)
    if isinstance(meld, Violation):
        raise ShanghaiError(say.NOT_A_MELD.format(cards=shown(cards_of(given)), why=meld.message))
    return meld


def _check_copies(rules: MeldRules, given: Given) -> None:
    if fault := rules.against_copies(tuple(each for each in given if isinstance(each, Card))):
        raise ShanghaiError(fault.message)
    limit = len(SUITS) * rules.copies[CARDS[0]]
    for rank, held in Counter(card.rank for card in _of_any_suit(given)).items():
        if rank and held > limit:
            raise ShanghaiError(say.RANK_COPIES.format(limit=limit, rank=rank, held=held))


def _check_suits(referee: Referee, given: Given, *, melded: bool) -> None:
    """Refuse a bare rank whose suit would change the score."""
    points, always_wild = referee.points, referee.wilds.always[RUN]

    def worths(card: Card) -> tuple[int, int]:
        may_be_low = melded and referee.melds.aces_can_be_low and card not in always_wild
        return points.worth(card), points.low_ace_gain([card] * may_be_low)

    for rank in given:
        if isinstance(rank, Rank) and len({worths(Card(rank, suit)) for suit in SUITS}) > 1:
            raise CardError(say.SAY_SUIT.format(rank=rank))


def _of_any_suit(given: Given) -> Cards:
    return tuple(each if isinstance(each, Card) else Card(each, SUITS[0]) for each in given)


def _settled_down(rules: Rules, melded: _Melded) -> bool | None:
    """Whether the melded cards show that the player is down, or `None` if they leave it open.

    A call of "Shanghai!" is the one way to meld a card without being down.
    """
    has_calls = any(each.turn.has_calls for each in rules._referees)
    return None if melded.loose and has_calls and not melded.melds else bool(melded.cards)


def _low_aces(rules: Rules, melded: _Melded, said: int | CardsLike | None, *, down: bool) -> Cards:
    referee = referee_for(rules, 1)
    gain, aces = referee.points.low_ace_gain, _aces_in(_of_any_suit(melded.cards))
    named = as_cards(said) if isinstance(said, str | Card | Iterable) else None
    if not gain(_aces_in(CARDS)):
        within("low_aces", 0 if said is None or named is not None else said, 0, len(aces))
        return ()
    known = tuple([ace for meld in melded.melds for ace in low_ace(meld)])
    loose = _aces_in(_of_any_suit(melded.loose)) if referee.melds.aces_can_be_low else ()
    in_doubt = [ace for ace in loose if ace not in referee.wilds.always[RUN]]
    if named is not None:
        if lacking(named, known) or lacking((*known, *in_doubt), named):
            raise ShanghaiError(say.NOT_THE_LOW_ACES.format(cards=shown(named)))
        return named
    if said is not None:
        more = within("low_aces", said, len(known), len(known) + len(in_doubt)) - len(known)
        in_doubt.sort(key=lambda ace: gain([ace]))
        if gain(in_doubt[:more]) != gain(in_doubt[::-1][:more]):
            raise UnsettledError("melded")
        return (*known, *in_doubt[:more])
    if not gain(in_doubt):
        return known
    cards = tuple([each for each in melded.loose if isinstance(each, Card)])
    if down and cards == melded.cards and not referee.melds.runs_turn_the_corner:
        with suppress(SearchLimitError):
            if (settled := _settled_low_aces(rules, in_order(cards))) is not None:
                return settled
    raise UnsettledError("low_aces")


def _settled_low_aces(rules: Rules, cards: Cards) -> Cards | None:
    by_gain, aces = {}, len(_aces_in(cards))
    for melds in _ways(rules, cards):
        low = tuple([ace for meld in melds for ace in low_ace(meld)])
        by_gain[referee_for(rules, 1).points.low_ace_gain(low)] = low
        if len(by_gain) > 1 or sum(len(_aces_in(meld.cards)) for meld in melds) < aces:
            return None
    return next(iter(by_gain.values()), None)


def _ways(rules: Rules, cards: Cards) -> Iterator[Melds]:
    """Any round's smallest lay-downs among the cards, or else all the cards as one meld."""
    lay_downs = chain.from_iterable(
        search_for(goal).every(cards, range(goal.cards, goal.cards + 1))
        for referee in rules._referees
        for goal in referee.goals
    )
    if first := next(lay_downs, None):
        return chain([first], lay_downs)
    readings = judge_cards(meld_rules(rules), cards, None)
    return zip(() if isinstance(readings, Violation) else readings, strict=True)


def _aces_in(cards: Cards) -> Cards:
    return tuple([card for card in cards if card.rank is Rank.ACE])
