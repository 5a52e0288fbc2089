"""How far some cards are from being a meld, or some groups from being a lay-down."""

from collections.abc import Iterable

from .._base import sentences as say
from .._base.checks import in_sequence, member, within
from .._base.errors import ShanghaiError
from .._base.limits import MAX_CARDS
from .._cards.meld import Kind, Meld, cards_of
from .._cards.reading import CardsLike, as_cards
from .._melds.trays import Trays
from .._melds.unfinished import Progress, Unfinished
from .._rules.rules import Rules, meld_rules, referee_for
from .validators import as_groups


def meld_progress(
    cards: CardsLike, rules: Rules, *, kind: Kind | str | None = None, size: int | None = None
) -> Progress:
    """What a meld that is still being put together needs.

    `size` is the size that a contract states for it: the meld must reach that size, and where the
    rules ask for exact sizes, it must not pass it.

    >>> sh.meld_progress("5H 6H 8H", sh.MAY_I)
    Progress(needed=1, fits=(<7H>, <JK>))
    >>> print(sh.meld_progress("5H 6S", sh.MAY_I, kind="run").violations[0])
    A run must be all one suit.
    """
    melds, cards = meld_rules(rules), as_cards(cards)
    kinds = tuple(Kind) if kind is None else (member("kind", kind, Kind),)
    stated = 0 if size is None else within("size", size, 1, MAX_CARDS)
    return Unfinished(melds, cards, kinds, stated, stated > 0 and rules.lay_down.exact_size).alone()


def contract_progress(
    groups: Iterable[CardsLike | Meld], rules: Rules, round: int, *, choice: int | None = None
) -> tuple[Progress, ...]:
    """A `Progress` for each meld of the round's contract: its sets, and then its runs.

    Give the groups in that order; those left out are empty. Each is judged beside the others, so no
    card in `fits` leads to a refusal. Of two groups that clash, the later has the violation. With
    nothing needed and no violation, the groups are a legal lay-down.

    Where the contract has several `choices`, `choice` must be the index of the one that the player
    is building.

    >>> sh.contract_progress(["3S 4S 5S 6S", "7S 8S 9S"], sh.MAY_I, 3)
    (Progress(needed=0, fits=()), Progress(needed=1, fits=(<6S>, <JK>)))
    """
    referee = referee_for(rules, round)
    last = len(referee.goals) - 1
    if choice is None and last:
        raise ShanghaiError(say.WHICH_CHOICE.format(contract=referee.contract, last=last))
    goal = referee.goals[0 if choice is None else within("choice", choice, 0, last)]
    given, wanted = as_groups(in_sequence("groups", groups, MAX_CARDS)), len(goal.slots)
    if any(map(cards_of, given[wanted:])):
        raise ShanghaiError(say.TOO_MANY_GROUPS.format(groups=len(given), contract=goal.contract))
    return Trays(goal, [*given, *[()] * wanted][:wanted]).progresses()
