"""The form as data for the page's script: the questions, joined to the options' declarations."""

from functools import cache

import shanghai_rules as sh
from shanghai_rules._base.limits import MAX_ROUNDS
from shanghai_rules._options.card_names import RANK_NAMES
from shanghai_rules._options.card_values import CardValues
from shanghai_rules._options.contracts_in_words import Contracts
from shanghai_rules._options.declarations import OPTIONS
from shanghai_rules._options.value_types import ByPlayers, Choice, Flag, Text, Whole
from shanghai_rules._options.wild_options import WildCards, WildLimits
from shanghai_rules._rules.rules import written_values

from .answering import UNNAMED, words_of
from .questions import COMMON, FOLDED, KINDS, VARIANTS

_LONGEST_MENU = 25  # the most numbers in a menu; a wider range gets a box to type in
_FACES = {"J": "Jack", "Q": "Queen", "K": "King", "A": "Ace", "joker": "Joker"}


def form():
    return {
        "variants": [
            {"base": base, "title": title, "hint": hint, "words": words_of(base, {})}
            for base, (title, hint) in VARIANTS.items()
        ],
        "sections": [
            {"heading": heading, "questions": [_question(*each) for each in questions.items()]}
            for heading, questions in {"": COMMON, **FOLDED}.items()
        ],
    }


def _question(key, question):
    option = OPTIONS[key]
    return {
        "key": key,
        "text": question.text,
        "hint": question.hint,
        "byRound": option.by_round,
        "starts": {base: _starts(key, base) for base in VARIANTS},
        **_control(option.type, question.answers),
    }


def _starts(key, base):
    """A variant's own answer, in a list. An answer by round has an item for each length of game."""
    start = UNNAMED if key == "name" else written_values(sh.preset(base))[key]
    if OPTIONS[key].by_round and isinstance(start, list):
        return [_of_length(base, rounds)[key] for rounds in range(1, MAX_ROUNDS + 1)]
    return [start]


@cache
def _of_length(base, rounds):
    rules = sh.preset(base)
    return written_values(rules.replace({"contracts": rules.contracts[-1:] * rounds}))


def _control(type, answers):
    match type:
        case Flag():
            return {"kind": "choice", "choices": [(True, "Yes"), (False, "No")]}
        case WildLimits():
            return _control(type.each, answers) | {"kind": "byKind", "kinds": [*KINDS.items()]}
        case Choice():
            return {"kind": "choice", "choices": [(each, answers[each]) for each in type.enum]}
        case ByPlayers():
            return {
                "kind": "byPlayers",
                "choices": _numbers(type, answers),
                "counts": _numbers(type.count, {}),
                "players": _numbers(type.players, {}),
            }
        case Whole() if type.high - type.low < _LONGEST_MENU:
            return {"kind": "menu", "choices": _numbers(type, answers)}
        case Whole():
            label = answers[type.word] if type.word else answers.get(None)
            return {"kind": "number", "empty": label and (type.word, label)}
        case Text():
            return {"kind": "text"}
        case WildCards():
            return {"kind": "cards", "none": answers["none"]}
        case Contracts():
            return {"kind": "contracts", "most": MAX_ROUNDS}
        case CardValues():
            return {
                "kind": "points",
                "faces": [(face, _FACES.get(face, face)) for face in RANK_NAMES],
                "cards": [(str(card), _named(card)) for card in sh.CARDS if not card.is_joker],
            }
    raise TypeError(f"The form has no control for {type}.")


def _named(card):
    return f"{_FACES.get(card.rank, card.rank)} of {card.suit.name.lower()}"


def _numbers(type, answers):
    word = [(type.word, answers[type.word])] if type.word else []
    return word + [(n, answers.get(n, str(n))) for n in range(type.low, type.high + 1)]
