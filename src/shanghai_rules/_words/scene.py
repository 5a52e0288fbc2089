"""What a sentence can name: the players, the cards, and the melds on the table."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, reduce

from .._base.checks import wrong_type
from .._base.wording import one_line
from .._cards.card import Card
from .._cards.meld import Meld, Melds, unshown_places
from .catalogue import Catalogue, Language, Name, Slots, Terms

# The players' names: one for each seat in order, or some by seat.
Names = Sequence[str] | Mapping[int, str]


class Scene(Catalogue):
    def __init__(
        self,
        language: Language,
        terms: Terms,
        names: Names = (),
        you: int | None = None,
        table: Sequence[tuple[int, Meld]] | None = (),
        offer: Card | None = None,
    ) -> None:
        """`table` has pairs of an owner and a meld. If it is `None`, melds are named by number."""
        super().__init__(language, terms)
        if isinstance(names, str):
            raise wrong_type("names", "a list with a name for each seat", names)
        self.names = names if isinstance(names, Mapping) else dict(enumerate(names))
        self.you, self.table, self.offer = you, table, offer

    def given_name(self, seat: int) -> Name:
        """The seat's name, on one line and safe to print. It is empty if the seat has none."""
        name = self.names.get(seat)
        return Name("" if name is None else one_line(str(name)))

    def name(self, seat: int) -> str:
        return self.given_name(seat) or self.say("seat", seat=seat)

    def by(self, key: str, seat: int, /, **blanks: object) -> str:
        """An entry about a player. If that is the reader, the entry that ends in ".you" is used."""
        return self.say(f"{key}.you" if seat == self.you else key, player=self.name(seat), **blanks)

    def counted(self, key: str, count: int) -> str:
        return self.say(f"{key}.one" if count == 1 else key, count=count)

    def card(self, card: Card | None) -> str:
        """One card in a sentence: "the 7♥", or "a card" if it is hidden."""
        if card is None:
            return self.say("card.hidden")
        return self.say("card.joker") if card.is_joker else self.say("card", card=card.symbol)

    def discard(self) -> str:
        return self.card(self.offer) if self.offer else self.say("card.discard")

    def any_of(self, cards: Sequence[Card], joiner: str) -> str:
        """Cards that are wanted, in words. All the wild cards together become "a wild card"."""
        wild = self.terms.wild_cards
        if set(wild) <= set(cards):
            named = [self.card(card) for card in cards if card not in wild]
            return self.joined([*named, self.words["a_wild"]], joiner)
        named = [self.say("word.joker.a") if card.is_joker else self.card(card) for card in cards]
        return self.joined(named, joiner)

    def row(self, cards: Iterable[Card]) -> str:
        return " ".join(self.say("word.joker") if each.is_joker else each.symbol for each in cards)

    def laid(self, meld: Meld) -> str:
        """A meld's cards, and what they stand for if they don't show that."""
        cards, places = self.row(meld.cards), unshown_places(meld)
        return self.say("meld.as", cards=cards, places=places) if places else cards

    def meld(self, target: int, end: str | None = None) -> str:
        """The meld at an index of the table, or one end of it."""
        if self.table is None:
            named = self.say("action.target", number=target + 1)
        elif 0 <= target < len(self.table):
            owner, meld = self.table[target]
            named = self.by("meld", owner, cards=self.laid(meld), **self.kind(meld.kind))
        else:
            named = self.say("meld.unknown")
        return self.say(f"meld.{end}", target=named) if end else named

    def contract(self, round: int) -> str:
        choices = map(self._choice, self.terms.contracts[round - 1])
        return reduce(lambda first, last: self.say("contract.or", first=first, last=last), choices)

    def _choice(self, slots: Slots) -> str:
        return ", ".join(
            self.say(
                f"contract.{'one' if count == 1 else 'several'}{'.pure' * pure}",
                count=count,
                size=size,
                **self.kind(kind),
            )
            for (kind, size, pure), count in Counter(slots).items()
        )

    def all_of(self, melds: Iterable[str]) -> str:
        return self.joined([*melds] or [self.say("nothing")])

    # The sentences that an action shares with the event that it causes.

    def buying(self, seat: int, card: str) -> str:
        word = self.terms.buy
        if word.endswith(("?", "!")):
            return self.by("play.buy-cry", seat, card=card, words=word)
        return self.by("play.buy" if word.lower() == "buy" else "play.buy-word", seat, card=card)

    def laying_down(self, seat: int, melds: Melds) -> str:
        rows = self.all_of(map(self.laid, melds))
        return self.by("play.lay-down", seat, cards=rows)

    def swapping(self, seat: int, card: Card, won: str, target: int) -> str:
        return self.by("play.swap", seat, card=self.card(card), won=won, target=self.meld(target))

    def discarding(self, seat: int, card: Card, called: bool) -> str:
        return self.by(
            "play.discard-call" if called else "play.discard", seat, card=self.card(card)
        )


@cache
def plain_scene() -> Scene:
    """For `str` of an action or an event, which knows no rules, no names and no table."""
    return Scene("en", Terms(), table=None)
