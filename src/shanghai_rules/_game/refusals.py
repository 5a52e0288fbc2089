"""What a player is told when an action is refused. It names only their own and public cards."""

from collections.abc import Iterable

from .._base.errors import ShanghaiError
from .._base.values import public
from .._base.wording import a, capital, counted, noun, plural
from .._cards.card import Card, Cards, shown
from .._melds.verdict import Violation, broken
from .._rules.referee import Referee
from .._rules.rules import Rules, wild_word
from .calling import CARDS_TO_CALL
from .state import BUY, Public


@public
class IllegalAction(ShanghaiError):
    """An action that the rules refuse. `violations` says which, as a verdict's does.

    >>> sh.apply(sh.new_game(sh.MAY_I, players=3, seed=7), sh.DrawStock(2))
    Traceback (most recent call last):
    shanghai_rules.IllegalAction: It is seat 1 who must act now. (turn.player)
    """

    def __init__(self, violations: Iterable[Violation]) -> None:
        self.violations = tuple(violations)
        super().__init__(self.violations)

    def __str__(self) -> str:
        return " ".join(f"{each.message} ({each.code})" for each in self.violations)


# The refusals that need nothing but the table's words.
_PLAIN = {
    "turn.draw": "There is no discard on offer: draw from the stock.",
    "turn.stock-only": "Once you are down, you draw only from the stock.",
    "swap.who": "You may swap only before you lay down.",
    "turn.discard": "You must end your turn with a discard.",
    "turn.lay-down": "You have already laid down in this {round}.",
    "turn.down": "You must lay down before {lay_off} or any other melding.",
    "turn.same-turn": "You can't meld anything more in the turn in which you lay down.",
    "turn.new-melds": "No new meld may be laid apart from the contract.",
    "buy.own-discard": "You can't use {a_buy} on your own discard.",
    "buy.down": "You can't use {a_buy} once you are down.",
    "swap.twos": "Only a joker may be taken: a two stays where it was laid.",
    "shanghai.calls": 'These rules have no "Shanghai!" calls.',
    "shanghai.out": 'There is no "Shanghai!" on the discard that goes out.',
    "out.discard": "Keep a card to discard: in this {round} the last card can't be melded.",
    "out.meld": "In this {round} the last card must be melded, not discarded. You may pass.",
}

_WAITING_FOR = {
    "draw": "You must draw first.",
    "buy": "The discard is on offer: use {a_buy} or pass.",
    "play": "You have drawn: now meld or discard.",
    "shanghai": 'The discard is playable: call "Shanghai!" or pass.',
    "round-over": "The {round} is over: deal the next one.",
}


def refuse(code: str, message: str, cards: Cards = (), /, **params: object) -> IllegalAction:
    return IllegalAction([broken(code, message, cards, **params)])


def _worded(game: Public, message: str) -> str:
    words = game.rules.words
    return message.format(round=noun(words.round), lay_off=words.lay_off, a_buy=a(words.buy))


def plain(game: Public, code: str, cards: Cards = ()) -> IllegalAction:
    return refuse(code, _worded(game, _PLAIN[code]), cards)


def game_over() -> IllegalAction:
    return refuse("game.over", "The game is over.")


def player(game: Public, seat: int) -> IllegalAction:
    message = f"It is seat {game.to_act} who must act now."
    if seat == game.to_act:
        message = f"Only seat {seat} may act for seat {seat}."
    return refuse("turn.player", message, player=seat, to_act=game.to_act)


def phase(game: Public) -> IllegalAction:
    return refuse("turn.phase", _worded(game, _WAITING_FOR[game.phase]), phase=str(game.phase))


def priority(game: Public) -> IllegalAction:
    message = f"Claims on the discard go in turn order, and seat {game.to_act} is being asked now."
    code = "buy.priority" if game.phase is BUY else "shanghai.priority"
    return refuse(code, message, to_act=game.to_act)


def barred(game: Public, code: str, card: Card) -> IllegalAction:
    """The refusal for a rule of `buying`, `calling` or `swapping` that bars a use of this card."""
    match code:
        case "buy.limit":
            return buy_limit(game.rules, game._referee)
        case "shanghai.cards":
            return _too_few_to_call()
        case "shanghai.playable":
            return _not_playable(card)
        case "shanghai.out" | "swap.twos":
            return plain(game, code, (card,))
        case "swap.allowed":
            return _no_swap(game)
    return plain(game, code)


def buy_limit(rules: Rules, referee: Referee) -> IllegalAction:
    limit, per = referee.buy_limit or 0, referee.buys_per
    span = f"this {noun(rules.words.round)}" if referee.renews_buys else "the whole game"
    if referee.carries_buys:
        span = f"this {noun(rules.words.round)}, besides any that they saved"
    message = f"You have none left: each player has {counted(limit, rules.words.buy)} for {span}."
    return refuse("buy.limit", message, limit=limit, per=str(per))


def _too_few_to_call() -> IllegalAction:
    message = f'You need at least {CARDS_TO_CALL} cards in your hand to call "Shanghai!".'
    return refuse("shanghai.cards", message, minimum=CARDS_TO_CALL)


def _not_playable(card: Card) -> IllegalAction:
    message = f'No meld on the table takes the {card.symbol}, so you can\'t call "Shanghai!" on it.'
    return refuse("shanghai.playable", message, (card,), card=str(card))


def not_held(cards: Cards) -> IllegalAction:
    return refuse("hand.holds", f"Your hand lacks {shown(cards)}.", cards)


def no_target(game: Public, target: int) -> IllegalAction:
    melds = len(game.table)
    message = f"There is no meld {target + 1}: the table has {counted(melds, 'meld')}."
    return refuse("lay-off.target", message, target=target, melds=melds)


def not_all_at_once(game: Public, left: Cards) -> IllegalAction:
    message = _worded(game, "In this {round} you must lay down your whole hand at once.")
    return refuse("out.all-at-once", message, left, left=len(left))


def _no_swap(game: Public) -> IllegalAction:
    rules, referee = game.rules, game._referee
    wild = capital(a(wild_word(rules)))
    message = f"{wild} can't be taken back once it is laid."
    if referee.swaps_only_at_ends:
        message = f"{wild} may be taken only from an end of {a(rules.words.run)}."
    elif referee.allows_swaps:
        message = f"{wild} may be taken only from {plural(rules.words.run)}."
    return refuse("swap.allowed", message, joker_swap=str(referee.joker_swap))


def swap_fit(game: Public, card: Card) -> IllegalAction:
    message = f"No {wild_word(game.rules)} there stands for the {card.symbol}."
    return refuse("swap.fit", message, (card,), card=str(card))


def swap_place(game: Public, card: Card, places: list[int]) -> IllegalAction:
    message = f"The {card.symbol} could replace more than one {wild_word(game.rules)}: choose one."
    return refuse("swap.place", message, (card,), places=tuple(places))


def onward(game: Public, wild: Card, problem: str) -> IllegalAction:
    name, run = wild_word(game.rules), noun(game.rules.words.run)
    message = {
        "kept": f"The {name} goes into your hand, and not onto a meld.",
        "same": f"The {name} must go onto another meld.",
        "other": f"The {name} must move to an end of the same {run}.",
        "nowhere": f"The {name} would have nowhere to go, so you can't swap for it.",
        "choose": f"The {name} could go to more than one place: choose one.",
    }[problem]
    return refuse("swap.onward", message, (wild,), problem=problem)
