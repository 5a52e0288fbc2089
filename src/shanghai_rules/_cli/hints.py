"""Hints, for the command `hint` and in `play`. What a hint shows is the hand after its advice."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from .._base.errors import SearchLimitError, ShanghaiError
from .._base.wording import capital, counted, noun
from .._cards.card import Cards, shown
from .._cards.piles import in_order, without
from .._cards.reading import parse_cards
from .._game.actions import Action, Buy, Discard, DrawDiscard, LayDown, SwapJoker
from .._game.advice import Advice
from .._game.position import position
from .._game.state import View, view
from .._hands.distance import arrange
from .._hands.validators import validate_contract
from .._rules.rules import Rules, referee_for
from .._telling.describing import describe
from .._typed.writing import as_typed
from ..bots._advising import advise
from .melds import described

_MOST_HELPS = 10  # a longer list of cards is no help


def hint(rules: Rules, text: str, round: int) -> None:
    hand, referee = in_order(parse_cards(text)), referee_for(rules, round)
    if fault := referee.melds.against_copies(hand):
        raise ShanghaiError(fault.message)
    print(f"{capital(noun(rules.words.round))} {round} needs {referee.contract}.")
    players = rules.deal.max_players
    rest = without(rules.pack(players), hand)
    if len(hand) <= referee.deal.cards or len(rest) < players:
        print(*_arranged(rules, round, hand), sep="\n")
        return
    # Nobody is down, so nothing turns on what the others hold, or how much.
    hands = [hand, *[[card] for card in rest[: players - 1]]]
    seen = view(position(rules, hands, round=round, phase="play"), 0)
    best = advise(seen)[0]
    print(*_after(seen, best.action), f"If you have drawn: {describe(best, seen)}", sep="\n")


def in_a_game(seen: View, advice: Sequence[Advice], names: Sequence[str]) -> Iterator[str]:
    if not seen.down[seen.seat or 0]:
        with suppress(SearchLimitError):
            yield from [*_after(seen, advice[0].action)]  # all the lines, or none
    yield describe(advice[0], seen, names=names, you=seen.seat)
    yield f"Try: {as_typed(advice[0].action, seen)}"
    if advice[1:]:
        yield f"Nearly as good: {' | '.join(as_typed(each.action, seen) for each in advice[1:])}"


def _after(seen: View, action: Action) -> Iterator[str]:
    rules, hand = seen.rules, seen.hand
    match action:
        case LayDown(melds=melds):
            yield from [f"  {described(rules, meld)}" for meld in melds]
        case Discard(card=card):
            yield from _arranged(
                rules, seen.round, without(hand, (card,)), f"Without the {card.symbol}, you"
            )
        case DrawDiscard() | Buy():
            card = seen.discards[-1]
            yield from _arranged(rules, seen.round, (*hand, card), f"With the {card.symbol}, you")
        case _ if not isinstance(action, SwapJoker):
            yield from _arranged(rules, seen.round, hand)


def _arranged(rules: Rules, round: int, hand: Cards, you: str = "You") -> Iterator[str]:
    referee, arranged = referee_for(rules, round), arrange(hand, rules, round)
    needed, spare, goal = arranged.needed, arranged.spare, referee.goals[arranged.choice]
    if len(referee.goals) > 1:
        yield f"The nearest is {goal.contract}."
    yield f"{you} are {counted(needed, 'card')} short:" if needed else f"{you} hold the contract:"
    if whole := validate_contract(arranged.groups, rules, round).readings:
        yield from [f"  {described(rules, meld)}" for meld in whole[0]]
    else:
        for (kind, size, pure), group in zip(goal.slots, arranged.groups, strict=True):
            name = "pure " * pure + getattr(rules.words, kind)
            yield f"  {name} of {size}: {shown(group) or 'nothing yet'}"
    yield f"That leaves {shown(spare) or 'no cards'}."
    if needed:
        if len(arranged.helps) <= _MOST_HELPS:
            yield f"Any of these would help: {shown(arranged.helps)}"
    elif not spare and referee.last_card.must_be_discarded:
        one_more = "You need one more card before you lay it down, to discard."
        yield "Keep one card back, to discard." if len(hand) > goal.cards else one_more
    elif spare and referee.last_card.all_at_once:
        yield "You can lay down only when the melds take your whole hand."
