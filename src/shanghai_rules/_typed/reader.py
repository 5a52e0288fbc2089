"""The actions that a command may stand for. Which of them are legal is for the judge to say."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice, takewhile
from typing import NamedTuple

from .._base.errors import ShanghaiError
from .._base.wording import a
from .._cards.card import CARDS, JOKER, Card, Suit
from .._cards.meld import RUN, SET, End
from .._cards.reading import as_cards_or_ranks
from .._game import actions as act
from .._game.judging.listing import legal_actions
from .._game.state import BUY, DRAW, PLAY, ROUND_OVER, SHANGHAI, View
from .melds import layings
from .vocabulary import COMMA, ENDS, LINKS, Phrase, is_mark, vocabulary_of

MOST_CHOICES = 12

_STOCK = {"stock", "deck", "stockpile", "draw", "blind"}
_DISCARDS = {"discard", "discards", "upcard", "face"}
_ABOUT_A_PILE = {"from", "card", "top", "of", "pile", "it", "that", "one", "up", "have", "take"}
_WILD = {"wild", "wildcard"}
_AFTER_A_CARD = {*LINKS, *ENDS, SET, RUN, "at", "for", "with", "my"}
_CALL = {"call", "shanghai"}
# The phrases in which "a" is the article and not the ace, with the cards that each may mean.
_ANY: dict[Phrase, list[Card]] = {
    ("a", "card"): [*CARDS],
    **{("a", suit.name[:-1].lower()): [c for c in CARDS if c.suit is suit] for suit in Suit},
}
_NO_MELD = "No meld on the table takes that card."


class NotUnderstood(Exception):
    """The words fit no command."""


class Meanings(NamedTuple):
    actions: list[act.Action]
    # Text that leaves out its cards or its verb is only ever answered with a suggestion.
    is_guess: bool = False
    # The error to give if the player named no meld, and no meld on the table allows the move.
    if_no_meld: str | None = None


class _Place(NamedTuple):
    targets: list[int]
    is_named: bool
    end: End | None
    at: int | None
    onto: int | None


class Reader:
    """One seat's commands, at one moment of a game."""

    def __init__(self, view: View, seat: int) -> None:
        self.view, self.seat, self.vocabulary = view, seat, vocabulary_of(view)

    def meanings(self, text: str) -> Meanings:
        verb, words = self.vocabulary.command(text)
        meant = self._read(verb, words)
        # "Discard qs?" is only a question, and a move can't be taken back. "May I?" does buy.
        return meant._replace(is_guess=True) if "?" in text and verb != "may i" else meant

    def _read(self, verb: str | None, words: Phrase) -> Meanings:
        if verb == "lay":
            return self._lay(self.vocabulary.with_kinds(words))
        readers: dict[str | None, Callable[[Phrase], Meanings]] = {
            "draw": partial(self._draw, "draw"),
            "take": partial(self._draw, "take"),
            "pick": partial(self._draw, "pick"),
            "buy": self._buy,
            "may i": self._may_i,
            "pass": self._pass,
            "add": self._add,
            "swap": self._swap,
            "discard": self._discard,
            "shanghai": self._call,
            "deal": self._deal,
            "yes": self._yes,
            None: self._card_alone,
        }
        return readers[verb](_plain(words))

    def _draw(self, verb: str, words: Phrase) -> Meanings:
        stock, discard = act.DrawStock(self.seat), act.DrawDiscard(self.seat)
        named = _without(words, _ABOUT_A_PILE)
        if _STOCK & set(named):
            _nothing_but(named, {*_STOCK, "a"})
            return Meanings([stock])
        if _without(named, {"a"}):
            self._must_be_the_discard(named)
            return Meanings([discard])
        if verb == "draw" and set(words) <= {"a", "card", "one"}:
            return Meanings([stock])
        if verb != "draw" and set(words) <= {"it", "that", "up"} and (words or verb == "take"):
            return Meanings([discard])
        return Meanings([stock, discard], is_guess=True)

    def _buy(self, words: Phrase) -> Meanings:
        self._must_be_the_discard(_without(words, {*_ABOUT_A_PILE, "buy"}))
        return Meanings([act.Buy(self.seat)])

    def _may_i(self, words: Phrase) -> Meanings:
        if words[:1] == ("discard",):  # in "may I discard", it is a verb and not the pile
            raise NotUnderstood
        return self._buy(words)

    def _pass(self, words: Phrase) -> Meanings:
        _nothing_but(words, {"pass", "it", "thank", "you"})
        return Meanings([act.Pass(self.seat)])

    def _deal(self, words: Phrase) -> Meanings:
        _nothing_but(words, {"next", "again", "cards", "round", "hand", *self.vocabulary.round})
        return Meanings([act.Deal(self.seat)])

    def _yes(self, words: Phrase) -> Meanings:
        answers = {BUY: self._may_i, SHANGHAI: self._call, ROUND_OVER: self._deal}
        if self.view.phase not in answers:
            raise NotUnderstood
        return answers[self.view.phase](words)

    def _lay(self, words: Phrase) -> Meanings:
        plain = _plain(words)
        if not plain:
            kind = act.LayMeld if self.view.down[self.seat] else act.LayDown
            found: Iterable[act.Action] = legal_actions(self.view).of(kind)
            some = list(islice(found, MOST_CHOICES + 1))
            return Meanings(some or [act.LayDown(self.seat, [])], is_guess=True)
        named, rest = _split(plain)
        if _is_one_card(named) and not rest:  # to "play" a card may be to discard it
            return self._card_alone(named)
        if _is_one_card(named) or {"to", "on", "onto"} & set(rest):
            return self._add(plain)
        return Meanings(layings(self.view, self.seat, words))

    def _add(self, words: Phrase) -> Meanings:
        named, rest = _split(self.vocabulary.with_kinds(words))
        place = self._place(rest)
        return Meanings(
            [
                act.LayOff(self.seat, card, target, end=place.end)
                for card in self._held(named)
                for target in place.targets
            ],
            is_guess=not named,
            if_no_meld=None if place.is_named else _NO_MELD,
        )

    def _swap(self, words: Phrase) -> Meanings:
        named, rest = _split(self.vocabulary.with_kinds(words))
        wild, rest = _second_card(rest)
        if _WILD & set(named) or (named and _faces(named) == [JOKER]):
            named, wild = wild, named  # "replace the joker with 6h"
        wilds = _faces(wild) if wild and not _WILD & set(wild) else []
        place = self._place(_without(rest, {*_WILD, "card", "joker", "jk"}), of_a_swap=True)
        return Meanings(
            [
                act.SwapJoker(self.seat, card, target, at=at, onto=place.onto, end=place.end)
                for card in self._held(named)
                for target in place.targets
                for at in ([place.at] if place.at is not None else self._places_of(wilds, target))
            ],
            is_guess=not named,
            if_no_meld=None if place.is_named else "No meld on the table allows that swap.",
        )

    def _places_of(self, wilds: list[Card], target: int) -> list[int | None]:
        if not wilds or not 0 <= target < len(self.view.table):
            return [None]
        meld = self.view.table[target].meld
        places = [at for at in meld.wilds if meld.cards[at] in wilds]
        if meld.kind is SET:  # where two copies are as good as each other
            places = sorted({meld.cards.index(meld.cards[at]) for at in places})
        return [*places] or [len(meld.cards)]

    def _discard(self, words: Phrase) -> Meanings:
        named = _without(words, _CALL)
        actions = [act.Discard(self.seat, c, shanghai=named != words) for c in self._held(named)]
        return Meanings([*actions], is_guess=not named and len(self.view.hand) > 1)

    def _call(self, words: Phrase) -> Meanings:
        words = _without(self.vocabulary.with_kinds(words), {*_CALL, "discard", "add", "lay"})
        if self.view.phase is PLAY and self.view.to_act == self.seat:
            named = _without(words, {"on"})
            is_a_meld = "".join(named).isdecimal()
            return self._discard(("shanghai",) if is_a_meld else (*named, "shanghai"))
        named, rest = _split(("discard", *words))
        self._must_be_the_discard(named)
        place = self._place(rest)
        return Meanings(
            [act.CallShanghai(self.seat, target, end=place.end) for target in place.targets],
            if_no_meld=None if place.is_named else _NO_MELD,
        )

    def _card_alone(self, words: Phrase) -> Meanings:
        if _is_one_card(words):
            if self.view.phase is PLAY:
                plays = self._discard(words).actions + self._add(words).actions
                return Meanings(plays, is_guess=True)
            if self.view.phase is DRAW and _faces(words) == [self.view.offer]:
                return Meanings([act.DrawDiscard(self.seat)], is_guess=True)
        raise NotUnderstood

    def _held(self, words: Phrase) -> list[Card]:
        """The card that the words name, or each held card that fits a rank, a suit or no words."""
        faces = _faces(words) if words else CARDS
        held = [card for card in faces if card in self.view.hand]
        if words and not held and len(faces) > 1:
            named = faces[0].rank if len(faces) == len(Suit) else words[-1]
            raise ShanghaiError(f"Your hand has no {named}.")
        return held or [faces[0]]  # for the judge to refuse

    def _must_be_the_discard(self, words: Phrase) -> None:
        if not (words := _without(words, _DISCARDS)):
            return
        if not _is_one_card(words):
            raise NotUnderstood
        top = self.view.discards[-1] if self.view.phase is SHANGHAI else self.view.offer
        if top and top not in _faces(words):
            name = "joker" if top.is_joker else top.symbol
            raise ShanghaiError(f"That card isn't on offer: the discard is the {name}.")

    def _place(self, words: Phrase, *, of_a_swap: bool = False) -> _Place:
        """Where on the table: "to 2", "on the low end of my run", "in 2 at 3 onto 1 high"."""
        melds: list[int] = []
        places: list[int] = []
        for before, word in zip(("", *words), words, strict=False):
            if word.isdecimal() and len(word) < 5:
                (places if of_a_swap and before == "at" else melds).append(int(word) - 1)
                if before in (SET, RUN):
                    self._must_be_of_kind(melds[-1], before)
            elif word not in _AFTER_A_CARD and word != "of":
                raise NotUnderstood
        ends = {ENDS[word] for word in words if word in ENDS}
        if len(melds) > 1 + of_a_swap or len(places) > 1 or len(ends) > 1:
            raise NotUnderstood
        kinds = {SET, RUN} & set(words) or {SET, RUN}
        targets = melds[:1] or [
            at
            for at, laid in enumerate(self.view.table)
            if laid.meld.kind in kinds and (laid.owner == self.seat or "my" not in words)
        ]
        return _Place(
            targets or [len(self.view.table)],
            is_named=bool(melds),
            end=next(iter(ends), None),
            at=next(iter(places), None),
            onto=next(iter(melds[1:]), None),
        )

    def _must_be_of_kind(self, target: int, kind: str) -> None:
        """A player who types "run 1" where meld 1 is a set may mean the first run."""
        table, words = self.view.table, self.view.rules.words
        if 0 <= target < len(table) and table[target].meld.kind != kind:
            name = a(words.set if kind == SET else words.run)
            raise ShanghaiError(f"Meld {target + 1} is {table[target].meld}, which isn't {name}.")


