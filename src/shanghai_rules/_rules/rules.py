"""One table's rules, as a value."""

from collections.abc import Mapping
from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

import attrs

from .._base import sentences as say
from .._base.checks import instance, whole, wrong_type
from .._base.errors import ShanghaiError
from .._base.frozen_map import FrozenMap
from .._base.hooks import Tabulated
from .._base.values import Facts, Value, built, made_only_by_us, public
from .._base.wording import counted
from .._cards.card import Card
from .._options.choices import LastCard
from .._options.contract import Contract
from .._options.declarations import (
    ABSENT,
    GROUPS,
    OPTIONS,
    Buying,
    Dealing,
    Endings,
    LayingDown,
    Melding,
    Play,
    Scoring,
    Values,
    Words,
    group_of,
)
from .._options.problems import Problem, RulesError
from .._referee.melds import MeldRules
from .._referee.referee import Referee, referees_for
from .changes import changed, flatten, in_one_form
from .feasibility import beyond_the_pack
from .variants import differences, nearest_variant


@public
class RoundRules(NamedTuple):
    """What holds in one round: its contract, the cards dealt, the buys and the last card.

    >>> round = sh.MAY_I.round(7)
    >>> str(round.contract), round.cards, round.buy_limit, str(round.last_card)
    ('3 runs of 4', 11, 2, 'meld')
    """

    contract: Contract
    cards: int
    buy_limit: int | None
    last_card: LastCard


@made_only_by_us('To change rules, use replace, as in rules.replace({"melds.ace": "low"}).')
@attrs.frozen(repr=False, cache_hash=True, getstate_setstate=False)
class Rules(Value, Tabulated):
    """A variant. Its fields are the keys of a rules file, with `None` for "unlimited".

    Get one from `preset`, `load_rules`, `parse_rules` or `replace`, which check it.

    >>> sh.MAY_I.buying.limit, sh.MAY_I.rounds, sh.MAY_I.scoring.lowest_wins
    (2, 7, True)
    """

    name: str
    contracts: tuple[Contract, ...]
    words: Words
    deal: Dealing
    melds: Melding
    lay_down: LayingDown
    play: Play
    buying: Buying
    ending: Endings
    scoring: Scoring
    _referees: tuple[Referee, ...] = attrs.field(eq=False)

    @property
    def rounds(self) -> int:
        """How many rounds a game has."""
        return len(self.contracts)

    @property
    def wilds(self) -> tuple[Card, ...]:
        """Every card that can be wild, in order, with the joker last.

        >>> sh.MAY_I.replace({"melds.wild_cards": "red aces"}).wilds
        (<AD>, <AH>, <JK>)
        """
        return tuple(self._referees[0].wilds.cards)

    def round(self, number: int) -> RoundRules:
        """The rules of one round, counted from 1."""
        referee = referee_for(self, number)
        return RoundRules(
            referee.contract, referee.deal.cards, referee.buying.limit, referee.last_card.way
        )

    def pack(self, players: int) -> tuple[Card, ...]:
        """All the cards of a game for this many players, in order."""
        low, high = self.deal.min_players, self.deal.max_players
        players = whole("players", players)
        if not low <= players <= high:
            allowed = f"{low} to {high}" if low < high else low
            raise ShanghaiError(f"{self.name} is for {allowed} players, not {players}.")
        return self._referees[0].deal.pack(players)

    def replace(self, changes: Mapping[str, object]) -> "Rules":
        """These rules with some options changed, checked as a rules file is.

        >>> sh.MAY_I.replace({"buying.limit": 3})
        <Rules 'may-i' with buying.limit=3>
        """
        if not isinstance(changes, Mapping):
            raise wrong_type("changes", "a mapping of keys to values", changes)
        return playable(assemble(changed(values_of(self), *flatten(changes))))

    def __repr__(self) -> str:
        values = values_of(self)
        variant = nearest_variant(values)
        changes = [
            f"{key}={OPTIONS[key].write(values[key])!a}" for key in differences(values, variant)
        ]
        based = "" if variant == self.name else f": {variant}"
        return f"<Rules {self.name!a}{based}{' with ' if changes else ''}{', '.join(changes)}>"

    def _facts(self) -> Facts:
        return _pickled(self)

    @classmethod
    def _from_facts(cls, facts: Facts) -> "Rules":
        return _unpickled(tuple([(key, _hashable(each)) for key, each in facts.items()]))


def values_of(rules: Rules) -> Values:
    return {key: attrgetter(key)(rules) for key in OPTIONS}


def written_values(rules: Rules) -> dict[str, Any]:
    """Every option, as a rules file has it."""
    return {key: OPTIONS[key].write(value) for key, value in values_of(rules).items()}


def stored_values(rules: Rules) -> dict[str, Any]:
    """The options to store.

    An option of `ABSENT` is left out while it has its default, so that older releases can read the
    rules.
    """
    unused = {key for key, absent in ABSENT.items() if attrgetter(key)(rules) == absent}
    return {key: value for key, value in written_values(rules).items() if key not in unused}


def assemble(values: Values) -> Rules:
    """Rules from their values. It checks nothing."""
    groups = {name: group_of(values, name) for name in GROUPS}
    referees = referees_for(values)
    return built(Rules, values["name"], values["contracts"], **groups, referees=referees)


def playable(rules: Rules) -> Rules:
    """The last check of new rules. Stored rules skip it, so that saved games still open."""
    allowed = "one that the whole pack can make: see deal.decks and lay_down.run_gap"
    problems = [
        Problem("contracts", found, allowed)
        for found in beyond_the_pack(rules._referees, rules.deal.max_players)
    ]
    if problems:
        raise RulesError(problems)
    return rules


@lru_cache(maxsize=32)
def shared(rules: Rules) -> Rules:
    """One object for all equal rules, so that games loaded one by one share their caches."""
    return rules


def referee_for(rules: Rules, round: int) -> Referee:
    rules, round = as_rules(rules), whole("round", round)
    if not 1 <= round <= rules.rounds:
        rounds = counted(rules.rounds, "round")
        raise ShanghaiError(say.NO_SUCH_ROUND.format(round=round, rules=rules.name, rounds=rounds))
    return rules._referees[round - 1]


def as_rules(rules: Rules) -> Rules:
    if type(rules) is Rules:
        return rules
    if isinstance(rules, str):
        raise TypeError("rules must be a Rules, not text: get a variant by name with preset().")
    return instance("rules", rules, Rules)


def meld_rules(rules: Rules) -> MeldRules:
    return as_rules(rules)._referees[0].melds


# Cached, since every state's pickle holds its rules, which would take nine tenths of the time to
# write or read it.
_pickled = lru_cache(maxsize=32)(stored_values)


@lru_cache(maxsize=32)
def _unpickled(facts: tuple[tuple[str, object], ...]) -> Rules:
    return shared(
        assemble(in_one_form(ABSENT | {key: OPTIONS[key].read(each) for key, each in facts}))
    )


def _hashable(written: object) -> object:
    if isinstance(written, dict):
        return FrozenMap(written)
    return tuple(written) if isinstance(written, list) else written
