"""Guessing at the hidden cards, for a search."""

from collections.abc import Mapping

from .._base.checks import instance, wrong_type
from .._base.errors import ShanghaiError
from .._base.values import built
from .._cards.card import Cards, shown
from .._cards.piles import in_order, lacking, without
from .._cards.reading import CardsLike, as_cards
from .._game.chance import Stream, as_seed
from .._game.state import State, View, as_seat, shared_fields


def sample_state(
    view: View, seed: int | str, *, known: Mapping[int, CardsLike] | None = None
) -> State:
    """A full state that fits the view, with every placing of the hidden cards equally likely.

    `known` maps a seat to cards that it certainly holds, such as discards that it took. The state
    has a fresh seed of its own, so its later shuffles say nothing about the real game.

    >>> seen = sh.view(sh.new_game(sh.MAY_I, players=3, seed=7), 1)
    >>> guess = sh.sample_state(seen, 1, known={2: "JK"})
    >>> sh.view(guess, 1) == seen, sh.parse_card("JK") in guess.hands[2]
    (True, True)
    """
    instance("view", view, View)
    seed = as_seed(seed)
    hands, hidden = placed(view, known)
    stream = Stream(seed, "sample", view.round)
    pile = stream.shuffled(hidden)
    for seat, size in enumerate(view.hand_sizes):
        dealt = size - len(hands[seat])
        hands[seat], pile = in_order(hands[seat] + pile[:dealt]), pile[dealt:]
    fresh = "".join(f"{stream.below(2**32):08x}" for _ in range(4))
    return built(State, **shared_fields(view), hands=tuple(hands), stock=pile, seed=fresh)


def placed(view: View, known: Mapping[int, CardsLike] | None) -> tuple[list[Cards], Cards]:
    """The cards that are sure to be in each hand, and the cards whose place is unknown."""
    hands: list[Cards] = list(view.hands or [()] * view.players)
    if view.seat is not None:
        hands[view.seat] = view.hand
    seen = [card for pile in (*hands, view.discards) for card in pile]
    seen += [card for laid in view.table for card in laid.meld.cards]
    hidden = without(view._referee.deal.pack(view.players), seen)

    if known is not None and not isinstance(known, Mapping):
        raise wrong_type("known", "a mapping of seats to cards", known)
    for given, cards in (known or {}).items():
        seat = as_seat(view, given)
        extra = lacking(hands[seat], as_cards(cards))
        if len(hands[seat]) + len(extra) > view.hand_sizes[seat]:
            raise ShanghaiError(f"Seat {seat} has no room in its hand for {shown(extra)}.")
        if elsewhere := lacking(hidden, extra):
            raise ShanghaiError(f"Seat {seat} can't hold {shown(elsewhere)}: no copy is hidden.")
        hands[seat] += extra
        hidden = without(hidden, extra)
    return hands, hidden
