"""What a player is told when cards aren't a meld, a lay-down or a lay-off."""

from .._base import sentences as say
from .._base.wording import a, capital, counted, listed, noun, plural
from .._cards.card import JOKER, SUITS, Card, Cards, face
from .._rules.arithmetic import most_wilds
from .._rules.choices import Ace, WildLimit
from .._rules.referee import Referee
from .._rules.rules import Rules, per_rules, wild_word
from .._rules.twos import most_in_a_run
from .bans import Outline
from .meld import RUN, SET, End, Kind, Meld
from .verdict import Violation, broken

_WILD_LIMITS = {
    WildLimit.ONE: say.ONE_WILD,
    WildLimit.MINORITY: say.FEWER_WILDS,
    WildLimit.HALF: say.HALF_WILDS,
    WildLimit.ONE_NATURAL: say.NO_NATURAL,
}
_SEQUENCES = {
    "gap": say.RUN_GAP,
    "repeat": say.RUN_REPEAT,
    "order": say.RUN_ORDER,
    "length": say.RUN_LENGTH,
}
_ACES = {Ace.HIGH: say.ACE_HIGH, Ace.LOW: say.ACE_LOW, Ace.EITHER: say.ACE_EITHER}


def word_for(rules: Rules, kind: Kind | None) -> str:
    return "meld" if kind is None else rules.words.run if kind is RUN else rules.words.set


@per_rules
def _a(rules: Rules, kind: Kind | None) -> str:
    return capital(a(word_for(rules, kind)))


def size(rules: Rules, cards: Cards, kind: Kind | None, minimum: int) -> Violation:
    message = say.TOO_SHORT.format(a_kind=_a(rules, kind), minimum=minimum, size=len(cards))
    name = kind and str(kind)
    return broken("meld.size", message, cards, kind=name, size=len(cards), minimum=minimum)


@per_rules
def _two_kinds(rules: Rules) -> str:
    return say.TWO_KINDS.format(a_set=a(rules.words.set), a_run=a(rules.words.run))


def shape(rules: Rules, odd: Cards, kind: Kind | None) -> Violation:
    if kind is None:
        message = _two_kinds(rules)
    elif kind is SET:
        message = say.ONE_RANK.format(a_set=_a(rules, SET))
    else:
        message = (say.ONE_SUIT if odd else say.NO_ANCHOR).format(a_run=_a(rules, RUN))
    return broken("meld.shape", message, odd, kind=kind and str(kind))


def jokers(rules: Rules, wilds: Cards, size: int) -> Violation:
    limit = rules.melds.wild_limit
    sentence = say.NO_NATURAL if len(wilds) == size else _WILD_LIMITS[limit]
    message = sentence.format(wild=wild_word(rules))
    return broken("meld.jokers", message, wilds, jokers=len(wilds), limit=most_wilds(limit, size))


def copies(card: Card, held: int, limit: int) -> Violation:
    sentence = say.COPIES if card is not JOKER else say.JOKER_COPIES if limit else say.NO_JOKERS
    message = sentence.format(
        card=card.symbol, limit=limit, jokers=counted(limit, "joker"), held=held
    )
    return broken("meld.copies", message, (card,) * held, card=str(card), copies=held, limit=limit)


def suits(rules: Rules, cards: Cards) -> Violation:
    message = say.EACH_SUIT_ONCE.format(a_set=_a(rules, SET))
    return broken("set.suits", message, cards)


def sequence(rules: Rules, cards: Cards, problem: str, missing: tuple[str, ...] = ()) -> Violation:
    longest = most_in_a_run(rules.melds)
    message = _SEQUENCES[problem].format(a_run=_a(rules, RUN), longest=longest)
    return broken("run.sequence", message, cards, problem=problem, longest=longest, missing=missing)


def ace(rules: Rules, cards: Cards) -> Violation:
    message = _ACES[rules.melds.ace].format(a_run=a(rules.words.run))
    return broken("run.ace", message, cards, ace=str(rules.melds.ace))


def twos(rules: Rules, cards: Cards) -> Violation:
    return broken("run.twos", say.BELOW_THREE.format(a_run=_a(rules, RUN)), cards)


def contract_shape(rules: Rules, referee: Referee, cards: Cards) -> Violation:
    round, contract = referee.round, str(referee.contract)
    sentence = say.CONTRACT_EXACTLY if referee.exact_size else say.CONTRACT_OR_LONGER
    message = sentence.format(
        round=capital(noun(rules.words.round)), number=round, contract=contract
    )
    return broken("contract.shape", message, cards, round=round, contract=contract)


def too_many(rules: Rules, cards: Cards, kind: Kind | None, maximum: int) -> Violation:
    name, size = noun(word_for(rules, kind)), len(cards)
    message = say.TOO_LONG.format(kind=name, maximum=maximum, size=size)
    return broken(
        "contract.size", message, cards, kind=kind and str(kind), size=size, maximum=maximum
    )


def pack(rules: Rules, cards: Cards, kind: Kind, size: int) -> Violation:
    message = say.PACK_RUNS_OUT.format(a_kind=a(word_for(rules, kind)), size=size)
    return broken("meld.pack", message, cards, kind=str(kind), size=size)


def ban(
    rules: Rules, referee: Referee, banned: Outline, cards: Cards, pair: tuple[int, int]
) -> Violation:
    """`banned` is either of two melds that clash, and `cards` those of both."""
    if banned.kind is SET:
        message = say.SAME_RANK.format(sets=plural(rules.words.set))
        rank = str(face(0, banned.low).rank)
        return broken("contract.same-rank", message, cards, rank=rank, groups=pair)
    suit, runs = str(SUITS[banned.suit]), plural(rules.words.run)
    if gap := referee.run_gap:
        sentence = say.SAME_SUIT if gap == 13 else say.RUNS_TOO_CLOSE
        message = sentence.format(runs=runs, ranks=counted(gap, "rank"))
        return broken("contract.run-gap", message, cards, suit=suit, groups=pair, gap=gap)
    message = say.CONSECUTIVE_RUNS.format(runs=runs)
    return broken("contract.consecutive-runs", message, cards, suit=suit, groups=pair)


def in_group(violation: Violation, index: int) -> Violation:
    return broken(
        violation.code, violation.message, violation.cards, **violation.params, group=index
    )


def fit(rules: Rules, card: Card, meld: Meld, end: End | None) -> Violation:
    sentence, name = say.NO_FIT_AT_END if end else say.NO_FIT, noun(word_for(rules, meld.kind))
    message = sentence.format(card=card.symbol, end=end, kind=name, meld=meld)
    return broken("lay-off.fit", message, (card,), card=str(card), end=end and str(end))


def full(rules: Rules, meld: Meld, limit: int) -> Violation:
    name = noun(word_for(rules, meld.kind))
    message = say.FULL.format(kind=name, cards=counted(limit, "card"))
    return broken("lay-off.full", message, meld.cards, limit=limit)


def which_end(rules: Rules, card: Card, ends: tuple[str, ...]) -> Violation:
    if ends:
        message = say.BOTH_ENDS.format(card=card.symbol, ends=listed(ends, "or"))
    else:
        message = say.NO_ENDS.format(a_set=_a(rules, SET))
    return broken("lay-off.end", message, (card,), ends=ends)
