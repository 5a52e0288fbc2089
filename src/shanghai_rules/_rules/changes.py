"""Applying changes to a base variant, to get a checked value for every option."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from .._base.checks import native
from .._base.frozen_map import FrozenMap
from .._base.limits import MAX_ROUNDS
from .._base.wording import closest, printable
from .._options.card_values import in_standard_form
from .._options.choices import Method, Per
from .._options.contract import in_words
from .._options.contracts_in_words import Contracts
from .._options.declarations import BY_ROUND, GROUPS, MELDED_ONLY, OPTIONS, Values
from .._options.problems import Problem, RulesError, described
from .._options.value_types import UnreadableError, ValueType, plain, read_each
from .._options.wild_options import by_kind
from .feasibility import infeasible

# The options whose tables may be given a key at a time, and keep the base's values for the rest.
_TABLES = ("scoring.values", "melds.wild_limit")


def flatten(table: Mapping[str, object]) -> tuple[dict[str, Any], list[Problem]]:
    """Each value under its full, plain key, however the tables were nested or spelled."""
    given: dict[str, Any] = {}
    problems = []
    for key, raw in _entries(table, ""):
        if option := next((each for each in _TABLES if key.startswith(f"{each}.")), None):
            key, raw = option, {key.removeprefix(f"{option}."): raw}
            if isinstance(given.get(key), Mapping) and not given[key].keys() & raw.keys():
                raw = {**given.pop(key), **raw}
        if key in given:
            problems.append(Problem(printable(key[:60]), "it twice", "each key once"))
        given[key] = raw
    return given, problems


def _entries(table: Mapping[str, object], prefix: str) -> Iterator[tuple[str, object]]:
    for name, raw in table.items():
        parts = [*prefix.split(".")[:-1], *str(name).split(".")]
        tidy = [plain(part, "_") for part in parts]
        # Keys of card values stay as typed, since "2-9" is a range and "2 9" isn't.
        key = ".".join(tidy[:2] + parts[2:] if tidy[:2] == ["scoring", "values"] else tidy)
        if isinstance(raw, Mapping) and not prefix and key not in OPTIONS and key != "base":
            yield from _entries(raw, key + ".")
        else:
            yield key, native(raw)


def changed(base: Values, given: Mapping[str, object], problems: list[Problem]) -> Values:
    """The base with the given values. `problems` has the problems found so far."""
    read = read_all(base, given, problems)
    values = base | read
    values["scoring.values"] = {**base["scoring.values"], **values["scoring.values"]}
    if isinstance(limits := values["melds.wild_limit"], Mapping):
        values["melds.wild_limit"] = {**by_kind(base["melds.wild_limit"]), **limits}
    unsure = {problem.key for problem in problems}
    problems += _fit_rounds(values, base, read, unsure)
    problems += _fit_scoring(values, read, unsure)
    values = in_one_form(values)
    unsure = {problem.key for problem in problems}
    # An unreadable option still has the base's value, so skip problems that rest on that value.
    problems += [problem for problem, keys in infeasible(values) if unsure.isdisjoint(keys)]
    if problems:
        raise RulesError(dict.fromkeys(problems))
    return values


def in_one_form(values: Values) -> Values:
    """The values in canonical form, so that equivalent rules compare equal and read alike."""
    words = values["words.set"], values["words.run"]
    limits = {str(kind): limit for kind, limit in by_kind(values["melds.wild_limit"]).items()}
    lists = {key: values[key] for key in BY_ROUND if isinstance(values[key], tuple)}
    constant = {key: each[0] for key, each in lists.items() if len(set(each)) == 1}
    return {
        **values,
        **constant,
        "contracts": tuple(in_words(each, *words) for each in values["contracts"]),
        "melds.wild_limit": limits["set"] if limits["set"] is limits["run"] else FrozenMap(limits),
        "scoring.values": in_standard_form(values["scoring.values"]),
    }


def read_all(base: Values, given: Mapping[str, object], problems: list[Problem]) -> dict[str, Any]:
    read: dict[str, Any] = {}
    for key, raw in given.items():
        option = OPTIONS.get(key)
        if option is None:
            problems.append(_unknown(key, raw, suggest=len(problems) < 100))
        elif key == "scoring.low_ace" and raw is None:
            read[key] = None
        else:
            type = Contracts(_own_words(base, given)) if key == "contracts" else option.type
            try:
                by_round = option.by_round and isinstance(raw, list | tuple | range)
                read[key] = _read_list(type, raw) if by_round else type.read(raw)
            except UnreadableError as error:
                problems += [Problem(key, described(part), rule) for part, rule in error.args]
    return read


def _read_list(type: ValueType, raw: Any) -> tuple[Any, ...]:
    if len(raw) > MAX_ROUNDS:
        raise UnreadableError((raw, f"one value, or one for each round, {MAX_ROUNDS} at most"))
    return read_each(type.read, raw)


def _own_words(base: Values, given: Mapping[str, object]) -> dict[str, str]:
    """The table's and its base variant's words for melds, each mapped to "set" or "run"."""
    words = {base["words.set"]: "set", base["words.run"]: "run"}
    said = {kind: given.get(f"words.{kind}", base[f"words.{kind}"]) for kind in ("set", "run")}
    for kind, word in said.items():
        with suppress(UnreadableError):  # it is reported under its own key
            words[OPTIONS[f"words.{kind}"].type.read(word)] = kind
    return {} if said["set"] == said["run"] else words


def _unknown(key: str, raw: object, *, suggest: bool) -> Problem:
    if key in GROUPS:
        return Problem(key, described(raw), f"a table of keys, under the heading [{key}]")
    key = key[:60]
    allowed = "a known one"
    if suggest:
        known = [*OPTIONS, "base"]
        # The right name under the wrong heading is the commonest slip.
        misplaced = [each for each in known if each.split(".")[-1] == key.split(".")[-1]]
        nearest = misplaced[0] if misplaced else closest(key, known, 0) or ""
        allowed += f", such as {nearest}"
        if "." in key and "." not in nearest:
            allowed += ", which goes above the first [heading]"
    return Problem(printable(key), "an unknown key", allowed)


def _fit_rounds(values: Values, base: Values, read: Values, unsure: set[str]) -> list[Problem]:
    problems = []
    rounds = len(values["contracts"])
    for key in BY_ROUND:
        column = values[key]
        if not isinstance(column, tuple) or len(column) == rounds:
            continue
        if key in read and "contracts" not in unsure:
            allowed = f"one value, or a list of {rounds}, one for each round"
            problems.append(Problem(key, described(column), allowed))
        # The base's value stands in for an empty list, so that other problems can be looked for.
        column = column or (base[key] if isinstance(base[key], tuple) else (base[key],))
        values[key] = column[:1] * (rounds - 1) + column[-1:]
    by_round = isinstance(values["buying.limit"], tuple)
    if by_round and values["buying.per"] is Per.GAME and "buying.per" not in unsure:
        allowed = 'one number where buying.per is "game"; or set buying.per = "round"'
        problems.append(Problem("buying.limit", "a list", allowed))
    return problems


def _fit_scoring(values: Values, read: Values, unsure: set[str]) -> list[Problem]:
    if values["scoring.method"] is Method.MELDED:
        if values["scoring.low_ace"] is None:
            values["scoring.low_ace"] = values["scoring.values"]["A"]
        return []
    problems = []
    for key, off in MELDED_ONLY.items():
        if read.get(key, off) is not off and "scoring.method" not in unsure:
            allowed = 'this key only where scoring.method is "melded"'
            problems.append(Problem(key, described(read[key]), allowed))
        values[key] = off
    return problems
