"""Every option, declared once.

A field here is a key of the rules file. The loader's checks, the commented file, JSON and its
schema, pickles and the reference page are all drawn from these declarations.
"""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

import attrs

from .._base.limits import MAX_PLAYERS
from .._base.values import Value
from .._cards.card import Cards
from .card_values import CardValues
from .choices import (
    Ace,
    Cutter,
    FirstDealer,
    JokerSwap,
    LastCard,
    Method,
    NaturalTwos,
    NextDealer,
    Per,
    SwappedJoker,
    SwapWho,
    Window,
)
from .contracts_in_words import Contracts
from .value_types import ByPlayers, Choice, Flag, Text, ValueType, Whole
from .wild_options import Limits, WildCards, WildLimits

_REQUIRED = object()


class Option(NamedTuple):
    type: ValueType
    help: str
    # Whether the option may be a list by round. Each `Referee` gets just its own round's value.
    by_round: bool = False
    # The option's value in rules that leave it out. Every option that 0.1.0 lacked must have this.
    absent: object = _REQUIRED

    @property
    def allowed(self) -> str:
        return self.type.allowed + ("; or a list with one for each round" if self.by_round else "")

    def read(self, written: object) -> Any:
        if self.by_round and isinstance(written, list | tuple):
            return tuple(map(self.type.read, written))
        return None if written is None else self.type.read(written)

    def write(self, value: Any) -> Any:
        if self.by_round and isinstance(value, tuple):
            return [self.type.write(item) for item in value]
        return self.type.write(value)


def _option(
    type: ValueType, help: str, *, by_round: bool = False, absent: object = _REQUIRED
) -> Any:
    default = attrs.NOTHING if absent is _REQUIRED else absent
    option = Option(type, help, by_round, absent)
    return attrs.field(default=default, kw_only=True, repr=ascii, metadata={"option": option})


_WORD, _FLAG, _POINTS = Text(30), Flag(), Whole(0, 1000)


# The groups have no slots, so that `vars` lists their options.
@attrs.frozen(slots=False)
class Words(Value):
    set: str = _option(_WORD, "What the table calls cards of one rank.")
    run: str = _option(_WORD, "What the table calls cards of one suit in order.")
    buy: str = _option(_WORD, "What the table calls taking a discard out of turn.")
    round: str = _option(_WORD, "What the table calls one deal, played out.")
    lay_off: str = _option(_WORD, 'What the table calls adding to a meld, as in "laying off".')


@attrs.frozen(slots=False)
class Dealing(Value):
    min_players: int = _option(Whole(2, MAX_PLAYERS), "The fewest players.")
    max_players: int = _option(Whole(2, MAX_PLAYERS), "The most players.")
    decks: int | Mapping[int, int] | Literal["auto"] = _option(
        ByPlayers(1, 6, "auto"),
        'Decks in the pack; "auto" is 2 up to 5 players, 3 up to 8, else 4.',
    )
    jokers_per_deck: int = _option(Whole(0, 4), "Jokers added for each deck.")
    jokers: int | Mapping[int, int] | Literal["per-deck"] = _option(
        ByPlayers(0, 24, "per-deck"),
        "Jokers in the whole pack, in place of so many for each deck.",
        absent="per-deck",
    )
    cards: int | tuple[int, ...] = _option(
        Whole(6, 20), "Cards dealt to each player.", by_round=True
    )
    first_dealer: FirstDealer = _option(
        Choice(FirstDealer),
        "Who deals first: whoever draws the highest card, seat 0, or whoever draws the lowest.",
    )
    next_dealer: NextDealer = _option(
        Choice(NextDealer),
        "Who deals each later round: the player on the last dealer's left, or whoever went out.",
        absent=NextDealer.LEFT,
    )
    perfect_cut_bonus: int = _option(
        _POINTS, "Points for cutting off just the cards to deal; 0 for no cut."
    )
    cutter: Cutter = _option(
        Choice(Cutter),
        "Who cuts, and so can win that bonus: the dealer, or the player on their right.",
        absent=Cutter.DEALER,
    )


@attrs.frozen(slots=False)
class Melding(Value):
    min_set: int = _option(Whole(3, 14), "The fewest cards in a set.")
    min_run: int = _option(Whole(3, 14), "The fewest cards in a run.")
    max_run: int | None = _option(
        Whole(3, 14, "unlimited"),
        "The most cards in a run, if fewer than the ace rule allows.",
        absent=None,
    )
    ace: Ace = _option(Choice(Ace), 'Where an ace may go in a run; "around" allows K-A-2.')
    wild_limit: Limits = _option(
        WildLimits(),
        "Wild cards in a meld: none, one, under half, up to half, all but two or one, or all.",
    )
    wild_gap: int = _option(
        Whole(0, 12), "Natural cards that must lie between two wild cards in a run.", absent=0
    )
    wild_twos: bool = _option(_FLAG, "Whether twos are wild.")
    wild_cards: Cards = _option(WildCards(), "Other cards that are wild.", absent=())
    natural_twos: NaturalTwos = _option(
        Choice(NaturalTwos),
        "Where a wild two or other card is natural: in a set and a run, only in a set, or never.",
        absent=NaturalTwos.IN_PLACE,
    )
    distinct_suits: bool = _option(_FLAG, "Whether a set is barred from holding a suit twice.")
    limits_on_lay_offs: bool = _option(
        _FLAG,
        "Whether wild_limit, wild_gap and distinct_suits bind what is added to a meld too.",
        absent=True,
    )
    full_at: int | None = _option(
        Whole(3, 100, "unlimited"), "The size at which a meld takes no more lay-offs."
    )


