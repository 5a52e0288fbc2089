"""The three validators. Each checks its arguments, and asks a judge in `_melds`."""

from collections.abc import Iterable

from .._base import sentences as say
from .._base.checks import member, several
from .._base.errors import ShanghaiError
from .._base.limits import MAX_CARDS
from .._cards.card import Cards
from .._cards.meld import Kind, Meld, cards_of, with_card
from .._cards.reading import CardLike, CardsLike, as_card, as_cards, too_many
from .._melds.lay_down import judge_lay_down
from .._melds.lay_off import judge_lay_off
from .._melds.on_table import judge_as_written
from .._melds.readings import judge_cards, judge_meld
from .._referee.verdict import Verdict, Violation
from .._rules.rules import Rules, meld_rules, referee_for


def validate_meld(
    cards: CardsLike | Meld, rules: Rules, *, kind: Kind | str | None = None
) -> Verdict[Meld]:
    """Every legal meld of just these cards, or the rule that they break.

    The cards may come in any order; a reading that keeps their order comes first. `kind` allows
    only sets or only runs, and a `Meld` is judged only in its own reading.

    >>> sh.validate_meld("7H 8H JK 10H", sh.MAY_I).readings
    (Meld('run', '7H 8H JK 10H'),)
    >>> print(sh.validate_meld("A♠ 2♠ 3♠ 4♠", sh.MAY_I).violations[0])
    Aces are high only: in a run, an ace goes above the king, never below the two.
    """
    melds = meld_rules(rules)
    if kind is not None:
        kind = member("kind", kind, Kind)
    if not isinstance(cards, Meld):
        found = judge_cards(melds, held := as_cards(cards), kind)
    elif kind in (None, cards.kind):
        found, held = judge_meld(melds, cards), cards.cards
    else:
        raise ShanghaiError(say.OTHER_KIND.format(kind=kind, given=cards.kind))
    return Verdict((), (found,), (held,)) if isinstance(found, Violation) else Verdict(found, ())


def validate_contract(
    groups: Iterable[CardsLike | Meld], rules: Rules, round: int
) -> Verdict[tuple[Meld, ...]]:
    """Every way to read these groups as the round's lay-down, or the rules that they break.

    A group is cards, or a `Meld` to fix its reading. Each reading has a meld for each group, in the
    order given. If one group is at fault, `params["group"]` is that group's index, from 0.

    >>> sh.validate_contract(["3S 4S 5S 6S", "JK 8S 9S 10S"], sh.MAY_I, 3).readings
    ((Meld('run', '3S 4S 5S 6S'), Meld('run', '8S 9S 10S JK')),)
    """
    return judge_lay_down(referee_for(rules, round), as_groups(groups))


def as_groups(groups: Iterable[CardsLike | Meld]) -> list[Cards | Meld]:
    given: list[Cards | Meld] = []
    total = 0
    for group in several("groups", groups, MAX_CARDS):
        given.append(group if isinstance(group, Meld) else as_cards(group))
        total += len(cards_of(given[-1]))
        if total > MAX_CARDS:
            raise too_many()
    return given


def validate_lay_off(card: CardLike, meld: Meld | CardsLike, rules: Rules) -> Verdict[Meld]:
    """What the meld becomes when it takes the card, low end first, or the rule that is broken.

    The meld may be given as cards, if they make just one meld as they are ordered, or else just one
    meld in any order.

    >>> sh.validate_lay_off("JK", "5H 6H 7H 8H", sh.MAY_I).readings
    (Meld('run', 'JK 5H 6H 7H 8H'), Meld('run', '5H 6H 7H 8H JK'))
    """
    card, melds = as_card(card), meld_rules(rules)
    given = meld if isinstance(meld, Meld) else as_cards(meld)
    laid = judge_as_written(melds, given)
    if isinstance(laid, Violation):
        return Verdict((), (laid,), (cards_of(given),))
    ends = judge_lay_off(melds, laid, card, None)
    if isinstance(ends, Violation):
        return Verdict((), (ends,), ((card,), laid.cards))
    return Verdict(tuple([with_card(laid, card, end)[0] for end in ends]), ())
