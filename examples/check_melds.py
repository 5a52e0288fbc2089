"""Judge what a player typed: python examples/check_melds.py "5H 6H 7H JK" "queen of hearts, QS"."""

import sys

import shanghai_rules as sh


def judge(typed: str, rules: sh.Rules) -> str:
    try:
        verdict = sh.validate_meld(typed, rules)
    except sh.CardError as error:
        return str(error)
    if verdict:
        return "Legal: " + ", or ".join(str(meld) for meld in verdict.readings)
    fits = " ".join(card.symbol for card in sh.meld_progress(typed, rules).fits)
    return verdict.violations[0].message + (f" Try adding one of: {fits}" if fits else "")


for typed in sys.argv[1:] or ["5H 6H 7H JK", "A♠ 2♠ 3♠ 4♠", "queen of hearts, QS", "1H 2H 3H"]:
    print(f"{typed!r}\n  {judge(typed, sh.MAY_I)}")
