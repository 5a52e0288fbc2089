"""The options of the three built-in variants. No other module tells the variants apart."""

from .._options.card_names import RANK_NAMES
from .._options.choices import Ace, FirstDealer, JokerSwap, LastCard, Method, Per, WildLimit
from .._options.contract import plain_contract
from .._options.declarations import ABSENT, Values
from .changes import in_one_form


def _values(fives: int, ace: int, joker: int) -> dict[str, int]:
    """Five points up to the rank `fives`, and ten from there to the king."""
    points = [5] * (fives - 1) + [10] * (13 - fives) + [ace, joker]
    return dict(zip(RANK_NAMES, points, strict=True))


_CONTRACTS = (
    plain_contract((3, 3), ()),
    plain_contract((3,), (4,)),
    plain_contract((), (4, 4)),
    plain_contract((3, 3, 3), ()),
    plain_contract((3, 3), (4,)),
    plain_contract((3,), (4, 4)),
    plain_contract((), (4, 4, 4)),
    plain_contract((3,), (10,)),
    plain_contract((3, 3, 3), (5,)),
    plain_contract((), (5, 5, 5)),
)

# An option that has no row here has its default from `ABSENT`.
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


VARIANTS: dict[str, Values] = {
    str(name): in_one_form(ABSENT | {key: row[column] for key, row in _SIDE_BY_SIDE.items()})
    for column, name in enumerate(_SIDE_BY_SIDE["name"])
}


def differences(values: Values, variant: str) -> list[str]:
    """The keys, other than "name", whose values differ from the variant's."""
    return [key for key in values if key != "name" and values[key] != VARIANTS[variant][key]]


def nearest_variant(values: Values) -> str:
    """The variant of the same name, or else the one that differs least."""
    return min(VARIANTS, key=lambda name: (name != values["name"], len(differences(values, name))))
