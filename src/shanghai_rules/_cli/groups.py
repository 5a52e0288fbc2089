"""Which cards of a command line are which meld, however it was quoted."""

import re
from collections.abc import Sequence

from .._base.errors import ShanghaiError
from .._cards.notations import CardError
from .._cards.reading import parse_cards
from .._hands.validators import validate_meld
from .._rules.rules import Rules

# What people put between melds, the least ambiguous first. A comma may also separate cards.
_BETWEEN = (r"[/|]", r"[)\]][\s,]*[(\[]", r"[\r\n]", ";", r"[+&]|\band\b", ",", r"\s-\s")


def one_meld(rules: Rules, arguments: Sequence[str]) -> str:
    text = " ".join(arguments)
    quoted_apart = sum(_size(each) > 1 for each in arguments) > 1
    each_a_meld = all(_is_meld(rules, part) for part in _split(text, 3))
    if quoted_apart or (each_a_meld and not _is_meld(rules, text)):
        raise ShanghaiError("Several groups are a lay-down: say which round with --round N.")
    return text


def lay_down(rules: Rules, arguments: Sequence[str], round: int) -> list[str]:
    choices, groups = rules.round(round).contract.choices, list(arguments)
    counts = [len(choice.slots) for choice in choices]
    unquoted = len(groups) > max(counts) and sum(_size(each) < 2 for each in groups) > 1
    if unquoted:
        groups = [" ".join(groups)]
    if len(groups) < max(counts):
        groups = [part for group in groups for part in _split(group, 2)]
    # Too few cards are no lay-down, however they are grouped.
    fewest = min(choice.cards for choice in choices)
    enough = len(groups) == 1 < min(counts) and _size(groups[0]) >= fewest
    if enough and (unquoted or not _is_meld(rules, groups[0])):
        raise ShanghaiError(
            'Say where each meld ends, with commas or quotes: "7H 8H 9H JK" "KS KD KC".'
        )
    return groups


def _split(text: str, fewest: int) -> list[str]:
    for between in _BETWEEN:
        parts = [part for part in re.split(between, text, flags=re.IGNORECASE) if part.strip()]
        if len(parts) > 1 and all(_size(part) >= fewest for part in parts):
            return parts
    return [text]


def _size(text: str) -> int:
    """How many cards the text has, or 0 if it can't be read by itself."""
    try:
        return len(parse_cards(text))
    except CardError:
        return 0


def _is_meld(rules: Rules, text: str) -> bool:
    return _size(text) > 0 and validate_meld(text, rules).ok
