"""Asking the library and the model about one group of cards, and holding their answers equal."""

from typing import NamedTuple

import shanghai_rules as sh
from shanghai_rules._cards.meld import first_to_write
from spec import model
from spec.model.cards import FACES, JOKER, SUITS, copies_in_pack
from spec.model.melds import longest_run
from spec.tools.implementations import rules_data

from .writing import violations_data

Group = tuple[str, ...]


class Question(NamedTuple):
    kind: str | None
    fixed: bool = False
    suit: str = "H"  # the library gets the cards with this suit and hearts changing places


ANY, SET, RUN = Question(None), Question("set"), Question("run")
FIXED_SET, FIXED_RUN = Question("set", fixed=True), Question("run", fixed=True)

# The model is slow, so it is asked only the first question of a row. The rules give the others the
# same answer, though not the same params: a set has no order to fix, and several ranks of one suit
# can only be a run.
AS_LOOSE_CARDS = [ANY], [RUN], [SET, FIXED_SET]
AS_ONE_SUIT = [ANY, RUN], [SET, FIXED_SET]
AS_EACH_SUIT = [ANY, RUN, *[Question(None, suit=suit) for suit in "CDS"]], [SET, FIXED_SET]
AS_A_FIXED_RUN = ([FIXED_RUN],)


class Disagreement(AssertionError):
    pass


class Table:
    """Some rules. Their numbers are the model's, so that a wrong library can't move a class."""

    def __init__(self, rules, name=None):
        self.rules, self.name, self.data = rules, name or rules.name, rules_data(rules)
        players = self.data["deal"]["max_players"]
        self.copies = copies_in_pack(self.data, players, "AH")
        self.jokers = copies_in_pack(self.data, players, JOKER)
        self.longest = longest_run(self.data)

    def limit(self, card):
        return self.jokers if card == JOKER else self.copies

    def fewest(self, kind):
        kinds = [kind] if kind else ["set", "run"]
        return min(self.data["melds"][f"min_{each}"] for each in kinds)


VARIANTS = {rules.name: Table(rules) for rules in (sh.TEN_ROUND, sh.MAY_I, sh.FAMILY)}


class Renaming:
    """From text to the library's cards and back, with hearts and another suit changing places."""

    def __init__(self, suit):
        swap = str.maketrans("H" + suit, suit + "H")
        self.card = {face: sh.parse_card(face.translate(swap)) for face in FACES}
        self.face = {card: face for face, card in self.card.items()}


RENAMINGS = {suit: Renaming(suit) for suit in SUITS}


def models_answer(table, cards, question):
    """A refusal's code and params, or the readings: sorted, so that one given twice shows."""
    group = {"kind": question.kind, "cards": list(cards)} if question.fixed else cards
    try:
        readings = model.meld_readings(table.data, group, question.kind)
    except model.Refused as refusal:
        return refusal.code, refusal.violations[0]["params"]
    return sorted((meld["kind"], meld.get("first", ""), *meld["cards"]) for meld in readings), None


def librarys_answer(table, cards, question):
    renaming = RENAMINGS[question.suit]
    held = tuple(map(renaming.card.get, cards))
    if question.fixed:
        verdict = sh.validate_meld(sh.Meld(question.kind, held), table.rules)
    else:
        verdict = sh.validate_meld(held, table.rules, kind=question.kind)
    if verdict.violations:
        return verdict.violations[0].code, violations_data(verdict)[0]["params"]
    return sorted(
        (str(meld.kind), first_to_write(meld).get("first", ""), *map(renaming.face.get, meld.cards))
        for meld in verdict.readings
    ), None


def agree(table, cards, rows, argued=None):
    for row in rows:
        expected, models_params = models_answer(table, cards, row[0])
        if argued and expected != (code := argued(table, cards, row[0].kind)):
            case = example(table, cards, row[0], expected)
            raise Disagreement(f"{case}\nby the model, but its class is told {code}")
        for question in row:
            try:
                found, params = librarys_answer(table, cards, question)
            except Exception as error:
                error.add_note(example(table, cards, question, expected))
                raise
            if found != expected:
                case = example(table, cards, question, expected)
                said = written(found, RENAMINGS[question.suit])
                raise Disagreement(f"{case}\nby the model, but the library says {said}")
            if question is row[0] and params != models_params:
                case = f"{example(table, cards, question, expected)} {models_params}"
                raise Disagreement(f"{case}\nby the model, but the library says {params}")


def example(table, cards, question, answer):
    """In the notation of the spec's examples, which has no way to state a kind: that follows."""
    renaming = RENAMINGS[question.suit]
    words = ["meld", *[question.kind] * question.fixed, *[renaming.card[card] for card in cards]]
    stated = f"  (kind: {question.kind})" if question.kind and not question.fixed else ""
    return f"{table.name}: {' '.join(map(str, words))} => {written(answer, renaming)}{stated}"


def written(answer, renaming):
    if isinstance(answer, str):
        return answer
    melds = [
        [kind, *[str(renaming.card[card]) for card in cards], *(["as", first] if first else [])]
        for kind, first, *cards in answer
    ]
    return " / ".join(map(" ".join, melds))
