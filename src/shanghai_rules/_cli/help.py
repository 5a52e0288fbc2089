"""What `play` answers to `help` and to `rules`."""

import re

from .._base.wording import quoted
from .._formats.rulebook import rulebook
from .._rules.rules import Rules

HELP = """
Get rid of your cards. In each turn you draw, meld if you can, and discard.
You must lay down the whole contract before you meld anything else.

Type a card as its rank and its suit: 7h, 10c, qs, ad. A joker is jk.

  draw                       draw from the stock
  take                       take the top discard instead
  lay 7h 8h 9h jk, ks kd kc  lay down, with a comma between the melds
  add 5h to 2                add a card to the meld numbered 2
  discard qs                 end your turn
  buy, pass                  take a discard out of turn, or let it go

  undo                       take back a move that showed no new card
  hint                       see a good move, and why
  table, scores              see the table, or the score sheet
  rules, rules joker         read all the rules, or those with a word in them
  pass all, ask              be asked about no {buys}, or about them all
  quit                       save the game and stop, as Ctrl-C does
"""


def rules_about(rules: Rules, word: str) -> str:
    """The rulebook, or the rules that have the word in their text or in a heading over them."""
    book = rulebook(rules)
    if not word:
        return book
    found = [
        f"### {rule}"
        for chapter in book.split("\n## ")[1:]
        for title, *its_rules in [chapter.split("\n### ")]
        for rule in its_rules
        if re.search(rf"\b{re.escape(word.removesuffix('s'))}", f"{title} {rule}", re.IGNORECASE)
    ]
    return "\n".join(found) or f'No rule has {quoted(word)} in it. Type "rules" to read them all.'
