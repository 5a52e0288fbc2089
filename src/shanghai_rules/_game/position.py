"""Setting up a game in the middle of a round."""

from collections import Counter
from collections.abc import Iterable

from .._base.checks import in_sequence, member, several, within, wrong_type
from .._base.errors import ShanghaiError
from .._base.limits import MAX_CARDS
from .._cards.meld import Meld
from .._cards.piles import in_order, without
from .._cards.reading import CardsLike, as_cards
from .._melds.on_table import judge_as_written
from .._referee.verdict import Violation
from .._rules.rules import Rules, as_rules
from .._rules.seating import seat_players
from .chance import Stream, given_or_fresh
from .state import DRAW, PLAY, Phase, Public, State
from .stepping.rounds import blank
from .table import TableMeld, on_table


def position(
    rules: Rules,
    hands: Iterable[CardsLike],
    *,
    round: int = 1,
    turn: int = 0,
    phase: Phase | str = "draw",
    table: Iterable[tuple[int, Meld | CardsLike]] = (),
    discards: CardsLike = (),
    stock: CardsLike = (),
    buys_left: Iterable[int | None] | None = None,
    seed: int | str | None = None,
) -> State:
    """A state in the middle of a round, for tests, puzzles and tutorials.

    `phase` is "draw" or "play". `table` is pairs of an owner, who is then down, and a meld; the
    melds needn't match the contract. `discards` and `stock` have their top card last, and the cards
    not named are shuffled in under the stock. The seat before `turn` dealt, and made the top
    discard. `seed` is as for `new_game`.

    >>> state = sh.position(sh.MAY_I, ["5H 6H", "2C", "3C"], discards="9D", stock="KD")
    >>> state.offer, state.discarder, state.stock[-1]
    (<9D>, 2, <KD>)
    """
    held = tuple(in_order(as_cards(hand)) for hand in in_sequence("hands", hands, MAX_CARDS))
    players = seat_players(as_rules(rules), len(held))
    if () in held:
        raise ShanghaiError(f"The hand of seat {held.index(())} is empty, so the round is over.")
    game = blank(rules, players, given_or_fresh(seed), round)
    game.hands = held
    game.turn = game.to_act = within("turn", turn, 0, players - 1)
    game.dealer = (game.turn - 1) % players
    game.phase = member("phase", phase, Phase)
    if game.phase not in (DRAW, PLAY):
        raise ShanghaiError(f'A position\'s phase must be "draw" or "play", not "{phase}".')
    game.table = tuple(_laid(game, pair) for pair in several("table", table, MAX_CARDS))
    game.down = tuple(any(laid.owner == seat for laid in game.table) for seat in range(players))
    pile, top = as_cards(discards), as_cards(stock)
    for height, card in enumerate(pile, 1):
        game.add_discard(card, game.dealer if height == len(pile) else None)
    game.offer = game.discards[-1] if game.discards and game.phase is DRAW else None
    game.buys_left = game._referee.buying.checked(buys_left, players)

    pack = rules.pack(players)
    piles = (*held, *[laid.meld.cards for laid in game.table], game.discards, top)
    named = tuple([card for pile in piles for card in pile])
    if too_many := game._referee.melds.against_copies(named, Counter(pack)):
        raise ShanghaiError(too_many.message)
    game.stock = Stream(game.seed, "position", game.round).shuffled(without(pack, named)) + top
    return game.done()


def _laid(game: Public, pair: tuple[int, Meld | CardsLike]) -> TableMeld:
    if not isinstance(pair, tuple | list) or len(pair) != 2:
        raise wrong_type("Each item of table", "a pair of an owner and a meld", pair)
    owner = within("An owner", pair[0], 0, game.players - 1)
    given = pair[1] if isinstance(pair[1], Meld) else as_cards(pair[1])
    found = judge_as_written(game._referee.melds, given)
    if isinstance(found, Violation):
        raise ShanghaiError(f"{given!r} can't be on the table: {found.message} ({found.code})")
    return on_table(found, owner)
