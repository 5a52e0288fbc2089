"""One table's rules in plain words, as Markdown.

The sentences are the spec's own: `make generated` copies them into `rulebook.json`, each with the
condition under which it applies. This module picks those that do, and fills in their blanks.
"""

import json
import re
from collections.abc import Iterable, Iterator
from functools import cache, partial
from importlib.resources import files
from itertools import groupby
from typing import Any

from .._base.wording import a, capital, counted, listed, noun, plural
from .._cards.card import BY_TEXT, CARDS, JOKER, RANKS, Card, Cards, Rank
from .._cards.meld import RUN
from .._options.card_names import RANK_NAMES, cards_named
from .._options.choices import LastCard
from .._options.wild_options import by_kind
from .._rules.rules import Rules, as_rules, meld_rules, referee_for
from .conditions import Conditions

# The list of contracts shows how these go by round. Any other option is told round by round.
_IN_THE_LIST = ("deal.cards", "buying.limit", "ending.last_card", "short deal")
LAST_CARD = {
    LastCard.EITHER: "melded or discarded",
    LastCard.DISCARD: "discarded",
    LastCard.MELD: "melded",
    LastCard.ALL_AT_ONCE: "laid with all the rest",
}


def rulebook(rules: Rules) -> str:
    """The complete rules of a table, as Markdown, with nothing about options that are off.

    >>> "In a run the ace is high only" in sh.rulebook(sh.MAY_I)
    True
    """
    phrasing = Phrasing(as_rules(rules))
    blocks = [f"# {escaped(rules.name)}"]
    for chapter in _text()["chapters"]:
        sections = [section for rule in chapter["rules"] for section in phrasing.section(rule)]
        if sections:
            blocks += [f"## {phrasing.fill(chapter['title'])}", *sections]
    return "\n\n".join(blocks) + "\n"


@cache
def _text() -> Any:
    return json.loads(files(__package__).joinpath("rulebook.json").read_text(encoding="utf-8"))


def escaped(text: str) -> str:
    """A name or a word from a rules file, made inert wherever it stands in Markdown."""
    # Besides markup, this stops what could start a list, a rule, or a link that makes itself.
    return re.sub(r"[\\`*_{}\[\]<>#|~&$=+:@%^]|^-|(?<=\d)[.)]|\.(?=\S)|!$", r"\\\g<0>", text)


