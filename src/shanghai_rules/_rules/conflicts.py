"""Options that are each valid, but make no sense together."""

from collections.abc import Iterator, Mapping

from .._options.choices import Ace, JokerSwap, NaturalTwos, Per, SwappedJoker, SwapWho
from .._options.declarations import Values
from .._options.problems import Problem, described

# A problem, and the keys whose values it rests on.
Finding = tuple[Problem, tuple[str, ...]]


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
    def needs(key: str, other: str, allowed: str) -> Finding:
        return Problem(key, described(values[key]), f"this only where {other} {allowed}"), (
            key,
            other,
        )

    twos, onward = values["melds.natural_twos"], values["play.swapped_joker"]
    if twos is not NaturalTwos.IN_PLACE and not values["melds.wild_twos"]:
        yield needs("melds.natural_twos", "melds.wild_twos", "is true")
    if twos is NaturalTwos.NEVER and values["melds.ace"] is not Ace.HIGH:
        yield needs(
            "melds.natural_twos", "melds.ace", 'is "high", since no run reaches below the three'
        )
    if onward is not SwappedJoker.KEPT and values["play.swap_who"] is not SwapWho.DOWN:
        yield needs(
            "play.swapped_joker", "play.swap_who", 'is "down", since such a swap sheds a card'
        )
    if onward is SwappedJoker.SLIDES and values["play.joker_swap"] is JokerSwap.RUNS_AND_SETS:
        yield needs("play.swapped_joker", "play.joker_swap", "is for runs, since sets have no ends")
    limits = values["buying.limit"]
    if values["buying.per"] is Per.CARRIED and None in (
        limits if isinstance(limits, tuple) else [limits]
    ):
        yield needs("buying.per", "buying.limit", "is a number in every round")
