"""The library's problems, which speak of a rules file, in a player's words."""

import re

from shanghai_rules._base.wording import capital

# A pattern for `Problem.allowed`, and the player's sentence. `{0}` is the pattern's first group.
_SENTENCES = {
    r"a whole number from (\d+) to (\d+) for .*": (
        "Give every card a whole number of points, from {0} to {1}."
    ),
    r"a whole number from (\d+) to (\d+).*: write .*": "Write the number with digits only.",
    r"a whole number from (\d+) to (\d+).*": "Give a whole number from {0} to {1}.",
    r"text of 1 to (\d+) characters.*": "Use 1 to {0} ordinary letters, numbers or signs.",
    r"words such as .*": (
        "We can't read {found} as a contract. Write “2 sets”, “1 pure set of 4 and 1 run of 7” "
        "or “2 sets or 1 run of 7”."
    ),
    r"at most (\d+) choices in a contract": "{A round} has {0} choices at most, unlike {found}.",
    r"a rank, a rising range .*": (
        "We can't read {found} as cards. Write “threes”, “red aces” or “JH JS”."
    ),
    r'"(.+)" for the whole rank, or "(.+)" for the spade': (
        "Write “{0}” for all four suits, or “{1}” for just the spade."
    ),
    r'"(.+)" for a range, or "(.+)" for the two': (
        "Write “{0}” for all the ranks from one to the other, or “{1}” for just those two."
    ),
    r"whole ranks and single cards written out.*": (
        "We can't tell which suits you mean in {found}. "
        "Write each rank or card by itself, as in “3, AH, AD”."
    ),
    r"up to (\d+) cards, by rank or by card.*": (
        "Name {0} cards at most. A whole rank counts as four."
    ),
    r'"(.+)" for so many, or "(.+)" for one so long': "Write “{0}” or “{1}”, and not {found}.",
    r"1 to (\d+) melds in a contract": "A contract has 1 to {0} {sets} and {runs}, unlike {found}.",
    r"counts that never fall .*": "A larger table can't have fewer than a smaller one.",
    r"one that reaches deal.max_players, (\d+)": (
        "Up to {0} can play, so your list of decks or jokers needs a line for that many."
    ),
    r"no more than deal.max_players, (\d+)": (
        "You need at least {found} players, but allow at most {0}."
    ),
    r"(\d+) or more, to deal (\d+) to each of (\d+) players": (
        "Dealing {1} cards each to {2} players takes {0} cards, with one to turn up and one to "
        "draw. You have {found}. Add a deck, deal fewer cards or allow fewer players."
    ),
    r"this only where melds.wild_twos .*": (
        "Twos aren't wild, nor is any card but the joker. Yet you have a rule for when such a "
        "card counts as itself. Make some cards wild, or undo that rule."
    ),
    r"this only where melds.min_run .*": (
        "Your longest {run}, of {found} cards, is shorter than your shortest. Change one of them."
    ),
    r"this only where melds.wild_limit .*": (
        "Your {runs} can't have wild cards, so there are none to keep apart. "
        "Allow some in {a run}, or undo the rule that keeps them apart."
    ),
    r"this only where melds.ace .*": (
        "If a two is always wild, {runs} start no lower than the three. So aces must be high only."
    ),
    r"this only where play.swap_who .*": (
        "A player who isn't down yet can only take a joker into their hand. "
        "Let them keep it, or let only players who are down take one."
    ),
    r"this only where play.joker_swap .*": (
        "{A set} has no end for a joker to move to. "
        "Take jokers only from {runs}, or send them somewhere else."
    ),
    r"this only where buying.limit isn't 0.*": (
        "The discard always costs {a buy}, but nobody has any {buys}. "
        "Allow some, or make the discard free in your own turn."
    ),
    r"this only where buying.limit is a number .*": (
        "You can only keep unused {buys} if every {round} has a limit on {buys}."
    ),
    r"one number where buying.per .*": (
        "{Buys} that last the whole game can't differ from {round} to {round}. "
        "Give one number, or give new {buys} each {round}."
    ),
    r"at least 1 where buys are unlimited.*": (
        "With no limit on {buys} and no extra card, buying would cost nothing. "
        "Set a limit, or draw at least 1 extra card."
    ),
    r"this key only where scoring.method .*": (
        "You score the cards left in hand, but have a rule for scoring what you meld. "
        "Undo one or the other."
    ),
    r"no (set|run) under \S+, (\d+)": (
        "You ask for {found}, but {a kind} needs at least {1} cards. "
        "Change the contract, or allow shorter {kinds}."
    ),
    r"no (pure |)(set|run) over (\d+) cards.*": (
        "You ask for {found}, but under your rules no {0}{kind} can have more than {2} cards."
    ),
    r"one that a hand can hold: it takes (.+), and with (.+) a hand has (\d+)": (
        "Nobody could lay {found}. It takes {0}, and with {1} a hand has only {2}. "
        "Deal more cards, allow more {buys} or ask for less."
    ),
    r"one that the whole pack can make.*": (
        "Even the whole pack can't make {found}. Add a deck, or ask for less."
    ),
    r"one whose melds can take a whole hand.*": (
        "Nobody could go out after laying {found}, because the melds can't take a whole hand. "
        "Ask for more melds, let them grow longer or change how you go out."
    ),
}


def in_curly_quotes(text):
    return re.sub(r'"(.*)"', r"“\1”", text)


def explained(problem, words):
    """`words` fills the blanks for the table's own words."""
    found = in_curly_quotes(problem.found).replace("“”", "an empty line")
    for pattern, sentence in _SENTENCES.items():
        if parts := re.fullmatch(pattern, problem.allowed):
            kind = "run" if "run" in parts.groups() else "set"
            of_kind = {
                "kind": words[kind],
                "a kind": words[f"a {kind}"],
                "kinds": words[f"{kind}s"],
            }
            return sentence.format(*parts.groups(), found=found, **words, **of_kind)
    return f"{capital(found)} won't do here. It must be {problem.allowed}."