def _without(words: Phrase, unwanted: set[str]) -> Phrase:
    return tuple([word for word in words if word not in unwanted])


def _plain(words: Phrase) -> Phrase:
    """Without the commas and marks, which matter only between the cards of melds."""
    return tuple([word for word in words if word != COMMA and not is_mark(word)])


def _nothing_but(words: Phrase, allowed: set[str]) -> None:
    if _without(words, allowed):
        raise NotUnderstood


def _split(words: Phrase) -> tuple[Phrase, Phrase]:
    """The words that name a card, and the words after them, which name a place on the table."""
    words = words[1:] if words[:1] == ("my",) else words
    size = len(list(takewhile(lambda word: word not in _AFTER_A_CARD, words)))
    while size > 1 and words[size - 1].isdecimal() and words[size - 2] != "a":
        size -= 1
    return words[:size], words[size:]


def _second_card(words: Phrase) -> tuple[Phrase, Phrase]:
    """The words for the card after "for" or "with", if there is one, and all the others."""
    for at, word in enumerate(words):
        if word in ("for", "with"):
            card, rest = _split(words[at + 1 :])
            # A number is a rank in "for the 2 in 1", but a meld in "with 2".
            if not "".join(card).isdecimal() or rest[:1] in (("in",), ("from",)):
                return card, words[:at] + rest
    return (), words


def _faces(words: Phrase) -> list[Card]:
    """The one card that the words name, or every card of the rank or the suit that they name."""
    if words in _ANY:
        return _ANY[words]
    words = _without(words, {"my", "an", "card"})
    # "A king" is one card, and so is "a of spades".
    found = as_cards_or_ranks(re.sub(r"^a (?!of |[cdhs♣♦♥♠]$)", "", " ".join(words)))
    if not found:
        raise NotUnderstood
    if len(found) > 1:
        raise ShanghaiError("Name one card at a time.")
    return [card for card in CARDS if found[0] in (card, card.rank)]


def _is_one_card(words: Phrase) -> bool:
    try:
        return bool(_faces(words))
    except (NotUnderstood, ShanghaiError):
        return False
