"""A score pad for a game played with real cards.

    python examples/scorepad.py Ann Bo Cy --rules family

After each round it asks for everyone's cards and shows the totals. After the last it adds the win
to a tally. The same players can stop at any time, and go on with their game on another evening.
"""

import argparse
import sys
import tempfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from scorepad_files import BehindError, KeptFile, add_wins, game_file, read_tally, same

import shanghai_rules as sh

T = TypeVar("T")
NO_CARDS = ("out", "none", "-")


def plain(text: str) -> str:
    """Text that the terminal can show, with control characters spelled out."""
    text = "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in text)
    encoding = sys.stdout.encoding or "utf-8"
    if not encoding.lower().startswith("utf"):
        text = text.translate(str.maketrans("♣♦♥♠", "CDHS"))
    return text.encode(encoding, "backslashreplace").decode(encoding)


def say(text: str) -> None:
    print(plain(text))


def read_cards(text: str) -> str:
    if text.lower() in NO_CARDS:
        return ""
    # A stray Enter must not pass for going out.
    if not any(sign.isalnum() or sign == "*" or not sign.isascii() for sign in text):
        raise ValueError('Type cards, as in "K K 7 JK", or "none".')
    return text


def read_yes(text: str) -> bool:
    if text.lower() not in ("y", "yes", "n", "no"):
        raise ValueError("Type y or n.")
    return text.lower().startswith("y")


def read_number(text: str) -> int:
    if not text.isdecimal():
        raise ValueError("Type a number, such as 0 or 1.")
    return int(text)


def matters(rules: sh.Rules, facts: dict[str, Any], **change: Any) -> bool:
    """Whether a fact would change the score. This is how the pad knows what to ask."""
    try:
        return sh.score_hand(rules, **facts | change) != sh.score_hand(rules, **facts)
    except sh.ShanghaiError:  # the change is impossible, like going out with cards in hand
        return False


def unsettled(rules: sh.Rules, facts: dict[str, Any]) -> str | None:
    """The fact that the cards leave open, if the score turns on one."""
    try:
        sh.score_hand(rules, **facts)
    except sh.UnsettledError as error:
        return error.fact
    return None


def past_cutters(pad: sh.Scorepad) -> dict[int, int]:
    """The seat that cut in each round so far. A pad doesn't keep them, so the game is replayed."""
    past, cutters = sh.Scorepad(pad.rules, pad.names), {}
    with suppress(sh.UnsettledError):  # later cutters turn on who went out
        for scores in pad.scores:
            cutters[past.round] = past.cutter
            past = past.end_round(scores)
    return cutters


class Entry(NamedTuple):
    """What one player reported at the end of a round."""

    score: int
    holds_cards: bool


