"""One table's rules, as a value."""

from collections.abc import Callable, Hashable, Mapping
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

import attrs

from .._base.checks import instance, whole, wrong_type
from .._base.errors import ShanghaiError
from .._base.frozen_map import FrozenMap
from .._base.wording import counted
from .._cards.card import CARDS, JOKER, TWOS, Card
from . import options
from .contract import Contract
from .kinds import FACES
from .options import GROUPS, OPTIONS, LastCard

T = TypeVar("T")
Key = TypeVarTuple("Key")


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


@attrs.frozen(repr=False, cache_hash=True, getstate_setstate=False)
class Rules:
    """A variant. Its fields are the keys of a rules file, with `None` for "unlimited".

    Get one from `preset`, `load_rules`, `parse_rules` or `replace`, which check it.

    >>> sh.MAY_I.buying.limit, sh.MAY_I.rounds, sh.MAY_I.scoring.lowest_wins
    (2, 7, True)
    """

    name: str
    contracts: tuple[Contract, ...]
    words: options.Words
    deal: options.Dealing
    melds: options.Melds
    lay_down: options.LayingDown
    play: options.Play
    buying: options.Buying
    ending: options.Endings
    scoring: options.Scoring
    _rounds: tuple[RoundRules, ...] = attrs.field(eq=False)
    _derived: dict[Hashable, Any] = attrs.field(eq=False)

    @property
    def rounds(self) -> int:
        """How many rounds a game has."""
        return len(self._rounds)

    def round(self, number: int) -> RoundRules:
        """The rules of one round, counted from 1."""
        if not 1 <= whole("round", number) <= len(self._rounds):
            raise ShanghaiError(
                f"There is no round {number}: {self.name} has {counted(self.rounds, 'round')}, "
                "counted from 1."
            )
        return self._rounds[number - 1]

    def pack(self, players: int) -> tuple[Card, ...]:
        """All the cards of a game for this many players, in order."""
        low, high = self.deal.min_players, self.deal.max_players
        if not low <= whole("players", players) <= high:
            allowed = f"{low} to {high}" if low < high else low
            raise ShanghaiError(f"{self.name} is for {allowed} players, not {players}.")
        return _pack(self, decks_for(self, players))

    def replace(self, changes: Mapping[str, object]) -> "Rules":
        """These rules with some options changed, checked as a rules file is.

        >>> sh.MAY_I.replace({"buying.limit": 3}).buying.limit
        3
        """
        from .changes import changed  # it builds on this module

        if not isinstance(changes, Mapping):
            raise wrong_type("changes", "a mapping of keys to values", changes)
        return changed(self, changes)

    def __repr__(self) -> str:
        return f"<Rules {self.name!r}>"

    def __reduce__(self) -> tuple[object, ...]:
        # As plain data, so that a pickle outlives changes to these classes.
        return restore, (written_values(self),)


def restore(written: Mapping[str, object]) -> Rules:
    return assemble(
        {
            key: None if written[key] is None else read_value(option, written[key])
            for key, option in OPTIONS.items()
        }
    )


def read_value(option: options.Option, raw: object) -> Any:
    if option.by_round and isinstance(raw, list | tuple):
        return tuple(map(option.kind.read, raw))
    return option.kind.read(raw)


def values_of(rules: Rules) -> dict[str, Any]:
    return {key: attrgetter(key)(rules) for key in OPTIONS}


def written_values(rules: Rules) -> dict[str, Any]:
    return {key: OPTIONS[key].write(value) for key, value in values_of(rules).items()}


def assemble(values: Mapping[str, Any]) -> Rules:
    """Rules from a value for every option. It checks nothing."""
    values = dict(values)
    words = values["words.set"], values["words.run"]
    contracts = tuple(Contract(each.sets, each.runs, words) for each in values["contracts"])
    values["scoring.values"] = FrozenMap({face: values["scoring.values"][face] for face in FACES})
    columns = []
    for key in ("deal.cards", "buying.limit", "ending.last_card"):
        column = values[key] if isinstance(values[key], tuple) else (values[key],) * len(contracts)
        # One form for each meaning, so that equal rules compare equal.
        values[key] = column if len(set(column)) > 1 else column[0]
        columns.append(column)
    groups = {
        name: group(*[values[f"{name}.{field.name}"] for field in attrs.fields(group)])
        for name, group in GROUPS.items()
    }
    rounds = tuple(map(RoundRules, contracts, *columns))
    return Rules(values["name"], contracts, **groups, rounds=rounds, derived={})


def as_rules(rules: object) -> Rules:
    if type(rules) is Rules:
        return rules
    if isinstance(rules, str):
        raise TypeError("rules must be a Rules, not text: get a variant by name with preset().")
    return instance("rules", rules, Rules)


def per_rules(make: Callable[[Rules, *Key], T]) -> Callable[[Rules, *Key], T]:
    """Keep a table that is derived from the rules on those rules. Its keys must be few."""

    def get(rules: Rules, *key: *Key) -> T:
        try:
            table: T = rules._derived[make, key]
        except KeyError:
            table = rules._derived[make, key] = make(rules, *key)
        return table

    return get


def decks_for(rules: Rules, players: int) -> int:
    if rules.deal.decks != "auto":
        return rules.deal.decks
    return 2 if players <= 5 else 3 if players <= 8 else 4


@per_rules
def _pack(rules: Rules, decks: int) -> tuple[Card, ...]:
    naturals = tuple(card for card in CARDS[:52] for _ in range(decks))
    return naturals + (JOKER,) * (decks * rules.deal.jokers_per_deck)


@per_rules
def copies(rules: Rules) -> tuple[int, ...]:
    """How many of each face the largest pack has."""
    decks = decks_for(rules, rules.deal.max_players)
    return (decks,) * 52 + (decks * rules.deal.jokers_per_deck,)


@per_rules
def points(rules: Rules) -> dict[Card, int]:
    return {card: rules.scoring.values[card.rank or "joker"] for card in CARDS}


def wild_faces(rules: Rules) -> tuple[Card, ...]:
    """The cards that can be wild, in order."""
    return (*TWOS, JOKER) if rules.melds.wild_twos else (JOKER,)


def wild_word(rules: Rules) -> str:
    return "wild card" if rules.melds.wild_twos else "joker"
