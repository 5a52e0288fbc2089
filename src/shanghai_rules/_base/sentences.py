"""The errors for bad arguments and unreadable cards, which the JavaScript package shares.

What the rules refuse is worded in the catalogues, in `_words`.
"""

# Arguments
MUST_BE = "{name} must be {wanted}, not {found}."
FAR_TOO_LARGE = "{name} is far too large."
OUT_OF_RANGE = "{name} must be from {low} to {high}, not {number}."
TOO_MANY_ITEMS = "{name} has more than {most} items, the limit."
NO_SUCH_ROUND = "There is no round {round}: {rules} has {rounds}, counted from 1."
OTHER_KIND = 'kind is "{kind}", but the Meld given is a {given}.'
TOO_MANY_READINGS = "These cards have more than {most} readings, the limit. Give a Meld to fix one."
TOO_MANY_STEPS = "These cards need a search of more than {most} steps, the limit."
WHICH_READING = "These cards could be {one} or {other}: give the Meld you mean."
TOO_MANY_GROUPS = "There are {groups} groups, and the contract is {contract}."
WHICH_CHOICE = "The contract is a choice, {contract}: give choice, from 0 to {last}."
FIRST_OF_A_SET = "A set's first must be a rank, such as K."
FIRST_OF_A_RUN = "A run's first must be the card at its low end, such as 5H."
NOT_AMONG = "There are too few of the {card} among the cards given."
NO_SUCH_BLANK = "The entry {key} has {blank}, but takes {known}."

# Cards
TEXT_TOO_LONG = "The card text is over {most} characters, the limit."
TOO_MANY_CARDS = "There are more than {most} cards, the limit."
NOT_ONE_CARD = "Expected one card, such as 7H, but {text} has {count}."
UNREADABLE = "Can't read {text}: {advice}."
JUST_THE_JOKER = "write just JK, without the card that it stands for"
NO_KNIGHTS = "that is a knight, which the pack doesn't have; write a jack or a queen, as JH or QH"
COUNT_THE_JOKERS = "say how many, as in 2 jokers"
NO_PLURALS = "write each card with its suit, as in KH KS, or king of spades"
JOKER_OR_JACK = "write JK for a joker, or give the jack its suit, as in JH"
ACE_OR_TEN = "write A{suit} for the ace, or 10{suit} for the ten"
USE_LETTERS = "write the high cards with letters: J{suit}, Q{suit}, K{suit} or A{suit}"
PAIR_OR_RUN = "write {low} {high} for two cards, or every rank of a run, as 6-7-8-9S"
GIVE_A_SUIT = "give it a suit, as in {rank}H"
GIVE_SUITS = "give each card a suit, as in {rank}H"
RANK_AND_SUIT = (
    "write a rank (2 to 10, J, Q, K, A) and a suit (C, D, H, S), as in 10H, or JK for a joker"
)
RANK_OR_COUNT = "the number could be a card or a count, so write every card, with commas between"
NO_HYPHENS = "a hyphen could mean a range, so write every card, with spaces between"
ACE_OR_ARTICLE = 'leave out "a", or write "ace" for the ace'
ACE_OR_AS = "write AS for the ace of spades, or leave out what the wild card stands for"
STAR_OR_JOKER = "leave out the star, or write JK for a joker"

# Scores
RANK_COPIES = "The pack has only {limit} cards of the rank {rank}, and this has {held}."
NOT_A_MELD = "{cards} isn't a meld, so give its cards one by one. {why}"
SAY_LOW_ACES = "The cards don't settle how many aces began a run: give low_aces, or the melds."
SAY_DOWN = "The cards don't settle whether the player is down: give down, or the melds."
SAY_MELDS = "The score turns on which of the aces began a run: give those as low_aces."
NOT_THE_LOW_ACES = "low_aces is {cards}, but by what was melded, those can't be just the low aces."
SAY_SUIT = "The cards of the rank {rank} don't all score alike: give each its suit, as in {rank}H."
NOT_CLEAN = "A player who melded a joker isn't clean."
STILL_HOLDS = "A player who still holds {cards} didn't lay down and go out in one turn."
NEVER_LAID_DOWN = "A player who isn't down didn't lay down and go out in one turn."
MELDED_WHILE_UP = "A player who isn't down can't have melded under these rules."