class Evening:
    """The questions that fill in a `Scorepad`, which is saved at every change."""

    def __init__(self, pad: sh.Scorepad, file: KeptFile) -> None:
        self.pad, self.file = pad, file
        self.in_play = False
        self.cutters: dict[int, int] = {}  # by round, where the cutter is known

    def keep(self, pad: sh.Scorepad) -> None:
        self.pad = pad
        try:
            self.file.write(sh.to_json(pad))
        except OSError as error:
            say(f"  This game couldn't be saved, so don't stop yet: {error}")

    def ask(self, question: str, read: Callable[[str], T]) -> T:
        """Ask until `read` accepts the answer, so that a typo costs only that answer."""
        while True:
            text = input(plain(f"  {question} ")).strip()
            try:
                if not text.lower().startswith("buy "):
                    return read(text)
                if not self.in_play:
                    raise ValueError("Count a buy once its round has begun.")
                self.keep(self.pad.buy(self.seat(text[4:])))
                self.show_buys()
            except sh.IllegalAction as refusal:
                say(f"  {refusal.violations[0]}")
            except ValueError as error:  # the library's errors are ValueErrors too
                say(f"  {error}")

    def seat(self, name: str) -> int:
        seats = [*map(same, self.pad.names)]
        if same(name) not in seats:
            raise ValueError(f"The players are {', '.join(self.pad.names)}.")
        return seats.index(same(name))

    def show_buys(self) -> None:
        if None not in self.pad.buys_left:
            left = zip(self.pad.names, self.pad.buys_left, strict=True)
            say(f"  Buys left: {', '.join(f'{name} {buys}' for name, buys in left)}")

    def ask_cut(self, round: int, seat: int) -> bool:
        if self.cutters.get(round, seat) != seat or not matters(
            self.pad.rules, {}, perfect_cut=True
        ):
            return False
        return self.ask(f"Did {self.pad.names[seat]} make a perfect cut? (y/n)", read_yes)

    def entry(self, seat: int, *, cut: bool) -> Entry:
        rules, name = self.pad.rules, self.pad.names[seat]
        facts: dict[str, Any] = {"perfect_cut": cut}

        def learn(fact: str, question: str, read: Callable[[str], Any]) -> None:
            def checked(text: str) -> object:
                answer = read(text)
                with suppress(sh.UnsettledError):  # a later question settles it
                    sh.score_hand(rules, **facts | {fact: answer})
                return answer

            facts[fact] = self.ask(question, checked)

        learn("hand", f"Cards left in {name}'s hand:", read_cards)
        if any(matters(rules, {"low_aces": 0}, melded=card) for card in sh.CARDS):
            learn("melded", f"Cards that {name} put on the table:", read_cards)
        if unsettled(rules, facts) == "down":
            learn("down", f"Did {name} lay down? (y/n)", read_yes)
        if unsettled(rules, facts) == "low_aces":
            learn("low_aces", f"How many of {name}'s aces began a {rules.words.run}?", read_number)
        while unsettled(rules, facts) == "melded":
            learn("low_aces", "Which of them? (as in AH)", read_cards)
        if matters(rules, facts, one_turn=True) or matters(rules, facts, one_turn=True, clean=True):
            learn("one_turn", f"Did {name} lay down and go out in one turn? (y/n)", read_yes)
        if matters(rules, facts, clean=True):
            learn("clean", f"Did {name} do it with no wild card? (y/n)", read_yes)
        return Entry(sh.score_hand(rules, **facts), bool(facts["hand"]))

    def who_went_out(self, pad: sh.Scorepad, entries: Sequence[Entry]) -> int | None:
        """The player with no cards. Of several, ask which, where that decides the deal."""
        empty = [seat for seat, entry in enumerate(entries) if not entry.holds_cards]

        def read(text: str) -> int | None:
            if text and self.seat(text) not in empty:
                raise ValueError(f"{pad.names[self.seat(text)]} still holds cards.")
            return self.seat(text) if text else None

        try:
            pad.end_round([entry.score for entry in entries])
        except sh.UnsettledError:
            if len(empty) > 1:
                return self.ask("Who went out? (a name, or Enter for nobody)", read)
        return empty[0] if len(empty) == 1 else None

    def read_correction(self, text: str) -> tuple[int, int] | None:
        """A round and a seat: "Bo" for the latest round, or "Bo 2" for an earlier one."""
        if not text:
            return None
        name, _, round = text.rpartition(" ")
        if same(text) in map(same, self.pad.names) or not round.isdecimal():
            name, round = text, str(len(self.pad.scores))
        self.pad.correct(int(round), self.seat(name), 0)  # only to raise if the round is wrong
        return int(round), self.seat(name)

    def announce_round(self) -> None:
        pad, choices = self.pad, self.pad.contract.choices
        title = f"{pad.rules.words.round.capitalize()} {pad.round} of {pad.rules.rounds}"
        contract = "a choice" if len(choices) > 1 else pad.contract
        say(f"\n{title}: {contract}. {pad.names[pad.dealer]} deals.")
        if len(choices) > 1:
            say("  Either " + "\n      or ".join(map(str, choices)))
        self.show_buys()

    def ask_correction(self) -> tuple[int, int] | None:
        say("\n   Score  Total")
        for row in zip(self.pad.scores[-1], self.pad.totals, self.pad.names, strict=True):
            say("  {:6} {:6}  {}".format(*row))
        question = "Whose score needs correcting? (a name and perhaps a round, or Enter)"
        return self.ask(question, self.read_correction)

    def play_round(self) -> None:
        self.announce_round()
        self.in_play = True
        cutter = self.cutters[self.pad.round] = self.pad.cutter
        cut, seats = self.ask_cut(self.pad.round, cutter), range(len(self.pad.names))
        entries = [self.entry(seat, cut=cut and seat == cutter) for seat in seats]
        out = self.who_went_out(self.pad, entries)
        # A correction may change who went out, so each one ends the round afresh from `before`.
        before, self.in_play = self.pad, False
        while True:
            self.keep(before.end_round([entry.score for entry in entries], went_out=out))
            if not (wrong := self.ask_correction()):
                return
            round, seat = wrong
            entry = self.entry(seat, cut=self.ask_cut(round, seat))
            if round < before.round:
                before = before.correct(round, seat, entry.score)
                continue
            held, entries[seat] = entries[seat].holds_cards, entry
            out = out if held == entry.holds_cards else self.who_went_out(before, entries)

    def play(self, unfinished: sh.Scorepad | None) -> None:
        if unfinished:
            where = f"{unfinished.rules.name}, {unfinished.rules.words.round} {unfinished.round}"
            say(f"You have an unfinished game ({where}). A new game would replace it.")
            if self.ask("Go on with it? (y/n)", read_yes):
                self.pad, self.cutters = unfinished, past_cutters(unfinished)
        say('Type cards as in "K K 7 JK", and "none" for none.')
        say(f'To count a buy, type "buy {self.pad.names[0]}" at any question during the round.')
        while not self.pad.is_over:
            self.play_round()
        winners = " and ".join(self.pad.names[seat] for seat in self.pad.winners)
        say(f"\nThe game goes to {winners}!\n")


