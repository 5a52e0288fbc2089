"""Judge what a player typed: python examples/check_melds.py "5H 6H 7H JK" "queen of hearts, QS"."""

import sys

import shanghai_rules as sh


def say(text: str) -> None:
    """Print, with letters for the suits where the terminal has no signs for them."""
    if not sys.stdout.encoding.lower().startswith("utf"):
        text = text.translate(str.maketrans("♣♦♥♠", "CDHS")).encode("ascii", "replace").decode()
    print(text)


def judge(typed: str, rules: sh.Rules) -> str:
    try:
        verdict = sh.validate_meld(typed, rules)
    except sh.CardError as error:
        return str(error)
    if verdict:
        return "Legal: " + ", or ".join(str(meld) for meld in verdict.readings)
    return sh.describe(sh.meld_progress(typed, rules), rules)


for typed in sys.argv[1:] or ["5H 6H 7H JK", "A♠ 2♠ 3♠ 4♠", "queen of hearts, QS", "1H 2H 3H"]:
    say(f"{typed!r}\n  {judge(typed, sh.MAY_I)}")
