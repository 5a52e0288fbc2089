"""The plays in which any swaps come together: the targets to cover, and the actions that do it.

Each function gives ever cheaper plays, down to the cheapest, of those that beat a cost.
"""

from collections.abc import Iterator

from .._base.effort import Effort
from .._game.actions import LayDown, LayMeld, LayOff, SwapJoker
from .._melds.search.lay_downs import contract_search, new_meld_searches
from .bonus import Bonus
from .choices import Target
from .costs import NOT_OUT, Costs
from .cover import Cover, Solution
from .means import Means
from .moves import Move, Moves
from .turn import Play, Turn
from .wilds import in_turn


def swapping_plays(turn: Turn, to_beat: float, effort: Effort) -> Iterator[Play]:
    """Those of a player who swaps and doesn't lay down."""
    means = Means(turn, may_add=False, may_swap=True)
    if means.prizes:
        moves = Moves(means, effort)
        targets = [Target(moves.on_table(laid)) for laid in turn.table]
        yield from _plays(Cover(Costs(turn, stays_up=True), means, targets, effort), to_beat)


def melding_plays(turn: Turn, to_beat: float, effort: Effort, *, may_swap: bool) -> Iterator[Play]:
    """Those that leave the player down. A wild card that is won comes into the hand."""
    game, cards = turn.game, turn.hand
    if turn.swaps_first:
        cards += Means(turn, may_add=False, may_swap=True).prizes
    if not turn.down and not contract_search(game.rules, game.round).first(cards):
        return
    effort.spend(500)
    costs, means = Costs(turn), Means(turn, may_add=turn.may_add, may_swap=may_swap)
    bonus, lost = Bonus(turn), 0
    for cost, end in _plays(Cover(costs, means, _targets(means, effort), effort), to_beat):
        lost = bonus.lost(end) if cost < NOT_OUT / 2 else 0
        if cost + lost < to_beat:
            to_beat = cost + lost
            yield Play(cost + lost, end)
    if lost:
        # The cheapest way out has the lower bonus, so only one with the higher can be better.
        means = Means(turn, may_add=turn.may_add, may_swap=may_swap, tells_twos_apart=True)
        targets = [bonus.marked(target, means, effort) for target in _targets(means, effort)]
        yield from _plays(Cover(costs, means, targets, effort, bonus.best_changes()), to_beat)


def _targets(means: Means, effort: Effort) -> list[Target]:
    """The melds on the table, then the contract's slots, then new melds."""
    (game, hand, table, down, _), moves = means.turn, Moves(means, effort)
    targets = [Target(moves.on_table(laid), laid=laid) for laid in table]
    if not down:
        search = contract_search(game.rules, game.round)
        spare = 0 if search.exact else max(len(hand) - search.contract.cards, 0)
        slots = search.slots(spare, spare)
        for slot, each in zip(slots, moves.for_contract(search, slots), strict=True):
            targets.append(Target(each, slot.melds, slot.size))
    for search in new_meld_searches(game.rules, game.round) if means.may_add else ():
        if search.may_hold(hand + means.prizes):
            (slot,) = search.slots(len(hand), len(hand))
            targets.append(Target(moves.new_melds(slot), len(hand) // 3))
    return targets


def _plays(cover: Cover, to_beat: float) -> Iterator[Play]:
    for solution in cover.solutions(to_beat):
        cover.effort.spend(300)
        yield Play(solution.cost, _carried_out(cover, solution))


def _carried_out(cover: Cover, solution: Solution) -> Turn:
    """The lay-down and the swaps, in either order, then the new melds and the lay-offs."""
    turn, wilds = cover.means.turn, iter(solution.wilds)
    seat, swaps_first = turn.game.turn, turn.swaps_first
    # Each move whose meld is on the table by now, with its index there.
    placed = [(at, move) for at, move in solution.moves if not move.start]
    fresh = [(cover.targets[at], move.start, move) for at, move in solution.moves if move.start]
    contract = [(start.meld(wilds), move) for target, start, move in fresh if target.size]
    new_melds = [(start.meld(wilds), move) for target, start, move in fresh if not target.size]
    if swaps_first:
        turn = _after_swaps(turn, placed, cover.effort)
    if contract:
        lay_down = LayDown(seat, [meld for meld, _ in contract])
        contract.sort(key=lambda each: lay_down.melds.index(each[0]))
        placed += enumerate([move for _, move in contract], len(turn.table))
        turn = turn.after(lay_down)
    if not swaps_first:
        turn = _after_swaps(turn, placed, cover.effort)
    for meld, move in new_melds:
        placed.append((len(turn.table), move))
        turn = turn.after(LayMeld(seat, meld))
    for target, move in placed:
        for card, end in move.lay_offs:
            turn = turn.after(LayOff(seat, card or next(wilds), target, end=end))
    return turn


def _after_swaps(turn: Turn, moves: list[tuple[int, Move]], effort: Effort) -> Turn:
    seat, swaps = turn.game.turn, [(at, swap) for at, move in moves for swap in move.swaps]
    for index in in_turn([swap for _, swap in swaps], turn.hand, effort) or ():
        target, swap = swaps[index]
        at = swap.place_in(turn.table[target], seat)
        turn = turn.after(SwapJoker(seat, swap.card, target, at=at))
    return turn
