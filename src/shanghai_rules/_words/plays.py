"""Actions and events as sentences. An action shares the entry of the event that it causes."""

from typing import assert_never

from .._base.checks import wrong_type
from .._cards.card import Card
from .._game import actions as act
from .._game import event_types as ev
from .._game.event import Event
from .._game.state import Ending
from .._melds.meld import Meld
from .scene import Scene


def action_in_words(scene: Scene, action: act.Action) -> str:
    seat, offer = action.player, scene.game.offer if scene.game else None
    discard = scene.card(offer) if offer else scene.say("card.discard")
    match action:
        case act.DrawDiscard():
            return scene.by("play.take", seat, card=discard)
        case act.DrawStock():
            return scene.by("play.choose-stock", seat)
        case act.Buy():
            return _buy(scene, seat, discard)
        case act.Pass():
            return scene.by("play.pass", seat)
        case act.Deal():
            return scene.by("play.deal", seat)
        case act.LayDown(melds=melds):
            return _lay_down(scene, seat, melds)
        case act.LayMeld(meld=meld):
            return scene.by("play.lay-meld", seat, cards=scene.row(meld.cards))
        case act.LayOff(card=card, target=target, end=end):
            return scene.by(
                "play.lay-off", seat, card=scene.card(card), target=scene.meld(target, end)
            )
        case act.SwapJoker(card=card, target=target, onto=None):
            return _swap(scene, seat, card, scene.words["a_wild"], target)
        case act.SwapJoker(card=card, target=target, onto=onto, end=end):
            swap = _swap(scene, seat, card, scene.words["a_wild"], target)
            return f"{swap} {scene.say('play.onward', target=scene.meld(onto, end))}"
        case act.Discard(card=card, shanghai=called):
            return _discard(scene, seat, card, called)
        case act.CallShanghai(target=target, end=end):
            return scene.by("play.call", seat, card=discard, target=scene.meld(target, end))
        case _:
            assert_never(action)


def event_in_words(scene: Scene, event: Event) -> str:
    match event:
        case ev.Dealt(dealer=seat, card=card, perfect_cut=True, cutter=int(cutter)):
            dealt = scene.by("play.dealt", seat, card=scene.card(card))
            return f"{scene.by('play.cut', cutter)} {dealt}"
        case ev.Dealt(dealer=seat, card=card, perfect_cut=cut):
            return scene.by("play.dealt-cut" if cut else "play.dealt", seat, card=scene.card(card))
        case ev.TurnBegan(seat):
            return scene.by("play.turn", seat)
        case ev.Declined(seat, card):
            return scene.by("play.decline", seat, card=scene.card(card))
        case ev.DrewDiscard(seat, card):
            return scene.by("play.take", seat, card=scene.card(card))
        case ev.DrewStock(seat, drawn, penalty):
            return scene.by(
                "play.penalty" if penalty else "play.draw", seat, card=scene.card(drawn)
            )
        case ev.Passed(seat):
            return scene.by("play.pass", seat)
        case ev.Bought(seat, card):
            return _buy(scene, seat, scene.card(card))
        case ev.Uncovered(card):
            return scene.say("play.uncover", card=scene.card(card))
        case ev.Reshuffled(size):
            return scene.say("play.reshuffle", size=size)
        case ev.LaidDown(seat, melds):
            return _lay_down(scene, seat, melds)
        case ev.LaidMeld(seat, meld):
            return scene.by("play.lay-meld", seat, cards=scene.row(meld.cards))
        case ev.LaidOff(seat, card, target, end):
            return scene.by(
                "play.lay-off", seat, card=scene.card(card), target=scene.meld(target, end)
            )
        case ev.SwappedJoker(seat, card, wild, target):
            return _swap(scene, seat, card, scene.card(wild), target)
        case ev.Discarded(seat, card, called):
            return _discard(scene, seat, card, called)
        case ev.CalledShanghai(seat, card, target, end):
            return scene.by(
                "play.call", seat, card=scene.card(card), target=scene.meld(target, end)
            )
        case ev.TookCard(seat, scene.you, taken):
            return scene.say("play.take-yours", player=scene.name(seat), card=scene.card(taken))
        case ev.TookCard(seat, giver, taken):
            return scene.by("play.take-from", seat, card=scene.card(taken), giver=scene.name(giver))
        case ev.RoundEnded(_, result) if result.went_out is not None:
            return scene.by("play.out", result.went_out)
        case ev.RoundEnded(_, result):
            return scene.say("play.void" if result.ending == Ending.VOID else "play.blocked")
        case ev.GameEnded(_, (seat,)):
            return scene.by("play.win", seat)
        case ev.GameEnded(_, seats):
            names = [scene.say("you") if each == scene.you else scene.name(each) for each in seats]
            return scene.say("play.tie", players=scene.joined(names or [scene.say("nobody")]))
    raise wrong_type("value", "one of this library's events", event)


def _buy(scene: Scene, seat: int, card: str) -> str:
    word = scene.rules.words.buy
    if word.endswith(("?", "!")):
        return scene.by("play.buy-cry", seat, card=card, words=word)
    return scene.by("play.buy" if word.lower() == "buy" else "play.buy-word", seat, card=card)


def _lay_down(scene: Scene, seat: int, melds: tuple[Meld, ...]) -> str:
    rows = [scene.row(meld.cards) for meld in melds] or [scene.say("nothing")]
    return scene.by("play.lay-down", seat, cards=scene.joined(rows))


def _swap(scene: Scene, seat: int, card: Card, won: str, target: int) -> str:
    return scene.by("play.swap", seat, card=scene.card(card), won=won, target=scene.meld(target))


def _discard(scene: Scene, seat: int, card: Card, called: bool) -> str:
    return scene.by("play.discard-call" if called else "play.discard", seat, card=scene.card(card))
