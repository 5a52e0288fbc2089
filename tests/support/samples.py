"""A value of every public type, made in the same way in every release."""

import shanghai_rules as sh
from tests.support.seeded import position

from .play import after

RULES = sh.MAY_I.replace({"name": "Café", "melds.wild_twos": True, "play.joker_swap": "runs"})
NINES, HEARTS = sh.Meld("set", "9C 9D 9H"), sh.Meld("run", "5H JK 7H 8H")
START = position(
    RULES,
    ["4H 9S 9S KH", "2C 5D 6H 9H", "3C 4C"],
    phase="play",
    table=[(0, NINES), (1, HEARTS)],
    discards="4D",
)
# The pile ends up with a card of seat 2, one that was called, and one of seat 1.
STATE = after(
    START, sh.Discard(0, "9S", shanghai=True), sh.DrawStock(1), sh.Discard(1, "5D"), sh.DrawStock(2)
)
PLAYING = after(START, sh.Discard(0, "9S", shanghai=True), sh.DrawStock(1))


def caught(call):
    try:
        call()
    except sh.ShanghaiError as error:
        return error
    raise AssertionError("nothing was raised")


def one_of_each():
    card, high, share = sh.parse_card("9H"), sh.End.HIGH, sh.Estimate(0.25, 0.031)
    result = sh.RoundResult((0, 5, 20), 0, sh.Ending.OUT)
    refused = sh.validate_contract(["8S 8S 8H", "8H 8D 8C"], sh.MAY_I, 1)
    values = [
        *(card, card.rank, card.suit, NINES.kind, high, HEARTS, HEARTS.stands_for[1]),
        *(
            RULES,
            RULES.round(7),
            RULES.round(7).last_card,
            RULES.contracts[1],
            sh.Slot(NINES.kind, 3),
        ),
        *(PLAYING, sh.view(STATE, 1), STATE.table[1], STATE.phase, result, result.ending),
        *(sh.legal_actions(PLAYING), sh.Record(RULES, 3, 7, [sh.DrawDiscard(2)], dealer=1)),
        *(refused, refused.violations[0], sh.Progress(1, (card,)), sh.Problem("a", "b", "c")),
        *(share, sh.Simulation(RULES, 3, 8, (share,) * 3, *[(share,) * 7] * 3)),
        *[kind(1) for kind in (sh.DrawDiscard, sh.DrawStock, sh.Buy, sh.Pass, sh.Deal)],
        *(sh.LayDown(1, [HEARTS, NINES]), sh.LayMeld(1, HEARTS), sh.LayOff(1, card, 1, end=high)),
        *(sh.SwapJoker(1, "6H", 1, at=1), sh.Discard(1, card, shanghai=True)),
        *(sh.CallShanghai(1, 1, end=high), sh.Dealt(2, 1, NINES.cards, card, True)),
        *[kind(1, card) for kind in (sh.Declined, sh.DrewDiscard, sh.Bought)],
        *(sh.TurnBegan(1), sh.DrewStock(1, None, True), sh.Passed(1), sh.Uncovered(card)),
        *(sh.Reshuffled(40), sh.LaidDown(1, (NINES, HEARTS)), sh.LaidMeld(1, HEARTS)),
        *(sh.LaidOff(1, card, 1, high), sh.SwappedJoker(1, card, sh.CARDS[-1], 1, 1)),
        *(sh.Discarded(1, card, True), sh.CalledShanghai(1, card, 1, high)),
        *(sh.TookCard(0, 1, card), sh.RoundEnded(1, result), sh.GameEnded((0, 5, 20), (0,))),
        caught(lambda: sh.apply(STATE, sh.Deal(0))),
        caught(lambda: sh.parse_card("1H")),
        caught(lambda: sh.from_json("[]", sh.State)),
        caught(lambda: sh.parse_rules("")),
        caught(lambda: sh.preset("")),
        sh.transition(STATE, sh.legal_actions(STATE)[0]),
        sh.arrange("9C 9D KH", sh.MAY_I, 2),
        sh.SearchLimitError("It gave up."),
        sh.UnsettledError("down"),
        sh.TookBack(1),
        reason := sh.Reason("goes-with", {"card": "9H", "cards": ("9C", "9D")}),
        sh.Advice(sh.Buy(1), (reason,)),
        sh.History(RULES, 3, seed=7).play(1, sh.DrawDiscard(1)).undo(1),
        sh.RoundStatistics(1, (0, 2, 1), (3, None, 5), 0, (0, 5, 20)),
    ]
    values += [sh.Scorepad(RULES, ["Ann", "Bo", "Zoë"], dealer=2).end_round([0, 5, 20]).buy(1)]
    return {type(value).__name__: value for value in values}


def parts():
    """What a program can reach and pickle, though its type has no public name."""
    groups = ("words", "deal", "melds", "lay_down", "play", "buying", "ending", "scoring")
    choices = RULES.deal.first_dealer, RULES.melds.ace, RULES.melds.wild_limit
    choices += RULES.play.joker_swap, RULES.buying.per, RULES.scoring.method
    return {
        **{f"rules.{name}": getattr(RULES, name) for name in groups},
        "choices": choices,
        "params": sh.validate_meld("5H", RULES).violations[0].params,
    }
