"""Options that are each valid, but make no sense together."""

from collections.abc import Iterator, Mapping

from .._cards.meld import RUN
from .._options.choices import Ace, JokerSwap, NaturalTwos, Per, SwappedJoker, SwapWho, WildLimit
from .._options.declarations import Values
from .._options.problems import Problem, described
from .._options.wild_options import by_kind
from .._referee.wilds import Wilds

# A problem, and the keys whose values it rests on.
Finding = tuple[Problem, tuple[str, ...]]
# An option, another that it needs, and what that other must be.
_Need = tuple[str, str, str]


def short_tables(values: Values) -> Iterator[Finding]:
    most = values["deal.max_players"]
    for key in ("deal.decks", "deal.jokers"):
        if isinstance(values[key], Mapping) and max(values[key]) < most:
            found = f"a table for up to {max(values[key])} players"
            yield (
                Problem(key, found, f"one that reaches deal.max_players, {most}"),
                (key, "deal.max_players"),
            )


def conflicts(values: Values) -> Iterator[Finding]:
    for key, other, allowed in (*_among_melds(values), *_among_swaps(values), *_among_buys(values)):
        problem = Problem(key, described(values[key]), f"this only where {other} {allowed}")
        yield problem, (key, other, "melds.wild_cards")


def _among_melds(values: Values) -> Iterator[_Need]:
    wilds, longest = Wilds(values), values["melds.max_run"]
    if values["melds.natural_twos"] is not NaturalTwos.IN_PLACE and not wilds.ranked:
        yield "melds.natural_twos", "melds.wild_twos", "is true, or there are melds.wild_cards"
    if not wilds.has_natural_twos and values["melds.ace"] is not Ace.HIGH:
        yield "melds.natural_twos", "melds.ace", 'is "high", since no run reaches below the three'
    if longest is not None and longest < values["melds.min_run"]:
        yield "melds.max_run", "melds.min_run", "is no larger"
    if values["melds.wild_gap"] and by_kind(values["melds.wild_limit"])[RUN] is WildLimit.NONE:
        yield "melds.wild_gap", "melds.wild_limit", "lets a run hold wild cards"


def _among_swaps(values: Values) -> Iterator[_Need]:
    onward = values["play.swapped_joker"]
    if onward is not SwappedJoker.KEPT and values["play.swap_who"] is not SwapWho.DOWN:
        yield "play.swapped_joker", "play.swap_who", 'is "down", since such a swap sheds a card'
    if onward is SwappedJoker.SLIDES and values["play.joker_swap"] is JokerSwap.RUNS_AND_SETS:
        yield "play.swapped_joker", "play.joker_swap", "is for runs, since sets have no ends"


def _among_buys(values: Values) -> Iterator[_Need]:
    limit = values["buying.limit"]
    limits = set(limit) if isinstance(limit, tuple) else {limit}
    if values["buying.per"] is Per.CARRIED and None in limits:
        yield "buying.per", "buying.limit", "is a number in every round"
    if not values["buying.free_discard"] and limits == {0}:
        yield "buying.free_discard", "buying.limit", "isn't 0, or nobody could take a discard"
