"""A view as plain text: the round, the players, the melds, the piles and the hand."""

from collections.abc import Iterator

from .._cards.card import Cards
from .._game.events import GameEnded, RoundEnded
from .._game.state import DRAW, SHANGHAI, View
from .._hands.finding import sort_cards
from .._words.catalogue import Name
from .._words.scene import Scene
from .columns import as_label, padded, width, wrapped

_COLUMNS = 80
_LONGEST_NAME = 20


class Picture(Scene):
    """The words for the parts of a view, from the "view." entries, and their layout as text."""

    def __init__(self, scene: Scene, view: View) -> None:
        super().__init__(scene.entries, scene.terms, scene.names, scene.you)
        self.game = view

    def given_name(self, seat: int) -> Name:
        return Name(as_label(super().given_name(seat), _LONGEST_NAME))

    def heading(self) -> Iterator[str]:
        view = self.game
        contract, rounds = self.contract(view.round), view.rules.rounds
        yield self.say("view.round", number=view.round, of=rounds, contract=contract)
        if view._referee.last_card.must_be_melded and view.hands is None:
            yield self.say(f"view.last-card.{view._referee.last_card.way}")

    def label(self, seat: int) -> str:
        name = self.given_name(seat) or self.say("view.seat", seat=seat)
        return self.say("view.you", player=name) if seat == self.you else name

    def facts(self, seat: int) -> Iterator[str]:
        view = self.game
        if view.hands is not None:
            score = view.results[-1].scores[seat]
            yield self.say("view.scored", score=score, total=view.totals[seat])
            return
        yield self.counted("view.cards", view.hand_sizes[seat])
        yield self.counted("view.points", view.totals[seat])
        if (buys := view.buys_left[seat]) is not None and view._referee.buying.most:
            yield self.counted("view.buys", buys)
        if view.down[seat]:
            yield self.say("view.down")

    def ending(self) -> str:
        return RoundEnded(self.game.round, self.game.results[-1])._told(self)

    def awaited(self) -> str:
        """What the game waits for, or who won it."""
        view = self.game
        if view.to_act is None:
            return GameEnded(view.totals, view.winners)._told(self)
        card = self.card(view.discards[-1] if view.phase is SHANGHAI else view.offer)
        return self.by(f"view.phase.{view.phase}", view.to_act, card=card)

    def top_discard(self) -> str:
        view = self.game
        if not view.discards:
            return self.say("view.discard.none")
        key = "view.discard.dead" if view.phase is DRAW and not view.offer else "view.discard"
        return self.say(key, card=self.row(view.discards[-1:]))

    def sorted(self, hand: Cards) -> Cards:
        """The hand, by suit if the contract has runs, and otherwise by rank."""
        has_runs = any(goal.contract.runs for goal in self.game._referee.goals)
        return sort_cards(hand, by="suit" if has_runs else "rank")

    def drawn(self) -> str:
        heading = (line for said in self.heading() for line in _line(said))
        parts = (heading, self._players(), self._melds(), self._now())
        return "\n\n".join(filter(None, map("\n".join, parts)))

    def _players(self) -> Iterator[str]:
        view = self.game
        labels = list(map(self.label, range(view.players)))
        columns = max(map(width, labels)) + 2
        for seat, label in enumerate(labels):
            lead = f"{'>' if seat == view.to_act else ' '} {padded(label, columns)}"
            yield from _line(", ".join(self.facts(seat)), lead)
            if view.hands and view.hands[seat]:
                held = self.say("view.held", cards=self.row(self.sorted(view.hands[seat])))
                yield from _line(held, " " * width(lead))

    def _melds(self) -> Iterator[str]:
        table = self.game.table
        labels = [self.by("view.meld", each.owner, **self.kind(each.meld.kind)) for each in table]
        columns, digits = max(map(width, labels), default=0) + 2, len(str(len(table)))
        for number, (label, laid) in enumerate(zip(labels, table, strict=True), 1):
            lead = f"  {number:{digits}}. {padded(label, columns)}"
            yield from _line(self.laid(laid.meld), lead)

    def _now(self) -> Iterator[str]:
        view = self.game
        if view.hands is not None:
            yield from _line(self.ending())
        else:
            stock = self.counted("view.cards", view.stock_size)
            yield from _line(f"{self.say('view.stock', cards=stock)} {self.top_discard()}")
            if view.seat is not None:
                hand = self.row(self.sorted(view.hand))
                yield from _line(hand, self.by("view.hand", view.seat) + " ")
        yield from _line(self.awaited())


def _line(text: str, lead: str = "") -> Iterator[str]:
    return wrapped(lead + text, _COLUMNS, min(width(lead), _COLUMNS // 2))