def show_tally(tally: dict[str, int]) -> None:
    say("Wins so far:" if tally else "No wins so far.")
    for name, wins in sorted(tally.items(), key=lambda entry: -entry[1]):
        say(f"  {wins:4}  {name}")


def find_rules(text: str) -> sh.Rules:
    is_file = Path(text).suffix or Path(text).is_file()
    return sh.load_rules(text) if is_file else sh.preset(text)


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Keep score at a game of Shanghai.")
    add = parser.add_argument
    add("names", nargs="*", help="the players; with none, show the tally")
    add("--rules", default="may-i", help="may-i (the default), ten-round, family, or a rules file")
    add("--tally", type=Path, default="~/.shanghai-tally.json", help="default %(default)s")
    args = parser.parse_args(argv)
    names, path = [name.strip() for name in args.names], args.tally.expanduser()
    if not all(name and name.isprintable() for name in names):
        parser.error("a name must be printable text")
    if len(set(map(same, names))) < len(names):
        parser.error("two players have the same name")

    # Find any trouble now, and not when the evening is over.
    try:
        tally = read_tally(path)
        if not names:
            return show_tally(tally)
        tempfile.TemporaryFile(dir=path.resolve().parent).close()
    except (OSError, ValueError) as error:
        why = error.strerror if isinstance(error, OSError) else error
        sys.exit(plain(f"Can't use the tally {path}: {why}. It has been left as it is."))
    try:
        file = KeptFile(game_file(path, names))
        evening = Evening(sh.Scorepad(find_rules(args.rules), names), file)
        unfinished = None if file.held is None else sh.from_json(file.held, sh.Scorepad)
    except sh.FormatError as error:
        why = f"so it has been left as it is: {error}"
        sys.exit(plain(f"Can't read the unfinished game {file.path}, {why}"))
    except (OSError, sh.ShanghaiError) as error:
        sys.exit(plain(str(error)))

    try:
        evening.play(unfinished)
    except (EOFError, KeyboardInterrupt):
        sys.exit("\nThe game wasn't finished. Give the same names to go on with it.")
    except BehindError:
        sys.exit(
            "\nThis game has gone on in another window, so your last entry here is dropped. "
            "Give the same names again to go on from there."
        )
    try:
        tally = add_wins(path, evening.pad.names, evening.pad.winners)
        file.path.unlink(missing_ok=True)
    except (OSError, ValueError, BehindError) as error:
        sys.exit(plain(f"Couldn't add this win to {path}: {error}"))
    return show_tally(tally)


if __name__ == "__main__":
    main()
