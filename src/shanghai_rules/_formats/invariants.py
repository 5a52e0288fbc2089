"""What must be true of a loaded state or view for play to go on from it.

A `position` must load too, so the table needn't match the contract, and the results of earlier
rounds may be absent.
"""

from itertools import compress

from .._base.limits import MAX_SCORE
from .._cards.card import CARDS, Cards
from .._cards.piles import count_faces, in_order
from .._game.judging.priority import next_to_ask, turn_is_asked
from .._game.state import (
    BUY,
    DRAW,
    GAME_OVER,
    PLAY,
    ROUND_OVER,
    SHANGHAI,
    Ending,
    Game,
    State,
    View,
    against_a_call,
    hand_size,
    top_is_live,
)
from .._game.stepping.round_scores import round_scores
from .node import Node


def check_game(node: Node, game: Game) -> None:
    sizes = tuple(map(len, game.hands)) if isinstance(game, State) else game.hand_sizes
    if isinstance(game, View):
        _check_view(node, game)
    _check_pack(node, game)
    _check_table(node, game)
    _check_phase(node, game)
    _check_results(node, game)
    went_out = game.results[-1].went_out if _is_between_rounds(game) else None
    key = "hands" if isinstance(game, State) else "hand_sizes"
    for seat, size in enumerate(sizes):
        fits = (size == 0) == (seat == went_out)
        _require(fits, "only a player who went out has no cards", node, key, seat)
    if (
        isinstance(game, State)
        and _is_between_rounds(game)
        and game.results[-1].ending is not Ending.VOID
    ):
        scores = round_scores(game, None), round_scores(game, went_out)
        path = "results", len(game.results) - 1, "scores"
        _require(
            game.results[-1].scores in scores, "these aren't the scores of the cards", node, *path
        )


def _require(holds: bool, reason: str, node: Node, *path: str | int) -> None:
    if not holds:
        raise node.at(*path).error(reason)


def _is_between_rounds(game: Game) -> bool:
    return game.phase in (ROUND_OVER, GAME_OVER)


def _check_view(node: Node, view: View) -> None:
    shown = view.hands is not None
    _require(
        shown == _is_between_rounds(view), "hands show just when a round is over", node, "hands"
    )
    size = 0 if view.seat is None else view.hand_sizes[view.seat]
    _require(len(view.hand) == size, f"this seat holds {size} cards", node, "hand")
    if view.hands is not None:
        sizes = tuple(map(len, view.hands))
        _require(sizes == view.hand_sizes, "these don't match hand_sizes", node, "hands")
        own = () if view.seat is None else view.hands[view.seat]
        _require(view.hand == own, "this isn't the seat's entry in hands", node, "hand")


def _check_pack(node: Node, game: Game) -> None:
    piles: dict[tuple[str | int, ...], Cards] = {}
    if game.hands is not None:
        piles = {("hands", seat): hand for seat, hand in enumerate(game.hands)}
    elif isinstance(game, View):
        piles = {("hand",): game.hand}
    for path, hand in piles.items():
        _require(hand == in_order(hand), "a hand must be sorted", node, *path)
    for target, laid in enumerate(game.table):
        piles["table", target, "meld", "cards"] = laid.meld.cards
    piles["discards",] = game.discards
    if isinstance(game, State):
        piles["stock",] = game.stock

    left = count_faces(game.rules.pack(game.players))
    for path, cards in piles.items():
        for at, card in enumerate(cards):
            left[card._index] -= 1
            if left[card._index] < 0:
                raise node.at(*path, at).error(f"this is one more {card} than the pack has")
    if isinstance(game, State):
        if card_left := next(compress(CARDS, left), None):
            raise node["stock"].error(f"a {card_left} of the pack is nowhere in the game")
    else:
        unseen = game.stock_size + (0 if game.hands else sum(game.hand_sizes) - len(game.hand))
        _require(unseen == sum(left), "the cards don't add up to the pack", node, "stock_size")


def _check_table(node: Node, game: Game) -> None:
    owners = {laid.owner for laid in game.table}
    for seat, down in enumerate(game.down):
        _require(
            down == (seat in owners), "a player is down if they own a meld", node, "down", seat
        )
    for target, laid in enumerate(game.table):
        fair = game._referee.turn.has_calls or owners.issuperset(laid.played_by)
        _require(
            fair, "a player who isn't down can't have melded", node, "table", target, "played_by"
        )
    possible = game.phase in (PLAY, SHANGHAI) and game.down[game.turn]
    _require(
        possible or not game.down_this_turn, "nobody has just laid down", node, "down_this_turn"
    )
    has_cut = game._referee.deal.has_cut
    _require(has_cut or not game.perfect_cut, "these rules have no cut", node, "perfect_cut")


def _check_phase(node: Node, game: Game) -> None:
    phase, referee = game.phase, game._referee
    if game.offer is not None:
        on_top = game.discards[-1:] == (game.offer,) and top_is_live(game)
        _require(on_top, "only a live top discard can be on offer", node, "offer")
        _require(phase in (DRAW, BUY, SHANGHAI), f'nothing is on offer in "{phase}"', node, "offer")
    if phase in (BUY, SHANGHAI):
        _require(game.offer is not None, "there is no discard on offer to ask about", node, "phase")
        if phase is SHANGHAI:
            left = hand_size(game, game.turn)
            barred = against_a_call(game, game.discards[-1], left)
            _require(not barred, "this discard can't be called", node, "phase")
            _require(game.discarder == game.turn, "it is still the discarder's turn", node, "turn")
        asked = game.to_act is not None and game.to_act != game.turn
        asked = asked and next_to_ask(game, ((game.to_act or 0) - 1) % game.players) == game.to_act
        asked = asked or (game.to_act == game.turn and turn_is_asked(game))
        _require(asked, "this seat can't be asked about the discard", node, "to_act")
    else:
        went_out = game.results[-1].went_out if game.results else None
        next_dealer = referee.deal.next_dealer(game.dealer, went_out, game.players)
        to_act = None if phase is GAME_OVER else next_dealer if phase is ROUND_OVER else game.turn
        who = "nobody" if to_act is None else f"seat {to_act}"
        _require(game.to_act == to_act, f'in "{phase}", {who} is to act', node, "to_act")
    if _is_between_rounds(game):
        last = game.round == game.rules.rounds
        _require((phase is GAME_OVER) == last, "only the last round ends the game", node, "phase")
    else:
        early = game.turns_played < referee.turn_limit
        _require(early, "at the turn limit the round is over", node, "turns_played")


def _check_results(node: Node, game: Game) -> None:
    over = _is_between_rounds(game)
    fits = over <= len(game.results) <= game.round - 1 + over
    _require(fits, "there is one result for each round that has ended", node, "results")
    for where, (scores, went_out, ending) in zip(
        node["results"].items(), game.results, strict=True
    ):
        where["scores"].wholes(-MAX_SCORE, MAX_SCORE, exactly=game.players)
        where["went_out"].optional(lambda seat: seat.whole(0, game.players - 1))
        out = ending is Ending.OUT
        _require(out == (went_out is not None), f'the ending is "{ending}"', where, "went_out")
        _require(
            ending is not Ending.VOID or not any(scores), "a void round scores 0", where, "scores"
        )
    if over and game.results[-1].ending is Ending.OUT:
        _require(game.results[-1].went_out == game.turn, "another seat went out", node, "turn")