class Phrasing(Conditions):
    """The spec's paragraphs, as one table words them."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        words = rules.words
        self.words = {"set": words.set, "run": words.run, "buy": words.buy, "round": words.round}
        self.words["wild"] = meld_rules(rules).refuse.terms.wild

    def section(self, rule: dict[str, Any]) -> Iterator[str]:
        """A rule's heading and its text, or nothing if none of it applies here."""
        paragraphs = [(f"{rule['when']}, {when}", text) for when, text in rule["text"]]
        said = [
            self._only_in(when) + self.fill(text, when)
            for when, text in paragraphs
            if self.rounds_where(when)
        ]
        if said:
            yield f"### {self.fill(rule['title'])}"
        for is_table, alike in groupby(said, key=lambda text: text.startswith("|")):
            yield ("\n\n" if is_table else " ").join(alike)

    def _only_in(self, condition: str) -> str:
        """The opening for a paragraph that holds in just some rounds."""
        tests = [test for test in condition.split(",") if not any(k in test for k in _IN_THE_LIST)]
        rounds = self.rounds_where(",".join(tests))
        if len(rounds) == self.rules.rounds:
            return ""
        return escaped(capital(self._in_rounds(rounds))) + ": "

    def cards_needed(self, round: int) -> int:
        return referee_for(self.rules, round).cards_to_hold()

    def buys_needed(self, round: int) -> int:
        referee = referee_for(self.rules, round)
        return referee.buys_needed(referee.deal.cards)

    def fill(self, text: str, condition: str = "") -> str:
        rounds = self.rounds_where(condition)
        return re.sub(r"\{([^{}]+)\}", lambda blank: self._blank(blank[1], rounds), text)

    def _blank(self, name: str, rounds: list[int]) -> str:
        if name == "contracts":
            return self._contracts()
        if name == "values":
            return self._card_values()
        if name.startswith("score "):
            held, _, melded = name.removeprefix("score ").partition(" after ")
            return self._sum(held, melded)
        said = self._phrase(name[0].lower() + name[1:], rounds)
        return escaped(capital(said) if name[0].isupper() else said)

    def _phrase(self, name: str, rounds: list[int]) -> str:
        rules, words = self.rules, self.words
        if name in words:
            return noun(words[name])
        if name.removesuffix("s") in words:
            return plural(words[name[:-1]])
        if name.startswith("a meld under "):
            limits = by_kind(rules.melds.wild_limit)
            kinds = [kind for kind in limits if limits[kind] == name.removeprefix("a meld under ")]
            return a(words[kinds[0]]) if len(kinds) == 1 else "a meld"
        if name == "wild cards":
            return _by_rank_or_card(rules.melds.wild_cards)
        if name == "longest run":
            return counted(meld_rules(rules).longest[RUN], "card")
        if name.startswith("a "):
            return a(words[name[2:]])
        if name == "lay_off":
            return rules.words.lay_off
        if name == "players":
            return " to ".join(map(str, sorted({rules.deal.min_players, rules.deal.max_players})))
        if name == "round count":
            return counted(rules.rounds, words["round"])
        if name == "in those rounds":
            return self._in_rounds(rounds)
        key, _, unit = name.partition("|")
        return self._amount(key, words.get(unit, unit), rounds)

    def _amount(self, key: str, unit: str, rounds: list[int]) -> str:
        if isinstance(self.values[key], dict) or self.values[key] == "auto":
            return self._by_players(JOKER if key == "deal.jokers" else CARDS[0], unit)
        where: dict[Any, list[int]] = {}
        for round in rounds:
            where.setdefault(self.value(key, round), []).append(round)
        said = {value: counted(value, unit) if unit else str(value) for value in where}
        if len(where) == 1:
            return said[min(where)]
        if key in _IN_THE_LIST:
            return f"{min(where)} to {said[max(where)]}, as the list of contracts shows"
        return listed([f"{said[value]} {self._in_rounds(where[value])}" for value in where])

    def _by_players(self, card: Card, unit: str) -> str:
        """The copies of a card in the pack, for each size of table that these rules seat."""
        sizes, said = range(self.rules.deal.min_players, self.rules.deal.max_players + 1), []
        for count, alike in groupby(sizes, key=lambda size: self.rules.pack(size).count(card)):
            span = [*alike]
            players = f"{span[0]} to {span[-1]}" if len(span) > 2 else listed(span, "or")
            said.append(f"{counted(count, unit)} for {players} players")
        return listed(said)

    def _in_rounds(self, rounds: list[int]) -> str:
        word = self.words["round"]
        if len(rounds) == self.rules.rounds:
            return f"in every {noun(word)}"
        spans: list[str] = []
        for _, pairs in groupby(enumerate(rounds), key=lambda pair: pair[1] - pair[0]):
            span = [round for _, round in pairs]
            spans += [f"{span[0]} to {span[-1]}"] if len(span) > 2 else map(str, span)
        return f"in {plural(word) if len(rounds) > 1 else noun(word)} {listed(spans)}"

    def _contracts(self) -> str:
        numbers = range(1, self.rules.rounds + 1)
        columns: dict[str, Iterable[object]] = {
            capital(noun(self.words["round"])): numbers,
            "Contract": ["; or ".join(map(str, each.choices)) for each in self.rules.contracts],
            "Cards needed": map(self.cards_needed, numbers),
        }
        if self.rounds_where("short deal"):
            columns[f"{capital(plural(self.words['buy']))} needed"] = map(self.buys_needed, numbers)
        shown = [*columns.items(), *self.by_round().items()]
        return _grid(list(zip(*[(title, *map(str, cells)) for title, cells in shown], strict=True)))

    def by_round(self) -> dict[str, list[str]]:
        """What differs from round to round, besides the contract."""
        rounds = [self.rules.round(number + 1) for number in range(self.rules.rounds)]
        columns = {
            "Cards dealt": [str(round.cards) for round in rounds],
            capital(plural(self.words["buy"])): [
                "no limit" if round.buy_limit is None else str(round.buy_limit) for round in rounds
            ],
            "Last card": [LAST_CARD[round.last_card] for round in rounds],
        }
        return {title: cells for title, cells in columns.items() if len(set(cells)) > 1}

    def _sum(self, held: str, melded: str) -> str:
        """A score, worked out card by card."""
        points = referee_for(self.rules, 1).points
        score = partial(points.score, low_aces=(), down=bool(melded), cut=False, bonus=0)
        in_hand, laid = (tuple(map(self._plain_card, text.split())) for text in (held, melded))
        terms = [*[score((), (card,)) for card in laid], *[score((card,), ()) for card in in_hand]]
        working = " + ".join(str(term) for term in terms if term).replace("+ -", "- ")
        total = str(score(in_hand, laid))
        return total if working in ("", total) else f"{working} = {total}"

    def _plain_card(self, rank: str) -> Card:
        """A card of the rank, and if possible one with no value of its own."""
        return min(cards_named(rank), key=lambda card: str(card) in self.rules.scoring.values)

    def _card_values(self) -> str:
        rows = [("Card", "Points")]
        points = self.rules.scoring.values
        names = {"J": "jack", "Q": "queen", "K": "king"}
        for value, alike in groupby(list(points)[:12], key=points.__getitem__):
            ranks = [names.get(rank, rank) for rank in alike]
            rows.append((capital(" to ".join(dict.fromkeys([ranks[0], ranks[-1]]))), str(value)))
        rows.append(("Ace", str(points["A"])))
        if self.rounds_where("jokers"):
            rows.append(("Joker", str(points["joker"])))
        singled_out = sorted(list(points)[len(RANK_NAMES) :], key=points.__getitem__)
        for value, alike in groupby(singled_out, key=points.__getitem__):
            cards = listed(BY_TEXT[name].symbol for name in alike)
            rows.append((f"The {cards}", str(value)))
        return _grid(rows)


def _by_rank_or_card(cards: Cards) -> str:
    """Some cards in words, such as "every three, the A♦ and the A♥"."""
    whole: list[Rank] = [rank for rank in RANKS if {*cards} >= {*cards_named(rank)}]
    singles = [f"the {card.symbol}" for card in cards if card.rank not in whole]
    return listed([f"every {rank.name.lower()}" for rank in whole] + singles)


def _grid(rows: list[Any]) -> str:
    cells = [[escaped(cell) for cell in row] for row in rows]
    widths = [max(len(row[at]) for row in cells) for at in range(len(cells[0]))]
    cells.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in cells)
