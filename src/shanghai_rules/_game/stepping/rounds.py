"""How a game starts, how a round is dealt, and how it ends."""

from collections.abc import Iterable, Mapping
from itertools import count

from ..._base.checks import for_each_seat, within
from ..._base.limits import MAX_TOTAL
from ..._cards.card import RANKS
from ..._cards.piles import in_order
from ..._melds.search.lay_downs import any_lay_down
from ..._referee.buying import GivenBuys
from ..._rules.rules import Rules, as_rules
from ..._rules.seating import check_contracts, seat_players
from .. import events as ev
from ..chance import Stream, given_or_fresh
from ..events import Log
from ..judging.priority import seat_after
from ..judging.swapping import possible_swaps
from ..state import DRAW, GAME_OVER, ROUND_OVER, Ending, RoundResult, State, openings
from .draft import Draft
from .round_scores import round_scores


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
    """A replay begins here, because `new_game` refuses some rules that stored games have."""
    game = blank(rules, players, seed, round)
    if dealer is None:
        game.dealer = (_first_dealer(game) + game.round - 1) % players
    else:
        game.dealer = within("dealer", dealer, 0, players - 1)
    game.opening_totals = as_opening_totals(totals, players)
    game.buys_left = game._referee.buying.checked(buys_left, players)
    deal(game, None)
    return game.done()


def as_opening_totals(
    totals: Iterable[int] | Mapping[int, int] | None, players: int
) -> tuple[int, ...]:
    """The totals, or none if all are 0, so that such a game equals one that was given none."""
    given = () if totals is None else for_each_seat("totals", totals, players)
    numbers = tuple(within("A total", total, -MAX_TOTAL, MAX_TOTAL) for total in given)
    return numbers if any(numbers) else ()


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
    best = game._referee.deal.winning_draw
    if best is None:
        return 0
    seats = list(range(game.players))
    for draw in count():
        pack = Stream(game.seed, "dealer", 1, draw).shuffled(game.rules.pack(game.players))
        heights = [RANKS.index(card.rank) if card.rank else 13 for card in pack[::-1][: len(seats)]]
        seats = [seat for seat, high in zip(seats, heights, strict=True) if high == best(heights)]
        if len(seats) == 1:
            break
    return seats[0]


def deal(game: Draft, log: Log) -> None:
    dealing, players = game._referee.deal, game.players
    _clear(game)
    if dealing.has_cut:
        game.perfect_cut = Stream(game.seed, "cut", game.round).below(11) == 5

    from_top = Stream(game.seed, "deal", game.round).shuffled(dealing.pack(players))[::-1]
    dealt = dealing.cards * players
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
        cutter = dealing.cutter(game.dealer, players)
        other = cutter if dealing.has_cut and cutter != game.dealer else None
        log.append(ev.Dealt(game.round, game.dealer, (), game.offer, game.perfect_cut, other))
    if _nobody_can_buy_enough(game):
        end_round(game, Ending.VOID, log)
    elif log is not None:
        log.append(ev.TurnBegan(game.turn))


def _nobody_can_buy_enough(game: State) -> bool:
    """Whether every hand, as dealt, is too small for the contract even with all its buys."""
    needed = game._referee.buys_needed(game._referee.deal.cards)
    return all(left is not None and left < needed for left in game.buys_left)


def is_stuck(game: State) -> bool:
    """Whether nothing more can ever be melded, given that everyone is down."""
    piles = (*game.hands, game.stock, game.discards)
    if openings(game).any_in(piles):
        return False
    loose, referee = tuple([card for pile in piles for card in pile]), game._referee
    if referee.swaps.when_down and any(possible_swaps(referee, game.table, game.turn, set(loose))):
        return False
    # Some of the cards nearly always make a meld, and are quicker to search than all.
    return not any(any_lay_down(referee.new_melds, cards) for cards in (loose[-24:], loose))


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
        game.phase = ROUND_OVER
        game.to_act = game._referee.deal.next_dealer(game.dealer, went_out, game.players)
    if log is not None:
        log.append(ev.RoundEnded(game.round, game.results[-1]))
        if game.phase is GAME_OVER:
            log.append(ev.GameEnded(game.totals, game.winners))
