"""Whether a table's rules meet a condition of the spec, such as "melds.ace = high, jokers"."""

from collections.abc import Callable
from typing import Any

from .._cards.card import JOKER
from .._cards.meld import RUN
from .._options.declarations import OPTIONS
from .._options.wild_options import by_kind
from .._referee.referee import Referee
from .._rules.rules import Rules, referee_for, written_values

_OFF: tuple[object, ...] = (False, "never", "unlimited", None, [])

# The conditions that name no option. `spec/index.md` says what each means.
FACTS: dict[str, Callable[[Rules, Referee], object]] = {
    "jokers": lambda _, referee: referee.melds.copies[JOKER],
    "wild faces": lambda _, referee: referee.wilds.ranked,
    "wild cards": lambda _, referee: referee.melds.copies[JOKER] or referee.wilds.ranked,
    "natural twos": lambda _, referee: referee.wilds.has_natural_twos,
    "runs need an anchor": lambda _, referee: not referee.melds.may_be_all_wild[RUN],
    "melds may be unclear": lambda rules, referee: (
        rules.melds.wild_cards or any(referee.melds.may_be_all_wild.values())
    ),
    "ace to ace": lambda _, referee: referee.melds.longest[RUN] == 14,
    "singled-out aces": lambda rules, _: {"AC", "AD", "AH", "AS"} & rules.scoring.values.keys(),
    "choice": lambda rules, _: any(len(each.choices) > 1 for each in rules.contracts),
    "pure": lambda rules, _: any(goal.has_pure for each in rules._referees for goal in each.goals),
    "short deal": lambda _, referee: referee.buys_needed(referee.deal.cards),
}


class Conditions:
    def __init__(self, rules: Rules) -> None:
        self.rules, self.values = rules, written_values(rules)

    def rounds_where(self, condition: str) -> list[int]:
        """The rounds in which a condition holds."""
        tests = [test.strip() for test in condition.split(",") if test.strip()]
        numbers = range(1, self.rules.rounds + 1)
        return [number for number in numbers if all(self._holds(test, number) for test in tests)]

    def value(self, key: str, round: int) -> Any:
        value = self.values[key]
        return value[round - 1] if OPTIONS[key].by_round and isinstance(value, list) else value

    def _holds(self, test: str, round: int) -> bool:
        if test.startswith("not "):
            return not self._holds(test.removeprefix("not "), round)
        if test in FACTS:
            return bool(FACTS[test](self.rules, referee_for(self.rules, round)))
        key, *comparison = test.split(" ", 2)
        value = self.value(key, round)
        if not comparison:
            return value not in _OFF
        names = {"table" if isinstance(value, dict) else str(value)}
        if key == "melds.wild_limit":
            names = set(by_kind(value).values())
        return names.isdisjoint(comparison[1].split(" or ")) != (comparison[0] == "=")
