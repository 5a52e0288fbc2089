"""A score pad for a game played with real cards.

    python examples/scorepad.py Ann Bo Cy --rules family

After each round it asks for everyone's cards and shows the totals. After the last it adds the win
to a tally, which is kept from one evening to the next.
"""

import argparse
import json
import os
import shutil
import sys
import tempfile
import unicodedata
import warnings
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import shanghai_rules as sh

T = TypeVar("T")
NO_CARDS = ("out", "none", "-")


def plain(text: str) -> str:
    """Text that the terminal can show, and in which it finds no commands."""
    text = "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in text)
    encoding = sys.stdout.encoding or "utf-8"
    if not encoding.lower().startswith("utf"):
        text = text.translate(str.maketrans("♣♦♥♠", "CDHS"))
    return text.encode(encoding, "backslashreplace").decode(encoding)


def say(text: str) -> None:
    print(plain(text))


def ask(question: str, read: Callable[[str], T]) -> T:
    """Ask until `read` accepts the answer, so that a typo costs only that answer."""
    while True:
        try:
            return read(input(plain(f"  {question} ")).strip())
        except ValueError as error:  # the library's errors are ValueErrors too
            say(f"  {error}")


def same(name: str) -> str:
    """What two spellings of one name have in common."""
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold()


def read_cards(text: str) -> tuple[sh.Card, ...]:
    if text.lower() in NO_CARDS:
        return ()
    # A stray Enter must not pass for going out.
    if not (cards := sh.parse_cards(text)):
        raise ValueError('Type cards, as in "KH 10S joker", or "none".')
    for warning in sh.card_warnings(text):
        say(f"  {warning} You can correct it after the scores.")
    return cards


def read_yes(text: str) -> bool:
    if text.lower() not in ("y", "yes", "n", "no"):
        raise ValueError("Type y or n.")
    return text.lower().startswith("y")


def read_number(text: str) -> int:
    if not text.isdecimal():
        raise ValueError("Type a number, such as 0 or 1.")
    return int(text)


def ask_who(question: str, names: Sequence[str]) -> int | None:
    def read(text: str) -> int | None:
        seats = {same(name): seat for seat, name in enumerate(names)}
        if text and same(text) not in seats:
            raise ValueError(f"Type one of {', '.join(names)}, or just press Enter.")
        return seats.get(same(text))

    return ask(f"{question} (a name, or Enter for nobody)", read)


def matters(rules: sh.Rules, facts: dict[str, Any], **change: Any) -> bool:
    """Whether a fact would change the score. This is how the pad knows what to ask."""
    try:
        return sh.score_hand(rules, **facts | change) != sh.score_hand(rules, **facts)
    except sh.ShanghaiError:  # it can't be so, like a low ace among no aces
        return False


def ask_score(rules: sh.Rules, name: str, facts: dict[str, Any]) -> int:
    def learn(fact: str, question: str, read: Callable[[str], Any]) -> None:
        def checked(text: str) -> object:
            answer = read(text)
            sh.score_hand(rules, **facts | {fact: answer})
            return answer

        facts[fact] = ask(question, checked)

    learn("hand", f"Cards left in {name}'s hand:", read_cards)
    if any(matters(rules, {}, melded=card) for card in sh.CARDS):
        learn("melded", f"Cards that {name} put on the table:", read_cards)
    if matters(rules, facts, low_aces=1):
        learn("low_aces", f"How many of {name}'s aces began a {rules.words.run}?", read_number)
    if facts.get("melded") and matters(rules, facts, down=True):
        learn("down", f"Did {name} lay down? (y/n)", read_yes)
    if matters(rules, facts, one_turn=True) or matters(rules, facts, one_turn=True, clean=True):
        learn("one_turn", f"Did {name} lay down and go out in one turn? (y/n)", read_yes)
    if matters(rules, facts, clean=True):
        learn("clean", f"Did {name} do it with no wild card? (y/n)", read_yes)
    return sh.score_hand(rules, **facts)


