"""The commands that need no game: `check`, and the melds of `demo`."""

from collections.abc import Sequence

from .._cards.card import shown
from .._cards.meld import Meld
from .._formats.data import to_json
from .._hands.validators import validate_contract, validate_meld
from .._referee.verdict import Verdict
from .._rules.presets import FAMILY, MAY_I, TEN_ROUND
from .._rules.rules import Rules
from . import groups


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
        how = (
            ", but only with a wild card moved"
            if verdict.moved
            else f", with {count} readings" * (count > 1)
        )
        print(f"Legal{how}:")
        for reading in verdict.readings:
            melds = reading if isinstance(reading, tuple) else (reading,)
            print("  " + "  +  ".join(described(rules, meld) for meld in melds))
    else:
        for violation in verdict.violations:
            group = violation.params.get("group")
            where = "" if group is None else f" in group {group + 1}"
            print(f"Illegal{where} ({violation.code}): {violation.message}")
    return 0 if verdict else 1


def described(rules: Rules, meld: Meld) -> str:
    wilds = [f"{meld.cards[at].symbol} as {meld.stands_for[at]._symbol}" for at in meld.wilds]
    name = f"{getattr(rules.words, meld.kind)} {shown(meld.cards)}"
    return f"{name} ({', '.join(wilds)})" if wilds else name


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
