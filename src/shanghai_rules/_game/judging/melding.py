"""The judges of the actions that put cards on the table. `legality` has checked the turn."""

from ..._cards.card import Card, Cards
from ..._cards.meld import End, Meld, with_swap
from ..._cards.piles import lacking
from ..._melds.lay_down import judge_lay_down
from ..._melds.lay_off import judge_lay_off
from ..._melds.readings import judge_meld
from ..._referee.refusing import IllegalAction, forbid, unless_refused
from ..._referee.verdict import Violation
from ..actions import Action, CallShanghai, LayDown, LayMeld, LayOff, SwapJoker, sorted_lay_down
from ..state import Game, Public, hand_of
from .swapping import places_for_freed_wild


def against_adding(game: Public) -> Violation | None:
    """The rule against any lay-off or new meld by the player whose turn it is."""
    return game._referee.turn.against_adding(game.down[game.turn], game.down_this_turn)


def lay_down(game: Game, action: LayDown) -> Action:
    referee = game._referee
    if game.down[action.player]:
        forbid(referee.refuse["turn.lay-down"])
    cards = tuple([card for meld in action.melds for card in meld.cards])
    hand = _hand_with(game, cards)
    verdict = judge_lay_down(referee, action.melds)
    if verdict.violations:
        raise IllegalAction(verdict.violations)
    forbid(referee.last_card.against_laying_down(cards, hand))
    return sorted_lay_down(action.player, verdict.readings[0])


def lay_meld(game: Game, action: LayMeld) -> Action:
    referee = game._referee
    if not referee.turn.has_new_melds:
        forbid(referee.refuse["turn.new-melds"])
    forbid(against_adding(game))
    hand = _hand_with(game, action.meld.cards)
    (meld,) = unless_refused(judge_meld(referee.melds, action.meld))
    forbid(referee.last_card.against_melding(meld.cards, hand))
    return LayMeld(action.player, meld)


def lay_off(game: Game, action: LayOff) -> Action:
    seat, card, target = action.player, action.card, action.target
    forbid(against_adding(game))
    hand = _hand_with(game, (card,))
    end = _end_for(game, card, _meld_at(game, target), action.end)
    forbid(game._referee.last_card.against_melding((card,), hand))
    return action if end is action.end else LayOff(seat, card, target, end=end)


def swap(game: Game, action: SwapJoker) -> Action:
    referee, card = game._referee, action.card
    forbid(referee.swaps.against_swapping(game.down[game.turn], game.down_this_turn))
    hand, meld = _hand_with(game, (card,)), _meld_at(game, action.target)
    at = unless_refused(referee.swaps.place_of_wild(meld, card, action.at))
    if referee.swaps.keeps_wild:
        if action.onto is not None or action.end is not None:
            forbid(referee.refuse("swap.onward", (meld.cards[at],), problem="kept"))
        return SwapJoker(action.player, card, action.target, at=at)
    onto, end = _place_for_freed_wild(game, action, meld, at)
    forbid(referee.last_card.against_melding((card,), hand))
    return SwapJoker(action.player, card, action.target, at=at, onto=onto, end=end)


def _place_for_freed_wild(
    game: Game, action: SwapJoker, meld: Meld, at: int
) -> tuple[int, End | None]:
    referee, wild, onto, target = game._referee, meld.cards[at], action.onto, action.target
    if onto is None:
        places = places_for_freed_wild(referee, game.table, action.card, target, at)
        places = [(each, end) for each, end in places if action.end in (None, end)]
        if len(places) != 1:
            forbid(
                referee.refuse("swap.onward", (wild,), problem="choose" if places else "nowhere")
            )
        return places[0]
    if not referee.swaps.may_go_onto(target, onto):
        forbid(
            referee.refuse("swap.onward", (wild,), problem="same" if onto == target else "other")
        )
    taker = with_swap(meld, action.card, at)[0] if onto == target else _meld_at(game, onto)
    return onto, _end_for(game, wild, taker, action.end)


def call(game: Game, action: CallShanghai) -> Action:
    end = _end_for(game, game.discards[-1], _meld_at(game, action.target), action.end)
    return CallShanghai(action.player, action.target, end=end)


def _hand_with(game: Game, cards: Cards) -> Cards:
    """The player's hand, which must hold these cards."""
    hand = hand_of(game, game.turn)
    if not_held := lacking(hand, cards):
        forbid(game._referee.refuse("hand.holds", not_held))
    return hand


def _meld_at(game: Game, target: int) -> Meld:
    if not 0 <= target < len(game.table):
        forbid(game._referee.refuse("lay-off.target", target=target, melds=len(game.table)))
    return game.table[target].meld


def _end_for(game: Game, card: Card, meld: Meld, end: End | None) -> End | None:
    ends = unless_refused(judge_lay_off(game._referee.melds, meld, card, end))
    if len(ends) > 1:
        forbid(game._referee.refuse("lay-off.end", (card,), ends=tuple(map(str, ends))))
    return ends[0]