def ask_round(rules: sh.Rules, names: Sequence[str], totals: Sequence[int]) -> list[int]:
    """Score one round, and return the new totals."""
    has_cut = matters(rules, {}, perfect_cut=True)
    cutter = ask_who("Who made a perfect cut?", names) if has_cut else None
    scores = [ask_score(rules, name, {"perfect_cut": s == cutter}) for s, name in enumerate(names)]
    while True:
        new = [total + score for total, score in zip(totals, scores, strict=True)]
        say("\n   Score  Total")
        for name, score, total in zip(names, scores, new, strict=True):
            say(f"  {score:6} {total:6}  {name}")
        if (seat := ask_who("Whose score needs correcting?", names)) is None:
            return new
        cut = has_cut and ask(f"Did {names[seat]} make a perfect cut? (y/n)", read_yes)
        scores[seat] = ask_score(rules, names[seat], {"perfect_cut": cut})


def read_tally(path: Path) -> dict[str, int]:
    """Each name's wins. Anything else is an error, lest a file of value be overwritten."""
    try:
        # As pairs, because a dict would silently drop one of two lines for a name.
        pairs = json.loads(path.read_bytes(), object_pairs_hook=tuple)
    except FileNotFoundError:
        return {}
    except json.JSONDecodeError as error:
        raise ValueError(f"it stops being JSON at line {error.lineno}") from None
    except RecursionError:
        pairs = None
    if not isinstance(pairs, tuple):
        raise ValueError('it should hold names and wins, as in {"Ann": 2, "Bo": 0}')
    for name, wins in pairs:
        if type(wins) is not int or wins < 0:
            raise ValueError(f"{name}'s wins should be a count, such as 2, and not {wins!r}")
    if len({same(name) for name, _ in pairs}) < len(pairs):
        raise ValueError("it has a name twice")
    return dict(pairs)


def write_tally(path: Path, tally: dict[str, int]) -> None:
    """Replace the file in one step, so that a crash leaves the old tally or the new."""
    path = path.resolve()  # through a link, not over it
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with open(handle, "w", encoding="utf-8", errors="backslashreplace") as file:
            file.write(json.dumps(tally, indent=2, ensure_ascii=False) + "\n")
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        os.replace(draft, path)
    finally:
        Path(draft).unlink(missing_ok=True)
    if os.name == "posix":  # the new name is safe only once its folder is on disk too
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def add_wins(path: Path, names: Sequence[str], winners: Sequence[int]) -> dict[str, int]:
    tally = read_tally(path)  # afresh, since it may have changed during the evening
    known = {same(name): name for name in tally}
    for seat, name in enumerate(names):
        key = known.get(same(name), name)
        tally[key] = tally.get(key, 0) + (seat in winners)
    write_tally(path, tally)
    return tally


def show_tally(tally: dict[str, int]) -> None:
    say("Wins so far:" if tally else "No wins so far.")
    for name, wins in sorted(tally.items(), key=lambda entry: -entry[1]):
        say(f"  {wins:4}  {name}")


def find_rules(text: str) -> sh.Rules:
    is_file = Path(text).suffix or Path(text).is_file()
    with warnings.catch_warnings(record=True, action="always") as caught:
        rules = sh.load_rules(text) if is_file else sh.preset(text)
    for warning in caught:
        say(str(warning.message))
    return rules


def play(rules: sh.Rules, names: Sequence[str]) -> tuple[int, ...]:
    """Score a whole game, and return the winning seats."""
    say('Type cards as in "KH 10S joker", and "none" for none.')
    totals = [0] * len(names)
    for n in range(1, rules.rounds + 1):
        say(f"\n{rules.words.round.capitalize()} {n} of {rules.rounds}: {rules.round(n).contract}")
        totals = ask_round(rules, names, totals)
    winners = sh.winners(rules, totals)
    say(f"\nThe game goes to {' and '.join(names[seat] for seat in winners)}!\n")
    return winners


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
        rules = find_rules(args.rules)
        rules.pack(len(names))  # refuses too few players, or too many
    except (OSError, sh.ShanghaiError) as error:
        sys.exit(plain(str(error)))

    try:
        winners = play(rules, names)
    except (EOFError, KeyboardInterrupt):
        sys.exit("\nThe game wasn't finished, so the tally is unchanged.")
    try:
        return show_tally(add_wins(path, names, winners))
    except (OSError, ValueError) as error:
        sys.exit(plain(f"Couldn't add this win to {path}: {error}"))


if __name__ == "__main__":
    main()
