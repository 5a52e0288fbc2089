"""What a seat is shown must not change when what it may not know does.

Each seat, and a spectator, is tried against one *twin* of each state and of each step: the same
game with another seed, and every card that is hidden from that seat moved to another hidden place.
"""

from itertools import islice
from operator import attrgetter

import attrs

import shanghai_rules as sh
from shanghai_rules._cards.piles import in_order, without
from shanghai_rules._game.stepping.draft import draft_of
from tests.support.counting import anchors

from .writing import as_data, assert_same, message, who

_OVER = ("round-over", "game-over")
_TWIN = "the same game with other hidden cards"
# What `==` compares, but a tuple doesn't look inside the rules when they are the same object.
_fields = attrgetter(*[field.name for field in attrs.fields(sh.View) if field.eq])


def twin(state, seat, played=()):
    """`played` is cards of the seat to act that are about to be shown, and so stay in its hand."""
    others = [] if state.phase in _OVER else [each for each in range(state.players) if each != seat]
    kept = {other: played if other == state.to_act else () for other in others}
    held = [without(state.hands[other], kept[other]) for other in others]
    stock, *held = _moved_round([state.stock, *held], state.step)
    hands = list(state.hands)
    for other, cards in zip(others, held, strict=True):
        hands[other] = in_order([*kept[other], *cards])
    draft = draft_of(state)
    draft.hands, draft.stock, draft.seed = tuple(hands), stock, f"other {state.step}"
    return draft.done()


def _moved_round(piles, step):
    """The stock and some hands, with each card moved far enough to leave its hand, if it can."""
    cards, largest = sum(piles, ()), max([1, *map(len, piles[1:])])
    least, most = sorted((largest, len(cards) - largest))
    shift = least + step % (most - least + 1)
    moved = iter(cards[shift:] + cards[:shift])
    return [tuple(islice(moved, len(pile))) for pile in piles]


def check_state(node):
    """The same view and claims, and for the seat to act the same legal actions."""
    state = node.state
    for seat, view in node.views.items():
        other = twin(state, seat)
        if _fields(seen := sh.view(other, seat)) != _fields(view):
            assert_same(f"{who(seat)} sees", as_data(view), as_data(seen), _TWIN)
        if seat is None:
            continue
        claims = sh.claims(state, seat)
        assert_same(f"{who(seat)} may claim", claims, sh.claims(other, seat), _TWIN)
        assert_same(f"{who(seat)} may claim", claims, sh.claims(view, seat), "its view")
        if seat == state.to_act:
            assert_same("the legal actions", node.legal, tuple(sh.legal_actions(other)), _TWIN)
            assert_same("the legal actions", node.legal, tuple(sh.legal_actions(view)), "its view")


def check_step(step):
    """The same events and the same next view, but for what the step is meant to show."""
    played = _cards_shown(step.before.state, step.action)
    for seat, events in step.events.items():
        done = sh.transition(twin(step.before.state, seat, played), step.action)
        told = done.events(seat)
        if told != events:
            ours, theirs = ([_unshown(event, seat) for event in each] for each in (events, told))
            assert_same(f"{who(seat)} is told", ours, theirs, _TWIN)
        view, seen = step.after.views[seat], sh.view(done.state, seat)
        if _fields(view) != _fields(seen):
            ours, theirs = _unshown_view(view, events), _unshown_view(seen, told)
            assert_same(f"{who(seat)} then sees", ours, theirs, _TWIN)


def _cards_shown(state, action):
    if isinstance(action, sh.Discard) and not state.rules.play.discard_wilds:
        # To discard a wild card is to show that the rest of the hand is wild too.
        return anchors(state.rules, [action.card]) or state.hands[action.player]
    if isinstance(action, sh.LayDown):
        return [card for meld in action.melds for card in meld.cards]
    if isinstance(action, sh.LayMeld):
        return action.meld.cards
    return [action.card] if hasattr(action, "card") else []


def _unshown(event, seat):
    """An event without what `know.hands` and `event.hidden` let it show to that seat."""
    data = message(event)
    match data["type"]:
        case "drew-stock" if seat == event.player:
            return data | {"card": "shown"}
        case "took-card" if seat in (event.player, event.giver):
            return data | {"card": "shown"}
        case "dealt":
            return data | dict.fromkeys(("hand", "card", "perfect_cut"), "shown")
        case "round-ended":
            return data | {"result": data["result"] | {"scores": "shown"}}
        case "game-ended":
            return data | dict.fromkeys(("totals", "winners"), "shown")
    return data


def _unshown_view(view, events):
    """A view without the cards that these events showed to its seat, or what follows from them."""
    data = as_data(view)
    hand = list(data["hand"])
    for event in map(message, events):
        match event["type"]:
            case "drew-stock" | "took-card" if view.seat == event["player"]:
                hand.remove(event["card"])
            case "took-card" if view.seat == event["giver"]:
                hand.append(event["card"])
            case "dealt":
                hand = []
                data |= dict.fromkeys(("discards", "offer", "perfect_cut"), "shown")
            case "round-ended":
                *earlier, last = data["results"]
                data["results"] = [*earlier, last | {"scores": "shown"}]
                data |= dict.fromkeys(("hands", "totals", "winners"), "shown")
    return data | {"hand": sorted(hand)}
