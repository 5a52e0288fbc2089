"""What a sentence can name: the players, the cards, and the melds on the table."""

from collections.abc import Sequence
from itertools import groupby

from .._cards.card import Card, Cards
from .._game.event import Names, name_of
from .._game.state import Game
from .._rules.rules import Rules, wild_faces
from .catalogue import Catalogue, Language, Name


class Scene(Catalogue):
    def __init__(
        self, language: Language, rules: Rules, game: Game | None, names: Names, you: int | None
    ) -> None:
        super().__init__(language, rules)
        self.rules, self.game, self.names, self.you = rules, game, names, you

    def name(self, seat: int) -> str:
        return Name(name_of(seat, self.names)) or self.say("seat", seat=seat)

    def by(self, key: str, seat: int, /, **blanks: object) -> str:
        """An entry about a player. Its twin that ends in ".you" is for the reader."""
        return self.say(f"{key}.you" if seat == self.you else key, player=self.name(seat), **blanks)

    def card(self, card: Card | None) -> str:
        """One card in a sentence: "the 7♥", or "a card" if it is hidden."""
        if card is None:
            return self.say("card.hidden")
        return self.say("card.joker") if card.is_joker else self.say("card", card=card.symbol)

    def any_of(self, cards: Sequence[Card], joiner: str) -> str:
        """Cards that are wanted, where any joker will do, or any wild card if all are there."""
        wild = wild_faces(self.rules)
        if wild <= set(cards):
            return self.joined(
                [*[self.card(c) for c in cards if c not in wild], self.words["a_wild"]], joiner
            )
        named = [self.say("word.joker.a") if card.is_joker else self.card(card) for card in cards]
        return self.joined(named, joiner)

    def row(self, cards: Cards) -> str:
        return " ".join(self.say("word.joker") if each.is_joker else each.symbol for each in cards)

    def meld(self, target: int | None, end: str | None = None) -> str:
        """A meld of the table by its owner and its cards, or one end of it."""
        table = self.game.table if self.game else ()
        if target is None or not 0 <= target < len(table):
            named = self.say("meld.unknown")
        else:
            laid = table[target]
            named = self.by(
                "meld", laid.owner, cards=self.row(laid.meld.cards), **self.kind(laid.meld.kind)
            )
        return self.say(f"meld.{end}", target=named) if end else named

    def contract(self, round: int) -> str:
        contract = self.rules.round(round).contract
        return ", ".join(
            self.say(
                "contract.one" if count == 1 else "contract.several",
                count=count,
                size=size,
                **self.kind(kind),
            )
            for kind, sizes in (("set", contract.sets), ("run", contract.runs))
            for size, count in [(size, len(list(alike))) for size, alike in groupby(sizes)]
        )
