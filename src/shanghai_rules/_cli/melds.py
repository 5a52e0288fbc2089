"""The commands that need no game: `check` and `hint`."""

from collections.abc import Sequence

from .._base.errors import ShanghaiError
from .._base.wording import capital, counted, noun
from .._cards.card import shown
from .._cards.meld import Meld
from .._cards.piles import in_order
from .._cards.reading import parse_cards
from .._formats.data import to_json
from .._hands.distance import arrange
from .._hands.validators import validate_contract, validate_meld
from .._referee.verdict import Verdict
from .._rules.presets import FAMILY, MAY_I, TEN_ROUND
from .._rules.rules import Rules, referee_for
from . import groups

_ONE_MORE = "You need one more card before you lay it down, to discard."


def check(rules: Rules, typed: Sequence[str], round: int | None, *, as_json: bool = False) -> int:
    verdict: Verdict[Meld | tuple[Meld, ...]]
    if round is None:
        verdict = validate_meld(groups.one_meld(rules, typed), rules)
    else:
        verdict = validate_contract(groups.lay_down(rules, typed, round), rules, round)

    if as_json:
        print(to_json(verdict))
    elif verdict:
        count = len(verdict.readings)
        print("Legal:" if count == 1 else f"Legal, with {count} readings:")
        for reading in verdict.readings:
            melds = reading if isinstance(reading, tuple) else (reading,)
            print("  " + "  +  ".join(_described(rules, meld) for meld in melds))
    else:
        for violation in verdict.violations:
            group = violation.params.get("group")
            where = "" if group is None else f" in group {group + 1}"
            print(f"Illegal{where} ({violation.code}): {violation.message}")
    return 0 if verdict else 1


def _described(rules: Rules, meld: Meld) -> str:
    wilds = [f"{meld.cards[at].symbol} as {meld.stands_for[at]._symbol}" for at in meld.wilds]
    name = f"{getattr(rules.words, meld.kind)} {shown(meld.cards)}"
    return f"{name} ({', '.join(wilds)})" if wilds else name


def hint(rules: Rules, text: str, round: int) -> None:
    hand, referee = in_order(parse_cards(text)), referee_for(rules, round)
    if fault := referee.melds.against_copies(hand):
        raise ShanghaiError(fault.message)
    print(f"{capital(noun(rules.words.round))} {round} needs {referee.contract}.")
    arranged = arrange(hand, rules, round)
    needed, spare, goal = arranged.needed, arranged.spare, referee.goals[arranged.choice]
    if len(referee.goals) > 1:
        print(f"The nearest is {goal.contract}.")
    print(f"You are {counted(needed, 'card')} short:" if needed else "You hold the contract:")
    whole = validate_contract(arranged.groups, rules, round).readings
    if whole:
        for meld in whole[0]:
            print(f"  {_described(rules, meld)}")
    else:
        for (kind, size, pure), group in zip(goal.slots, arranged.groups, strict=True):
            name = "pure " * pure + getattr(rules.words, kind)
            print(f"  {name} of {size}: {shown(group) or 'nothing yet'}")
    print(f"That leaves {shown(spare) or 'no cards'}.")
    if needed:
        print(f"Any of these would help: {shown(arranged.helps)}")
    elif not spare and referee.last_card.must_be_discarded:
        longer = len(hand) > goal.cards
        print("Keep one card back, to discard." if longer else _ONE_MORE)
    elif spare and referee.last_card.all_at_once:
        print("You can lay down only when the melds take your whole hand.")


def demo() -> None:
    for rules, typed, round in (
        (MAY_I, ["5H 6H 7H JK"], None),
        (MAY_I, ["AS 2S 3S 4S"], None),
        (FAMILY, ["AS 2S 3S 4S"], None),
        (TEN_ROUND, ["9S 9D JK JK"], None),
        (MAY_I, ["3S 4S 5S 6S", "7S 8S 9S 10S"], 3),
    ):
        quoted = " ".join(f'"{group}"' for group in typed)
        print(f"$ shanghai-rules check {quoted} --rules {rules.name}", end="")
        print(f" --round {round}" if round else "")
        check(rules, typed, round)
        print()