@attrs.frozen(slots=False)
class LayingDown(Value):
    exact_size: bool = _option(_FLAG, "Whether the contract's melds must be just the stated size.")
    same_rank_sets: bool = _option(_FLAG, "Whether a lay-down may have two sets of one rank.")
    consecutive_runs: bool = _option(
        _FLAG, "Whether a lay-down may have two runs of a suit that follow on from each other."
    )
    run_gap: int = _option(
        Whole(0, 13),
        "Ranks between two runs of a suit; 13 bans them, and 0 leaves it to consecutive_runs.",
        absent=0,
    )


@attrs.frozen(slots=False)
class Play(Value):
    new_melds: bool = _option(_FLAG, "Whether a player who is down may lay new melds.")
    same_turn: bool = _option(_FLAG, "Whether melding may go on in the turn of the lay-down.")
    joker_swap: JokerSwap = _option(
        Choice(JokerSwap), "Where the natural card may be swapped for a wild one."
    )
    swap_who: SwapWho = _option(
        Choice(SwapWho), "Who may swap, in their own turn after drawing.", absent=SwapWho.DOWN
    )
    swap_twos: bool = _option(
        _FLAG, "Whether a wild card that isn't a joker may be won by a swap.", absent=True
    )
    swapped_joker: SwappedJoker = _option(
        Choice(SwappedJoker),
        "Where that wild card goes: into the hand, onto another meld, or to an end of its run.",
        absent=SwappedJoker.KEPT,
    )
    take_discard_when_down: bool = _option(
        _FLAG, "Whether a player who is down may draw the discard.", absent=True
    )
    discard_wilds: bool = _option(
        _FLAG, "Whether a player who holds any other card may discard a wild one.", absent=True
    )
    shanghai_calls: bool = _option(_FLAG, 'Whether a playable discard may be called "Shanghai!".')


@attrs.frozen(slots=False)
class Buying(Value):
    limit: int | tuple[int | None, ...] | None = _option(
        Whole(0, 1000, "unlimited"), "Buys for each player.", by_round=True
    )
    per: Per = _option(
        Choice(Per),
        "Whether the limit is for the whole game, for each round, or adds up from round to round.",
    )
    penalty: int = _option(Whole(0, 3), "Stock cards that come with a buy.")
    own_discard: bool = _option(_FLAG, "Whether a player may buy back their own discard.")
    uncovered: bool = _option(
        _FLAG,
        'Whether the card under a bought discard, or with "after-draw" a drawn one, is on offer.',
    )
    when_down: bool = _option(_FLAG, "Whether a player who is down may buy.")
    window: Window = _option(
        Choice(Window),
        "Whether the others are asked before the player whose turn it is draws, or after.",
        absent=Window.BEFORE_DRAW,
    )
    free_discard: bool = _option(
        _FLAG,
        "Whether the player whose turn it is gets the discard with no buy, after the first turn.",
        absent=True,
    )


@attrs.frozen(slots=False)
class Endings(Value):
    last_card: LastCard | tuple[LastCard, ...] = _option(
        Choice(LastCard),
        'How the last card must go; under "all-at-once" the lay-down is the whole hand.',
        by_round=True,
    )
    turn_limit: int = _option(Whole(1, 100_000), "Turns after which a round is blocked.")
    reshuffles: int | None = _option(
        Whole(0, 1000, "unlimited"), "Reshuffles in a round, after which an empty stock blocks it."
    )


@attrs.frozen(slots=False)
class Scoring(Value):
    method: Method = _option(
        Choice(Method),
        "Score the cards left in hand (lowest wins), or those melded (highest wins).",
    )
    values: Mapping[str, int] = _option(
        CardValues(), "What each card is worth; those left out keep the base's value."
    )
    low_ace: int | None = _option(_POINTS, 'What an ace melded low is worth ("melded" only).')
    down_players_subtract: bool = _option(
        _FLAG, 'Whether a player who is down also subtracts their hand ("melded" only).'
    )
    one_turn_bonus: int = _option(
        _POINTS, "Points in their favour for a player who lays down and goes out in one turn."
    )
    one_turn_clean_bonus: int | Literal["none"] = _option(
        Whole(0, 1000, "none"),
        "Points in place of those, if they melded no wild card.",
        absent="none",
    )

    @property
    def lowest_wins(self) -> bool:
        return self.method is Method.PENALTY


GROUPS: dict[str, Any] = {
    "words": Words,
    "deal": Dealing,
    "melds": Melding,
    "lay_down": LayingDown,
    "play": Play,
    "buying": Buying,
    "ending": Endings,
    "scoring": Scoring,
}

OPTIONS: dict[str, Option] = {
    "name": Option(Text(80), "What these rules are called."),
    "contracts": Option(
        Contracts(), 'What each round asks for; without "of N", a set is 3 cards and a run 4.'
    ),
    **{
        f"{name}.{field.name}": field.metadata["option"]
        for name, group in GROUPS.items()
        for field in attrs.fields(group)
    },
}

ABSENT = {key: option.absent for key, option in OPTIONS.items() if option.absent is not _REQUIRED}
BY_ROUND = [key for key, option in OPTIONS.items() if option.by_round]
# The options that only the "melded" method uses, with their values under the "penalty" method.
MELDED_ONLY = {"scoring.low_ace": None, "scoring.down_players_subtract": False}

# A value for each key of OPTIONS.
Values = dict[str, Any]


def group_of(values: Values, name: str) -> Any:
    """The options under one heading of a rules file, as one value."""
    group = GROUPS[name]
    return group(**{field.name: values[f"{name}.{field.name}"] for field in attrs.fields(group)})
