"""The judges of the actions that put cards on the table. `legality` has checked the turn."""

from .._cards.card import Card, Cards
from .._cards.piles import lacking, without
from .._melds.lay_down import judge_lay_down
from .._melds.lay_off import judge_lay_off
from .._melds.meld import SET, End, Meld
from .._melds.readings import judge_meld
from .._melds.refusals import which_end
from .._melds.swaps import bar_to_winning, gives_up_wilds, replaceable, with_swap
from .._melds.verdict import Violation
from . import refusals
from .actions import (
    Action,
    CallShanghai,
    LayDown,
    LayMeld,
    LayOff,
    SwapJoker,
)
from .refusals import IllegalAction
from .state import (
    Game,
    Public,
    hand_of,
)
from .swapping import bar_to_swapping, may_go_onto, onward


def may_meld_more(game: Public) -> bool:
    """Whether the player whose turn it is may lay off and lay new melds."""
    return game._referee.allows_more_in_same_turn if game.down_this_turn else game.down[game.turn]


def lay_down(game: Game, action: LayDown) -> Action:
    if game.down[action.player]:
        raise refusals.plain(game, "turn.lay-down")
    cards = tuple([card for meld in action.melds for card in meld.cards])
    left, referee = _hand_after(game, cards), game._referee
    if violations := judge_lay_down(game.rules, referee, action.melds).violations:
        raise IllegalAction(violations)
    _check_discard_kept(game, cards, left)
    if left and referee.all_at_once:
        raise refusals.not_all_at_once(game, left)
    return action


def lay_meld(game: Game, action: LayMeld) -> Action:
    if not game._referee.allows_new_melds:
        raise refusals.plain(game, "turn.new-melds")
    _check_down(game)
    left = _hand_after(game, action.meld.cards)
    found = judge_meld(game.rules, action.meld)
    if isinstance(found, Violation):
        raise IllegalAction([found])
    _check_discard_kept(game, action.meld.cards, left)
    return action


def lay_off(game: Game, action: LayOff) -> Action:
    _check_down(game)
    left = _hand_after(game, (action.card,))
    end = _end_for(game, action.card, _target(game, action.target), action.end)
    _check_discard_kept(game, (action.card,), left)
    return (
        action if end is action.end else LayOff(action.player, action.card, action.target, end=end)
    )


def swap(game: Game, action: SwapJoker) -> Action:
    referee, card = game._referee, action.card
    if bar := bar_to_swapping(game):
        raise refusals.barred(game, bar, card)
    left = _hand_after(game, (card,))
    meld = _target(game, action.target)
    at = _place_of_wild(game, action, meld)
    if referee.keeps_swapped_wild:
        if action.onto is not None or action.end is not None:
            raise refusals.onward(game, meld.cards[at], "kept")
        return SwapJoker(action.player, card, action.target, at=at)
    onto, end = _place_for_wild(game, action, meld, at)
    _check_discard_kept(game, (card,), left)
    return SwapJoker(action.player, card, action.target, at=at, onto=onto, end=end)


def _place_of_wild(game: Game, action: SwapJoker, meld: Meld) -> int:
    referee, card = game._referee, action.card
    if not gives_up_wilds(referee, meld):
        raise refusals.barred(game, "swap.allowed", card)
    fitting = [
        at for each, at in replaceable(referee, meld) if each is card and action.at in (None, at)
    ]
    if not fitting:
        raise refusals.swap_fit(game, card)
    bars = {at: bar_to_winning(referee, meld, at) for at in fitting}
    places = [at for at in fitting if not bars[at]]
    if not places and (bar := bars[fitting[0]]):
        raise refusals.barred(game, bar, card)
    if len(places) > 1 and (meld.kind is not SET or len({meld.cards[at] for at in places}) > 1):
        raise refusals.swap_place(game, card, places)
    return places[0]


def _place_for_wild(game: Game, action: SwapJoker, meld: Meld, at: int) -> tuple[int, End | None]:
    wild, onto = meld.cards[at], action.onto
    if onto is None:
        places = onward(game, game.table, action.card, action.target, at)
        places = [(each, end) for each, end in places if action.end in (None, end)]
        if len(places) != 1:
            raise refusals.onward(game, wild, "choose" if places else "nowhere")
        return places[0]
    if not may_go_onto(game, action.target, onto):
        raise refusals.onward(game, wild, "same" if onto == action.target else "other")
    taker = with_swap(meld, action.card, at)[0] if onto == action.target else _target(game, onto)
    return onto, _end_for(game, wild, taker, action.end)


def call(game: Game, action: CallShanghai) -> Action:
    end = _end_for(game, game.discards[-1], _target(game, action.target), action.end)
    return CallShanghai(action.player, action.target, end=end)


def _check_down(game: Game) -> None:
    if not may_meld_more(game):
        raise refusals.plain(game, "turn.same-turn" if game.down[game.turn] else "turn.down")


def _hand_after(game: Game, cards: Cards) -> Cards:
    hand = hand_of(game, game.turn)
    left = without(hand, cards)
    if len(left) + len(cards) > len(hand):
        raise refusals.not_held(lacking(hand, cards))
    return left


def _check_discard_kept(game: Game, cards: Cards, left: Cards) -> None:
    if not left and game._referee.must_discard_last:
        raise refusals.plain(game, "out.discard", cards)


def _target(game: Game, target: int) -> Meld:
    if not 0 <= target < len(game.table):
        raise refusals.no_target(game, target)
    return game.table[target].meld


def _end_for(game: Game, card: Card, meld: Meld, end: End | None) -> End | None:
    ends = judge_lay_off(game.rules, meld, card, end)
    if isinstance(ends, Violation):
        raise IllegalAction([ends])
    if len(ends) > 1:
        raise IllegalAction([which_end(game.rules, card, tuple(map(str, ends)))])
    return ends[0]
