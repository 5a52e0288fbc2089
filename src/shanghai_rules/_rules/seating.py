"""Whether some rules can be played by a table of a given size."""

from .._base.checks import whole
from .._base.errors import ShanghaiError
from .feasibility import beyond_the_pack
from .rules import Rules


def seat_players(rules: Rules, players: int) -> int:
    """Check the size of a table."""
    rules.pack(players := whole("players", players))
    for referee in rules._referees:
        if not referee.buying.anyone_can_buy(players) and referee.buys_needed(referee.deal.cards):
            raise ShanghaiError(
                f"{rules.name} can't be played by 2: round {referee.round} needs a buy, and the "
                "only player who could buy is the discarder. Set buying.own_discard = true."
            )
    return players


def check_contracts(rules: Rules, players: int) -> None:
    for found in beyond_the_pack(rules._referees, players):
        raise ShanghaiError(
            f"{rules.name} can't be played by {players}: even their whole pack can't make {found}."
        )
