"""Searching for plays that make all their swaps in a row, and turning a solution into actions.

Each search gives ever cheaper plays, down to the cheapest, and each costs less than `to_beat`.
"""

from collections.abc import Iterator

from .._base.effort import Effort
from .._game.actions import LayDown, LayMeld, LayOff, SwapJoker
from .._melds.search.lay_downs import search_for
from .cards_at_hand import CardsAtHand
from .choices import Target
from .choosing import Chooser, Solution
from .clean_bonus import CleanBonus
from .costs import NOT_OUT, Costs
from .moves import Move, Moves
from .turn import CostedTurn, Turn
from .wild_use import order_of_swaps


def swapping_plays(turn: Turn, to_beat: float, effort: Effort) -> Iterator[CostedTurn]:
    """The plays of a player who swaps and doesn't lay down."""
    at_hand = CardsAtHand(turn, may_add=False, may_swap=True)
    if at_hand.winnable:
        moves = Moves(at_hand, effort)
        targets = [Target(moves.on_table(laid)) for laid in turn.table]
        yield from _plays(Chooser(Costs(turn, stays_up=True), at_hand, targets, effort), to_beat)


def melding_plays(
    turn: Turn, to_beat: float, effort: Effort, *, may_swap: bool
) -> Iterator[CostedTurn]:
    """The plays that leave the player down. A wild card that is won comes into the hand."""
    cards = turn.hand
    if turn.swaps_first:
        cards += CardsAtHand(turn, may_add=False, may_swap=True).winnable
    if not turn.down and not search_for(turn.goal).first(cards):
        return
    effort.spend(500)
    costs, at_hand = Costs(turn), CardsAtHand(turn, may_add=turn.may_add, may_swap=may_swap)
    bonus, missed = CleanBonus(turn), 0
    for cost, end in _plays(Chooser(costs, at_hand, targets_for(at_hand, effort), effort), to_beat):
        missed = bonus.missed_by(end) if cost < NOT_OUT / 2 else 0
        if cost + missed < to_beat:
            to_beat = cost + missed
            yield CostedTurn(to_beat, end)
    if missed:
        # The cheapest way out earns the lower bonus, so only the higher bonus can beat it.
        at_hand = CardsAtHand(turn, may_add=turn.may_add, may_swap=may_swap, minds_naturals=True)
        targets = [bonus.counted(each, effort) for each in targets_for(at_hand, effort)]
        yield from _plays(
            Chooser(costs, at_hand, targets, effort, bonus.winning_changes()), to_beat
        )


def targets_for(at_hand: CardsAtHand, effort: Effort) -> list[Target]:
    """The melds on the table, then the contract's slots, then new melds."""
    turn, goal, moves = at_hand.turn, at_hand.turn.goal, Moves(at_hand, effort)
    held = len(turn.hand)
    targets = [Target(moves.on_table(laid), laid=laid) for laid in turn.table]
    if not turn.down:
        longer = 0 if goal.exact else max(held - goal.cards, 0)
        slots = search_for(goal).slots(longer, longer)
        for slot, each in zip(slots, moves.for_contract(slots), strict=True):
            targets.append(Target(each, slot.melds, slot.size))
    for search in map(search_for, turn.referee.new_melds if at_hand.may_add else ()):
        if search.may_hold(turn.hand + at_hand.winnable):
            (slot,) = search.slots(held, held)
            targets.append(Target(moves.new_melds(slot), held // 3))
    return targets


def _plays(chooser: Chooser, to_beat: float) -> Iterator[CostedTurn]:
    for solution in chooser.solutions(to_beat):
        chooser.effort.spend(300)
        yield CostedTurn(solution.cost, _carried_out(chooser, solution))


def _carried_out(chooser: Chooser, solution: Solution) -> Turn:
    """The lay-down and the swaps, in either order, then the new melds and the lay-offs."""
    turn, wilds = chooser.at_hand.turn, iter(solution.wilds)
    seat, swaps_first = turn.seat, turn.swaps_first
    # Pairs of a meld's index on the table and its move, for the melds that are there so far.
    placed = [(at, move) for at, move in solution.moves if not move.start]
    fresh = [
        (chooser.targets[at].size, move.start, move) for at, move in solution.moves if move.start
    ]
    contract = [(start.meld(wilds), move) for size, start, move in fresh if size]
    new_melds = [(start.meld(wilds), move) for size, start, move in fresh if not size]
    if swaps_first:
        turn = _after_swaps(turn, placed, chooser.effort)
    if contract:
        lay_down = LayDown(seat, [meld for meld, _ in contract])
        contract.sort(key=lambda each: lay_down.melds.index(each[0]))
        placed += enumerate([move for _, move in contract], len(turn.table))
        turn = turn.after(lay_down)
    if not swaps_first:
        turn = _after_swaps(turn, placed, chooser.effort)
    for meld, move in new_melds:
        placed.append((len(turn.table), move))
        turn = turn.after(LayMeld(seat, meld))
    for target, move in placed:
        for card, end in move.lay_offs:
            turn = turn.after(LayOff(seat, card or next(wilds), target, end=end))
    return turn


def _after_swaps(turn: Turn, moves: list[tuple[int, Move]], effort: Effort) -> Turn:
    swaps = [(at, swap) for at, move in moves for swap in move.swaps]
    for index in order_of_swaps([swap for _, swap in swaps], turn.hand, effort) or ():
        target, swap = swaps[index]
        at = swap.place_in(turn.table[target], turn.seat)
        turn = turn.after(SwapJoker(turn.seat, swap.card, target, at=at))
    return turn
