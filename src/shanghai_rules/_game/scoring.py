"""Scores, for a game in play and for one with real cards."""

from collections import Counter
from collections.abc import Iterable, Mapping

from .._base import sentences as say
from .._base.checks import flag, for_each_seat, in_sequence, whole, within
from .._base.errors import ShanghaiError
from .._base.limits import MAX_CARDS, MAX_TOTAL
from .._cards.card import CARDS, JOKER, SUITS, Card, Cards, Rank
from .._cards.reading import CardsLike, as_cards_or_ranks
from .._melds.meld import starts_with_low_ace
from .._melds.readings import too_many_copies
from .._rules.choices import Cutter
from .._rules.rules import Rules, as_rules, copies, points
from .state import Public, State, best_seats
from .table import has_wild_of


def score_hand(
    rules: Rules,
    hand: CardsLike = (),
    *,
    melded: CardsLike = (),
    low_aces: int = 0,
    down: bool | None = None,
    perfect_cut: bool = False,
    one_turn: bool = False,
    clean: bool = False,
) -> int:
    """One player's score for a round. What these rules don't score is ignored.

    `hand` is the cards that they still hold, `melded` those that they put on the table, and
    `low_aces` how many of the melded aces began a run. `down` is whether they laid down,
    `perfect_cut` whether they made one, `one_turn` whether they laid down and went out in one
    turn, and `clean` whether they melded no wild card. Suits don't count, so ranks alone will do.

    Left unsaid, `down` follows from `melded`, unless the rules have "Shanghai!" calls, by which a
    player can meld without being down. Scored facts that can't both hold are an error.

    >>> sh.score_hand(sh.MAY_I, "7 8 A JK")
    85
    >>> sh.score_hand(sh.FAMILY, "KS", melded="AH 2H 3H 4H", low_aces=1)
    20
    """
    rules, held, laid = as_rules(rules), as_cards_or_ranks(hand), as_cards_or_ranks(melded)
    _check_copies(rules, held + laid)
    hand, melded = _of_any_suit(held), _of_any_suit(laid)
    low_aces = within("low_aces", low_aces, 0, sum(card.rank is Rank.ACE for card in melded))
    cut, one_turn = flag("perfect_cut", perfect_cut), flag("one_turn", one_turn)
    melded_when_down = bool(melded) and not any(each.allows_calls for each in rules._referees)
    down = (melded_when_down or (one_turn and not hand)) if down is None else flag("down", down)
    scoring = rules.scoring
    clean = flag("clean", clean)
    if one_turn and clean and JOKER in melded and isinstance(scoring.one_turn_clean_bonus, int):
        raise ShanghaiError(say.NOT_CLEAN)
    bonus = one_turn_bonus(rules, clean=clean) if one_turn else 0
    if bonus and (hand or not down):
        cards = " ".join(each.symbol if isinstance(each, Card) else each for each in held)
        raise ShanghaiError(say.STILL_HOLDS.format(cards=cards) if hand else say.NEVER_LAID_DOWN)
    if melded_when_down and not (down or scoring.lowest_wins or scoring.down_players_subtract):
        raise ShanghaiError(say.MELDED_WHILE_UP)
    return _score(rules, hand, melded, low_aces, down=down, cut=cut, bonus=bonus)


def _check_copies(rules: Rules, given: tuple[Card | Rank, ...]) -> None:
    if fault := too_many_copies(rules, tuple(each for each in given if isinstance(each, Card))):
        raise ShanghaiError(fault.message)
    limit = len(SUITS) * copies(rules)[CARDS[0]]
    for rank, held in Counter(card.rank for card in _of_any_suit(given)).items():
        if rank and held > limit:
            raise ShanghaiError(say.RANK_COPIES.format(limit=limit, rank=rank, held=held))


def _of_any_suit(given: tuple[Card | Rank, ...]) -> Cards:
    return tuple(each if isinstance(each, Card) else Card(each, SUITS[0]) for each in given)


def winners(rules: Rules, totals: Iterable[int] | Mapping[int, int]) -> tuple[int, ...]:
    """The seats with the best total. Those who tie share the win.

    >>> sh.winners(sh.MAY_I, [120, 85, 300, 85])
    (1, 3)
    """
    scores = tuple(whole("A total", total) for total in in_sequence("totals", totals, MAX_CARDS))
    if not scores:
        raise ShanghaiError("totals is empty: give one for each player.")
    return best_seats(as_rules(rules), scores)


def as_opening_totals(
    totals: Iterable[int] | Mapping[int, int] | None, players: int
) -> tuple[int, ...]:
    """They are empty if all are 0, so that such a game equals one that was given none."""
    given = () if totals is None else for_each_seat("totals", totals, players)
    numbers = tuple(within("A total", total, -MAX_TOTAL, MAX_TOTAL) for total in given)
    return numbers if any(numbers) else ()


def round_scores(state: State, one_turn: int | None) -> tuple[int, ...]:
    """The scores if the round ends now. `one_turn` is the seat that earned that bonus, if any."""
    scores = []
    for seat, hand in enumerate(state.hands):
        melded = [
            card
            for laid in state.table
            for card, player in zip(laid.meld.cards, laid.played_by, strict=True)
            if player == seat
        ]
        low_aces = sum(
            laid.played_by[0] == seat and starts_with_low_ace(laid.meld) for laid in state.table
        )
        score = _score(
            state.rules,
            hand,
            tuple(melded),
            low_aces,
            down=state.down[seat],
            cut=state.perfect_cut and seat == cutter(state),
            bonus=one_turn_bonus(state.rules, clean=_is_clean(state, seat))
            if seat == one_turn
            else 0,
        )
        scores.append(score)
    return tuple(scores)


def cutter(game: Public) -> int:
    """The seat that cuts in this round."""
    right = game.rules.deal.cutter is Cutter.RIGHT
    return (game.dealer - 1) % game.players if right else game.dealer


def one_turn_bonus(rules: Rules, *, clean: bool) -> int:
    """The points for laying down and going out in one turn."""
    if_clean = rules.scoring.one_turn_clean_bonus
    return if_clean if clean and isinstance(if_clean, int) else rules.scoring.one_turn_bonus


def _is_clean(game: Public, seat: int) -> bool:
    return not any(has_wild_of(game.rules.melds, laid, seat) for laid in game.table)


def _score(
    rules: Rules,
    hand: Cards,
    melded: Cards,
    low_aces: int,
    *,
    down: bool,
    cut: bool,
    bonus: int,
) -> int:
    scoring, worth = rules.scoring, points(rules).__getitem__
    return net_score(
        scoring.lowest_wins,
        held=sum(map(worth, hand)),
        melded=sum(map(worth, melded)) + low_aces * low_ace_gain(rules),
        subtracts=scoring.down_players_subtract or not down,
        bonus=cut * rules.deal.perfect_cut_bonus + bonus,
    )


def low_ace_gain(rules: Rules) -> int:
    """How much more an ace scores for being melded low. It is usually negative."""
    low_ace = rules.scoring.low_ace
    return 0 if low_ace is None else low_ace - rules.scoring.values["A"]


def net_score(lowest_wins: bool, *, held: int, melded: int, subtracts: bool, bonus: int) -> int:
    if lowest_wins:
        return held - bonus
    return melded + bonus - (held if subtracts else 0)
