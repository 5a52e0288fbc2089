"""The ways to read some cards as a meld, cut down to what a player can choose from.

Wild cards alone can have thousands of readings. So a player chooses in two steps: what the meld
stands for, and then the order of its cards. The page names a reading by its number.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import islice

import shanghai_rules as sh

from .screen import Json, shown

MOST_ORDERS = 24  # the order in which the cards were picked is always among them


def readings(cards: Sequence[str], rules: sh.Rules, kind: sh.Kind | None = None) -> list[sh.Meld]:
    try:
        return list(sh.validate_meld(cards, rules, kind=kind).readings)
    except sh.SearchLimitError:  # too many orders, so keep the order that the cards are in
        melds = [sh.Meld("set", cards, first=rank) for rank in sh.Rank]
        melds += [sh.Meld("run", cards, first=card) for card in sh.CARDS if card.rank]
        wanted = [meld for meld in melds if kind in (None, meld.kind)]
        return [each for meld in wanted for each in sh.validate_meld(meld, rules).readings]


def choose(
    melds: Sequence[sh.Meld], chosen: int | None, allowed: Callable[[sh.Meld], bool], seen: sh.View
) -> tuple[sh.Meld | None, Json]:
    """The meld to lay, if that is settled, and the allowed readings to offer in its place."""
    alike = defaultdict(list)
    for number, meld in enumerate(melds):
        alike[meld.stands_for].append(number)

    def allowed_of(numbers: Iterable[int], most: int = 1) -> list[int]:
        return list(islice((number for number in numbers if allowed(melds[number])), most))

    def listed(numbers: Iterable[int]) -> list[Json]:
        return [shown(melds[number]) | {"number": number} for number in numbers]

    by_wilds = (sorted(numbers, key=lambda n: len(melds[n].wilds)) for numbers in alike.values())
    offered = [number for numbers in by_wilds for number in allowed_of(numbers)]
    # Wild cards alone don't show which meld the player means, so the table doesn't guess.
    must_say = len(offered) > 1 and set(melds[0].cards) <= set(seen.rules.wilds)
    said = [chosen] if chosen is not None and 0 <= chosen < len(melds) else []
    settled = allowed_of(said if must_say else [*said, *offered])
    if not settled:
        return None, {"meld": None, "readings": listed(offered), "orders": []}
    meld = melds[settled[0]]
    orders = allowed_of(alike[meld.stands_for], MOST_ORDERS)
    return meld, {"meld": shown(meld), "readings": listed(offered), "orders": listed(orders)}
