"""Every refusal that the spec's examples give, and the other wordings of some."""

import shanghai_rules as sh
from spec.tools import generate, notation, running
from spec.tools.implementations import Library

OTHER_WORDINGS = """
may-i: meld 5H 9C => meld.size
may-i: meld 5H 6H => meld.size
may-i: meld 5H JK => meld.size
may-i: meld 5H 5D => meld.size
may-i: meld run 5H 6H 7H => meld.size
may-i with melds.min_set = 4, contracts = ["2 runs"]: meld 5H 5D 5S => meld.size
may-i with melds.min_set = 4, melds.min_run = 3, contracts = ["2 runs"]: meld 5H 5D 5S => meld.size
may-i: meld 5H 5D 5S 6S => meld.shape
may-i: meld 4C 4D 5D 5S => meld.shape
may-i: meld run 4D 5D 6D 7H => meld.shape
may-i: meld run 4D 4H 4S 5S => meld.shape
may-i: meld set 4D 5D 5S 6D => meld.shape
ten-round: meld run 5H JK JK 8H => meld.jokers
may-i with melds.min_set = 4, melds.min_run = 3, contracts = ["2 runs"]: meld 5H 9C => meld.size
may-i: meld run JK JK JK JK => meld.jokers
may-i with melds.wild_twos = true: meld 9S 2C 2D => meld.jokers
ten-round with melds.wild_twos = true: meld 5H 6H 2C JK => meld.jokers
may-i: meld 5H 6H JK JK => meld.jokers
may-i: meld run 5H JK JK 8H => meld.jokers
may-i with melds.wild_twos = true: meld 5H 6H 2C JK => meld.jokers
ten-round: meld 5H 6H 7H JK JK JK => meld.jokers
may-i: lay-off JK on run 5H JK 7H 8H => meld.jokers
may-i: meld 5H JK JK JK JK JK => meld.copies
may-i with deal.jokers_per_deck = 0: meld 5H 5D JK => meld.copies
may-i with deal.jokers = 1: meld 5H 5D JK JK => meld.copies
may-i: lay-off 9C on set 9C 9C 9D => meld.copies
may-i: meld 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AH AH => run.sequence
family: meld AH AH 2H 3H => run.sequence
family: meld 2H 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AH => run.sequence
family: meld AH AH AH 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH => run.sequence
family: meld run 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AH JK => run.sequence
family: meld KH JK 2H 3H => run.ace
family: meld run QH KH AH 2H => run.ace
family: lay-off 2H on run JH QH KH AH => run.ace
may-i with melds.distinct_suits = true: lay-off 9C on set 9C 9D 9H => set.suits
may-i with melds.distinct_suits = true: lay-off JK on set 9C 9D 9H 9S => lay-off.full
may-i: lay-off 9S on set 9C 9D => meld.size
may-i: lay-down 2: 7C 7D | 3S 4S 5S 7S => meld.size
may-i: lay-down 4: 4C 4D 4S | 8S 8S 8H | 8H 8D 8C => contract.same-rank
may-i: lay-down 6: 4C 4D 4S | 7S 8S 9S 10S | 3S 4S 5S 6S => contract.consecutive-runs
may-i: play 9H KH | 2C | 3C; table 0 run 5H 6H 7H 8H; 0 lay-off 9H 0 low => lay-off.fit
may-i: draw 5H | 2C | 3C; discards 9D; 0 draw-stock; 1 draw-stock => turn.phase
may-i: play 9S KH | 2C 5D | 3C; table 1 set 9C 9D 9H; 0 discard 9S; 1 draw-stock => turn.phase
family: play 5H | 2C | 3C; 0 discard 5H; 0 draw-stock => turn.phase
may-i: draw 5H | 2C | 3C; discards 9D; buys_left 0 1 1; 0 draw-stock; 0 buy => buy.priority
may-i: draw 5H | 2C | 3C; discards 9D; 0 draw-stock; 3 buy => turn.player
may-i: play 9S KH | 2C 5D | 3C; table 1 set 9C 9D 9H; 0 discard 9S; 0 call-shanghai 0 => shanghai.priority
may-i: play 9S KH | 2C | 3C; table 0 set 9C 9D 9H; 0 lay-off 9C 0 => hand.holds
ten-round with ending.last_card = "discard", buying.per = "round": play 5H 6H 7H | 2C; table 0 set 9C 9D 9H; 0 lay-meld run 5H 6H 7H => out.discard
may-i with melds.wild_limit = "half": meld 9S JK JK => meld.jokers
family: meld JK JK JK => meld.jokers
may-i with buying.per = "carried": draw 5H | 2C | 3C | 4C; discards 9D; buys_left 1 0 1 1; 0 draw-stock; 1 buy => buy.limit
may-i with play.joker_swap = "runs", play.swapped_joker = "slides": play 6H KS | 2C | 3C; table 0 run 5H JK 7H 8H; table 1 set 9C 9D 9H; 0 swap-joker 6H 0 onto 1 => swap.onward
may-i with melds.wild_twos = true, melds.natural_twos = "never": play 2S KS | 4C | 3C; table 0 run 3H 4H 5H 6H; 0 lay-off 2S 0 low => run.twos
may-i: lay-down 1: 7C 7D 7H => contract.shape
may-i with contracts = ["1 pure set, 2 pure runs or 2 sets"]: lay-down 1: 7C 7D 7H => contract.shape
may-i with melds.wild_limit = "any": meld run JK JK JK JK => meld.stated
family with melds.wild_gap = 2: meld run 5H JK 7H JK => run.wild-gap
may-i: play 4H KH | 2C | 3C; table 0 run 5H 6H 7H 8H; 0 lay-off 4H 0 high => lay-off.fit
ten-round: play 5H 6H 8H KS | 2C; table 0 set 9C 9D 9H; 0 lay-meld run 5H 6H 8H => run.sequence
"""  # noqa: E501


def violations():
    """Each violation, after the question that gives it."""
    for case, violation in _caught():
        question = case["example"].partition(": ")[2].partition(" => ")[0]
        yield f"{case['variant']}: {question}", violation


def with_rules():
    """Each violation, and the state or else the rules that it is about."""
    for case, violation in _caught():
        rules = notation.rules_of(case)
        yield violation, Library(rules).load(case["state"]) if "state" in case else rules


def _caught():
    extra = [c for line in OTHER_WORDINGS.strip().split("\n") for c in notation.cases("", line)]
    for case in generate.example_cases() + extra:
        if "refused" in case["expect"]:
            caught = []

            class Catching(Library):
                def violations(self, refusal, caught=caught):
                    caught += refusal.violations
                    return super().violations(refusal)

            assert running.answer(Catching, case)["refused"] == case["expect"]["refused"], case
            for violation in caught:
                assert isinstance(violation, sh.Violation)
                yield case, violation
