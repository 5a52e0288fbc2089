"""A round's contract: its choices, each a list of slots, and the text that stands for it."""

import re
from collections import Counter
from typing import NamedTuple

from .options import in_round


class Slot(NamedTuple):
    """One meld of a contract."""

    kind: str
    size: int
    pure: bool


def read_choice(text):
    slots = []
    for part in text.split(", "):
        count, *pure, kind, _of, size = part.split()
        slots += [Slot(kind.removesuffix("s"), int(size), bool(pure))] * int(count)
    return sorted(slots, key=lambda slot: (slot.kind == "run", slot.size, slot.pure))


# rule: deal.contracts
def choices(rules, round):
    """The slots of each choice: its sets and then its runs, each from the shortest up."""
    return [read_choice(text) for text in rules["contracts"][round - 1].split(" or ")]


def plural(word):
    if re.search("[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if re.search("(s|x|z|ch|sh)$", word) else "s")


def contract_text(choices, words=None):
    """The contract as it is written, or with a table's words for the kinds."""

    def part(slot, count):
        word = re.sub(r"(.*[?!])$", r"“\1” call", words[slot.kind] if words else slot.kind)
        word = plural(word) if count > 1 else word
        return f"{count} {'pure ' if slot.pure else ''}{word} of {slot.size}"

    texts = [", ".join(part(*each) for each in Counter(slots).items()) for slots in choices]
    return " or ".join(dict.fromkeys(texts))


def last_card(rules, round):
    return in_round(rules["ending"]["last_card"], round)


def is_exact(rules, round):
    return rules["lay_down"]["exact_size"] and last_card(rules, round) != "all-at-once"


def contract_cards(slots):
    return sum(slot.size for slot in slots)


def needed_for(rules, round, slots):
    """The cards needed for one choice."""
    return contract_cards(slots) + (1 if last_card(rules, round) == "discard" else 0)


# rule: deal.contracts
def cards_needed(rules, round):
    return min(needed_for(rules, round, slots) for slots in choices(rules, round))
