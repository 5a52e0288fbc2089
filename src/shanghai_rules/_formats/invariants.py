"""What must be true of a loaded state or view for play to go on from it.

A `position` must load too, so the table needn't match the contract, and the results of earlier
rounds may be absent.
"""

from collections import Counter

from .._base.limits import MAX_SCORE
from .._cards.card import Cards
from .._cards.piles import in_order
from .._game.judging.priority import next_to_ask, seat_after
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
    for seat, size in enumerate(sizes):
        where = node["hands" if isinstance(game, State) else "hand_sizes"].items()[seat]
        _require(
            where, (size == 0) == (seat == went_out), "only a player who went out has no cards"
        )
    if (
        isinstance(game, State)
        and _is_between_rounds(game)
        and game.results[-1].ending is not Ending.VOID
    ):
        scores = round_scores(game, None), round_scores(game, went_out)
        where = node["results"].items()[-1]["scores"]
        _require(where, game.results[-1].scores in scores, "these aren't the scores of the cards")


def _require(node: Node, holds: bool, reason: str) -> None:
    if not holds:
        raise node.error(reason)


def _is_between_rounds(game: Game) -> bool:
    return game.phase in (ROUND_OVER, GAME_OVER)


def _check_view(node: Node, view: View) -> None:
    shown = view.hands is not None
    _require(
        node["hands"], shown == _is_between_rounds(view), "hands show just when a round is over"
    )
    size = 0 if view.seat is None else view.hand_sizes[view.seat]
    _require(node["hand"], len(view.hand) == size, f"this seat holds {size} cards")
    if view.hands is not None:
        sizes = tuple(map(len, view.hands))
        _require(node["hands"], sizes == view.hand_sizes, "these don't match hand_sizes")
        own = () if view.seat is None else view.hands[view.seat]
        _require(node["hand"], view.hand == own, "this isn't the seat's entry in hands")


def _check_pack(node: Node, game: Game) -> None:
    piles: list[tuple[Node, Cards]] = []
    if game.hands is not None:
        piles += zip(node["hands"].items(), game.hands, strict=True)
    elif isinstance(game, View):
        piles.append((node["hand"], game.hand))
    for where, hand in piles:
        _require(where, hand == in_order(hand), "a hand must be sorted")
    for where, laid in zip(node["table"].items(), game.table, strict=True):
        piles.append((where["meld"]["cards"], laid.meld.cards))
    piles.append((node["discards"], game.discards))
    if isinstance(game, State):
        piles.append((node["stock"], game.stock))

    left = Counter(game.rules.pack(game.players))
    for where, cards in piles:
        for at, card in enumerate(cards):
            left[card] -= 1
            if left[card] < 0:
                raise where.items()[at].error(f"this is one more {card} than the pack has")
    if isinstance(game, State):
        for card, missing in left.items():
            _require(node["stock"], not missing, f"a {card} of the pack is nowhere in the game")
    else:
        unseen = game.stock_size + (0 if game.hands else sum(game.hand_sizes) - len(game.hand))
        _require(node["stock_size"], unseen == left.total(), "the cards don't add up to the pack")


def _check_table(node: Node, game: Game) -> None:
    owners = {laid.owner for laid in game.table}
    for seat, where in enumerate(node["down"].items()):
        _require(where, game.down[seat] == (seat in owners), "a player is down if they own a meld")
    for where, laid in zip(node["table"].items(), game.table, strict=True):
        fair = game._referee.turn.has_calls or owners.issuperset(laid.played_by)
        _require(where["played_by"], fair, "a player who isn't down can't have melded")
    possible = game.phase in (PLAY, SHANGHAI) and game.down[game.turn]
    _require(
        node["down_this_turn"], possible or not game.down_this_turn, "nobody has just laid down"
    )
    has_cut = game._referee.deal.has_cut
    _require(node["perfect_cut"], has_cut or not game.perfect_cut, "these rules have no cut")


def _check_phase(node: Node, game: Game) -> None:
    phase, referee = game.phase, game._referee
    if game.offer is not None:
        on_top = game.discards[-1:] == (game.offer,) and top_is_live(game)
        _require(node["offer"], on_top, "only a live top discard can be on offer")
        _require(node["offer"], phase in (DRAW, BUY, SHANGHAI), f'nothing is on offer in "{phase}"')
    if phase in (BUY, SHANGHAI):
        _require(node["phase"], game.offer is not None, "there is no discard on offer to ask about")
        if phase is SHANGHAI:
            left = hand_size(game, game.turn)
            barred = against_a_call(game, game.discards[-1], left)
            _require(node["phase"], not barred, "this discard can't be called")
            _require(node["turn"], game.discarder == game.turn, "it is still the discarder's turn")
        asked = game.to_act is not None and game.to_act != game.turn
        asked = asked and next_to_ask(game, ((game.to_act or 0) - 1) % game.players) == game.to_act
        _require(node["to_act"], asked, "this seat can't be asked about the discard")
    else:
        next_dealer = seat_after(game.dealer, game.players)
        to_act = None if phase is GAME_OVER else next_dealer if phase is ROUND_OVER else game.turn
        who = "nobody" if to_act is None else f"seat {to_act}"
        _require(node["to_act"], game.to_act == to_act, f'in "{phase}", {who} is to act')
    if _is_between_rounds(game):
        last = game.round == game.rules.rounds
        _require(node["phase"], (phase is GAME_OVER) == last, "only the last round ends the game")
    else:
        early = game.turns_played < referee.turn_limit
        _require(node["turns_played"], early, "at the turn limit the round is over")


def _check_results(node: Node, game: Game) -> None:
    over = _is_between_rounds(game)
    fits = over <= len(game.results) <= game.round - 1 + over
    _require(node["results"], fits, "there is one result for each round that has ended")
    for where, (scores, went_out, ending) in zip(
        node["results"].items(), game.results, strict=True
    ):
        where["scores"].each(lambda score: score.whole(-MAX_SCORE, MAX_SCORE), exactly=game.players)
        where["went_out"].optional(lambda seat: seat.whole(0, game.players - 1))
        out = ending is Ending.OUT
        _require(where["went_out"], out == (went_out is not None), f'the ending is "{ending}"')
        _require(
            where["scores"], ending is not Ending.VOID or not any(scores), "a void round scores 0"
        )
    if over and game.results[-1].ending is Ending.OUT:
        _require(node["turn"], game.results[-1].went_out == game.turn, "another seat went out")
