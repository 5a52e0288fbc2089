"""What a player is told when cards aren't a meld, a lay-down or a lay-off."""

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


def word_for(rules: Rules, kind: Kind | None) -> str:
    return "meld" if kind is None else rules.words.run if kind is RUN else rules.words.set


@per_rules
def _a(rules: Rules, kind: Kind | None) -> str:
    return capital(a(word_for(rules, kind)))


def size(rules: Rules, cards: Cards, kind: Kind | None, minimum: int) -> Violation:
    message = f"{_a(rules, kind)} needs at least {minimum} cards, and this has {len(cards)}."
    name = kind and str(kind)
    return broken("meld.size", message, cards, kind=name, size=len(cards), minimum=minimum)


@per_rules
def _two_kinds(rules: Rules) -> str:
    return f"A meld is all one rank ({a(rules.words.set)}) or all one suit ({a(rules.words.run)})."


def shape(rules: Rules, odd: Cards, kind: Kind | None) -> Violation:
    if kind is None:
        message = _two_kinds(rules)
    elif kind is SET:
        message = f"{_a(rules, kind)} must be all one rank."
    elif odd:
        message = f"{_a(rules, kind)} must be all one suit."
    else:
        message = f"{_a(rules, kind)} needs a natural card that isn't a two."
    return broken("meld.shape", message, odd, kind=kind and str(kind))


def jokers(rules: Rules, wilds: Cards, size: int) -> Violation:
    limit, wild = rules.melds.wild_limit, wild_word(rules)
    if len(wilds) == size:
        message = "A meld needs at least one natural card."
    elif limit is WildLimit.ONE:
        message = f"A meld may hold only one {wild}."
    elif limit is WildLimit.MINORITY:
        message = f"A meld must hold fewer {wild}s than natural cards."
    else:
        message = f"A meld may not hold more {wild}s than natural cards."
    return broken("meld.jokers", message, wilds, jokers=len(wilds), limit=most_wilds(limit, size))


def copies(card: Card, held: int, limit: int) -> Violation:
    name = "jokers" if card is JOKER else f"of the {card.symbol}"
    has = f"only {limit} {name}" if limit else f"no {name}"
    message = f"The pack has {has}, and this has {held}."
    return broken("meld.copies", message, (card,) * held, card=str(card), copies=held, limit=limit)


def suits(rules: Rules, cards: Cards) -> Violation:
    message = f"{_a(rules, SET)} may hold each suit only once, so 4 cards at most."
    return broken("set.suits", message, cards)


def sequence(rules: Rules, cards: Cards, problem: str, missing: tuple[str, ...] = ()) -> Violation:
    longest = most_in_a_run(rules.melds)
    rule = {
        "gap": "can't skip a rank",
        "repeat": "can't hold the same card twice",
        "order": "must go from low to high, with no gap",
        "length": f"can't be longer than {longest} cards",
    }[problem]
    message = f"{_a(rules, RUN)} {rule}."
    return broken("run.sequence", message, cards, problem=problem, longest=longest, missing=missing)


def ace(rules: Rules, cards: Cards) -> Violation:
    run = a(rules.words.run)
    message = {
        Ace.HIGH: f"Aces are high only: in {run}, an ace goes above the king, never below the two.",
        Ace.LOW: f"Aces are low only: in {run}, an ace goes below the two, never above the king.",
        Ace.EITHER: f"An ace is high or low, not both: {run} can't turn the corner, K-A-2.",
    }[rules.melds.ace]
    return broken("run.ace", message, cards, ace=str(rules.melds.ace))


def twos(rules: Rules, cards: Cards) -> Violation:
    return broken("run.twos", f"{_a(rules, RUN)} can't reach below the three.", cards)


def contract_shape(rules: Rules, referee: Referee, cards: Cards) -> Violation:
    round, contract = referee.round, str(referee.contract)
    sizes = "exactly" if referee.exact_size else "or longer"
    message = (
        f"{capital(noun(rules.words.round))} {round} needs {contract} ({sizes}), and no other meld."
    )
    return broken("contract.shape", message, cards, round=round, contract=contract)


def too_many(rules: Rules, cards: Cards, kind: Kind | None, maximum: int) -> Violation:
    name, size = noun(word_for(rules, kind)), len(cards)
    message = f"Too many cards: this {name} must have exactly {maximum}, and it has {size}."
    return broken(
        "contract.size", message, cards, kind=kind and str(kind), size=size, maximum=maximum
    )


def pack(rules: Rules, cards: Cards, kind: Kind, size: int) -> Violation:
    message = f"The pack hasn't the cards left to make this {a(word_for(rules, kind))} of {size}."
    return broken("meld.pack", message, cards, kind=str(kind), size=size)


def ban(
    rules: Rules, referee: Referee, banned: Outline, cards: Cards, pair: tuple[int, int]
) -> Violation:
    """`banned` is either of two melds that clash, and `cards` those of both."""
    if banned.kind is SET:
        message = f"A lay-down may not have two {plural(rules.words.set)} of the same rank."
        rank = str(face(0, banned.low).rank)
        return broken("contract.same-rank", message, cards, rank=rank, groups=pair)
    suit, runs = str(SUITS[banned.suit]), plural(rules.words.run)
    if gap := referee.run_gap:
        message = f"Two {runs} of one suit in a lay-down need {counted(gap, 'rank')} between them."
        if gap == 13:
            message = f"A lay-down may not have two {runs} of one suit."
        return broken("contract.run-gap", message, cards, suit=suit, groups=pair, gap=gap)
    message = (
        f"Two {runs} of one suit may not follow straight on from each other in "
        "a lay-down. They must overlap or leave a gap."
    )
    return broken("contract.consecutive-runs", message, cards, suit=suit, groups=pair)


def in_group(violation: Violation, index: int) -> Violation:
    return broken(
        violation.code, violation.message, violation.cards, **violation.params, group=index
    )


def fit(rules: Rules, card: Card, meld: Meld, end: End | None) -> Violation:
    where = f"the {end} end of " if end else ""
    message = f"The {card.symbol} doesn't fit {where}the {noun(word_for(rules, meld.kind))} {meld}."
    return broken("lay-off.fit", message, (card,), card=str(card), end=end and str(end))


def full(rules: Rules, meld: Meld, limit: int) -> Violation:
    name = noun(word_for(rules, meld.kind))
    message = f"That {name} is full: it takes no more once it has {counted(limit, 'card')}."
    return broken("lay-off.full", message, meld.cards, limit=limit)


def which_end(rules: Rules, card: Card, ends: tuple[str, ...]) -> Violation:
    if ends:
        message = f"The {card.symbol} fits both ends: choose {listed(ends, 'or')}."
    else:
        message = f"{_a(rules, SET)} has no low or high end."
    return broken("lay-off.end", message, (card,), ends=ends)
