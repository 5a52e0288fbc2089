"""How a game starts, how a round is dealt, and how it ends."""

from collections.abc import Iterable, Mapping
from itertools import count

from .._base.checks import within
from .._cards.card import RANKS
from .._cards.piles import in_order
from .._melds.search.lay_downs import new_meld_searches
from .._rules.choices import FirstDealer
from .._rules.rules import Rules, as_rules
from .._rules.seating import check_contracts, seat_players
from . import event_types as ev
from .buying import GivenBuys, as_buys, nobody_can_buy_enough
from .chance import Stream, given_or_fresh
from .draft import Draft
from .event_types import Log
from .priority import seat_after
from .round_scores import as_opening_totals, cutter, round_scores
from .state import (
    DRAW,
    GAME_OVER,
    ROUND_OVER,
    Ending,
    RoundResult,
    State,
    openings,
)
from .swapping import possible_swaps


def new_game(
    rules: Rules,
    players: int,
    *,
    seed: int | str | None = None,
    dealer: int | None = None,
    round: int = 1,
    totals: Iterable[int] | Mapping[int, int] | None = None,
    buys_left: GivenBuys | None = None,
) -> State:
    """Deal the first round.

    All chance comes from `seed`. Without one it is 128 secret bits, which is what a server wants: a
    short seed can be worked out from one hand. `dealer` overrides who deals first.

    To take over a game that is under way, give the `round` to deal, each seat's `totals` so far,
    and the `buys_left` that each has for that round. By default, nobody has scored or bought.

    >>> state = sh.new_game(sh.MAY_I, players=4, seed=7)
    >>> state.offer, state.to_act, state.buys_left
    (<5D>, 1, (2, 2, 2, 2))
    >>> later = sh.new_game(sh.MAY_I, players=3, round=4, totals=[85, 0, 40])
    >>> later.round, later.totals, later.results
    (4, (85, 0, 40), ())
    """
    players = seat_players(as_rules(rules), players)
    check_contracts(rules, players)
    return first_deal(rules, players, given_or_fresh(seed), dealer, round, totals, buys_left)


def first_deal(
    rules: Rules,
    players: int,
    seed: str,
    dealer: int | None,
    round: int,
    totals: Iterable[int] | Mapping[int, int] | None,
    buys_left: GivenBuys | None,
) -> State:
    """A stored game begins here, since its rules may be such as `new_game` refuses."""
    game = blank(rules, players, seed, round)
    if dealer is None:
        game.dealer = (_first_dealer(game) + game.round - 1) % players
    else:
        game.dealer = within("dealer", dealer, 0, players - 1)
    game.opening_totals = as_opening_totals(totals, players)
    game.buys_left = as_buys(game._referee, buys_left, players)
    deal(game, None)
    return game.done()


def blank(rules: Rules, players: int, seed: str, round: int) -> Draft:
    """A game with no cards out yet."""
    game = Draft()
    game.rules, game.players, game.seed = rules, players, seed
    game.set_round(round)
    game.step, game.opening_totals, game.results = 0, (), ()
    _clear(game)
    return game


def _clear(game: Draft) -> None:
    game.table, game.down = (), (False,) * game.players
    game.down_this_turn = game.perfect_cut = False
    game.turns_played = game.reshuffles = 0
    game.clear_discards()


def _first_dealer(game: State) -> int:
    if game.rules.deal.first_dealer is FirstDealer.FIRST_SEAT:
        return 0
    seats = list(range(game.players))
    best = min if game.rules.deal.first_dealer is FirstDealer.LOW_CARD else max
    for draw in count():
        pack = Stream(game.seed, "dealer", 1, draw).shuffled(game.rules.pack(game.players))
        heights = [RANKS.index(card.rank) if card.rank else 13 for card in pack[::-1][: len(seats)]]
        seats = [seat for seat, high in zip(seats, heights, strict=True) if high == best(heights)]
        if len(seats) == 1:
            break
    return seats[0]


def deal(game: Draft, log: Log) -> None:
    rules, players = game.rules, game.players
    _clear(game)
    if rules.deal.perfect_cut_bonus:
        game.perfect_cut = Stream(game.seed, "cut", game.round).below(11) == 5

    from_top = Stream(game.seed, "deal", game.round).shuffled(rules.pack(players))[::-1]
    dealt = game._referee.cards_dealt * players
    game.turn = game.to_act = seat_after(game.dealer, players)
    game.hands = tuple(
        in_order(from_top[(seat - game.turn) % players : dealt : players])
        for seat in range(players)
    )
    game.offer = from_top[dealt]
    game.add_discard(game.offer, None)
    game.stock = from_top[:dealt:-1]
    game.phase = DRAW
    if log is not None:
        other = (
            cutter(game) if rules.deal.perfect_cut_bonus and cutter(game) != game.dealer else None
        )
        log.append(ev.Dealt(game.round, game.dealer, (), game.offer, game.perfect_cut, other))
    if nobody_can_buy_enough(game):
        end_round(game, Ending.VOID, log)
    elif log is not None:
        log.append(ev.TurnBegan(game.turn))


def is_stuck(game: State) -> bool:
    """Whether nothing more can ever be melded, given that everyone is down."""
    piles = (*game.hands, game.stock, game.discards)
    if openings(game).any_in(piles):
        return False
    loose, referee = tuple([card for pile in piles for card in pile]), game._referee
    if referee.swaps_when_down and any(possible_swaps(game, game.turn, set(loose))):
        return False
    searches = new_meld_searches(game.rules, game.round)
    # Some of the cards nearly always make a meld, and are quicker to search than all.
    return not any(search.first(cards) for cards in (loose[-24:], loose) for search in searches)


def end_round(game: Draft, ending: Ending, log: Log) -> None:
    went_out = game.turn if ending is Ending.OUT else None
    if ending is Ending.VOID:
        scores = (0,) * game.players
    else:
        scores = round_scores(game, went_out if game.down_this_turn else None)
    game.results += (RoundResult(scores, went_out, ending),)
    game.offer, game.down_this_turn = None, False
    if game.round == game.rules.rounds:
        game.phase, game.to_act = GAME_OVER, None
    else:
        game.phase, game.to_act = ROUND_OVER, seat_after(game.dealer, game.players)
    if log is not None:
        log.append(ev.RoundEnded(game.round, game.results[-1]))
        if game.phase is GAME_OVER:
            log.append(ev.GameEnded(game.totals, game.winners))
