"""The three built-in variants. This is the only module that knows them apart."""

from .._base.checks import instance
from .._base.errors import ShanghaiError
from .._base.wording import listed, quoted
from .contract import Contract
from .options import (
    ABSENT,
    MELDED_ONLY,
    Ace,
    FirstDealer,
    JokerSwap,
    LastCard,
    Method,
    Per,
    WildLimit,
)
from .rules import Rules, assemble, values_of
from .value_types import FACES, plain


def _values(fives: int, ace: int, joker: int) -> dict[str, int]:
    """Five points up to the rank `fives`, and ten from there to the king."""
    return dict(zip(FACES, [5] * (fives - 1) + [10] * (13 - fives) + [ace, joker], strict=True))


_CONTRACTS = (
    Contract((3, 3), ()),
    Contract((3,), (4,)),
    Contract((), (4, 4)),
    Contract((3, 3, 3), ()),
    Contract((3, 3), (4,)),
    Contract((3,), (4, 4)),
    Contract((), (4, 4, 4)),
    Contract((3,), (10,)),
    Contract((3, 3, 3), (5,)),
    Contract((), (5, 5, 5)),
)

# An option that has no row here has the value of its absence.
_SIDE_BY_SIDE: dict[str, tuple[object, object, object]] = {
    "name": ("ten-round", "may-i", "family"),
    "contracts": (_CONTRACTS, _CONTRACTS[:7], _CONTRACTS[:7]),
    "words.set": ("set", "book", "set"),
    "words.run": ("run", "run", "run"),
    "words.buy": ("buy", "May I?", "buy"),
    "words.round": ("round", "round", "hand"),
    "words.lay_off": ("laying off", "laying off", "rummying"),
    "deal.min_players": (2, 3, 2),
    "deal.max_players": (4, 5, 10),
    "deal.decks": (2, 2, "auto"),
    "deal.jokers_per_deck": (2, 2, 2),
    "deal.cards": (11, 11, 11),
    "deal.first_dealer": (FirstDealer.HIGH_CARD, FirstDealer.FIRST_SEAT, FirstDealer.FIRST_SEAT),
    "deal.perfect_cut_bonus": (0, 0, 50),
    "melds.min_set": (3, 3, 3),
    "melds.min_run": (3, 4, 4),
    "melds.ace": (Ace.EITHER, Ace.HIGH, Ace.EITHER),
    "melds.wild_limit": (WildLimit.MINORITY, WildLimit.ONE, WildLimit.ONE_NATURAL),
    "melds.wild_twos": (False, False, False),
    "melds.distinct_suits": (False, False, False),
    "melds.full_at": (7, None, None),
    "lay_down.exact_size": (True, False, False),
    "lay_down.same_rank_sets": (True, False, True),
    "lay_down.consecutive_runs": (True, False, True),
    "play.new_melds": (True, False, False),
    "play.same_turn": (True, True, True),
    "play.joker_swap": (JokerSwap.NEVER, JokerSwap.NEVER, JokerSwap.NEVER),
    "play.shanghai_calls": (False, True, False),
    "buying.limit": (3, 2, 3),
    "buying.per": (Per.GAME, Per.ROUND, Per.ROUND),
    "buying.penalty": (2, 2, 1),
    "buying.own_discard": (True, False, True),
    "buying.uncovered": (False, False, True),
    "buying.when_down": (True, True, True),
    "ending.last_card": (
        LastCard.EITHER,
        (LastCard.DISCARD,) * 6 + (LastCard.MELD,),
        LastCard.DISCARD,
    ),
    "ending.turn_limit": (500, 500, 500),
    "ending.reshuffles": (None, None, None),
    "scoring.method": (Method.PENALTY, Method.PENALTY, Method.MELDED),
    "scoring.values": (_values(9, 15, 20), _values(7, 20, 50), _values(9, 15, 25)),
    "scoring.low_ace": (None, None, 5),
    "scoring.down_players_subtract": (False, False, False),
    "scoring.one_turn_bonus": (0, 0, 0),
}


def _column(index: int) -> Rules:
    return assemble({key: row[index] for key, row in _SIDE_BY_SIDE.items()})


TEN_ROUND: Rules = _column(0)
MAY_I: Rules = _column(1)
FAMILY: Rules = _column(2)

# What rules that name no variant start from. They give every option but these.
NO_BASE = assemble(values_of(FAMILY) | {"scoring.method": Method.PENALTY} | MELDED_ONLY | ABSENT)

PRESETS = {rules.name: rules for rules in (TEN_ROUND, MAY_I, FAMILY)}
PRESET_NAMES = listed([f'"{name}"' for name in PRESETS], "or")


def find_preset(name: str) -> Rules | None:
    return PRESETS.get(plain(name.strip().rstrip("?"), "-"))


def preset(name: str) -> Rules:
    """A built-in variant by its name: `"ten-round"`, `"may-i"` or `"family"`.

    >>> sh.preset("may-i") is sh.MAY_I
    True
    """
    rules = find_preset(instance("name", name, str))
    if rules is None:
        raise ShanghaiError(f"There is no variant {quoted(name)}: choose {PRESET_NAMES}.")
    return rules
