// Made from the Python library by `make generated`. Edit that, not this.

type Blank = string | number;

export const mustBe = (name: Blank, wanted: Blank, found: Blank): string => `${name} must be ${wanted}, not ${found}.`;
export const farTooLarge = (name: Blank): string => `${name} is far too large.`;
export const outOfRange = (name: Blank, low: Blank, high: Blank, number: Blank): string => `${name} must be from ${low} to ${high}, not ${number}.`;
export const tooManyItems = (name: Blank, most: Blank): string => `${name} has more than ${most} items, the limit.`;
export const noSuchRound = (round: Blank, rules: Blank, rounds: Blank): string => `There is no round ${round}: ${rules} has ${rounds}, counted from 1.`;
export const otherKind = (kind: Blank, given: Blank): string => `kind is "${kind}", but the Meld given is a ${given}.`;
export const tooManyReadings = (most: Blank): string => `These cards have more than ${most} readings, the limit. Give a Meld to fix one.`;
export const tooManySteps = (most: Blank): string => `These cards need a search of more than ${most} steps, the limit.`;
export const whichReading = (one: Blank, other: Blank): string => `These cards could be ${one} or ${other}: give the Meld you mean.`;
export const tooManyGroups = (groups: Blank, contract: Blank): string => `There are ${groups} groups, and the contract is ${contract}.`;
export const whichChoice = (contract: Blank, last: Blank): string => `The contract is a choice, ${contract}: give choice, from 0 to ${last}.`;
export const firstOfASet = "A set's first must be a rank, such as K.";
export const firstOfARun = "A run's first must be the card at its low end, such as 5H.";
export const notAmong = (card: Blank): string => `There are too few of the ${card} among the cards given.`;
export const noSuchBlank = (key: Blank, blank: Blank, known: Blank): string => `The entry ${key} has ${blank}, but takes ${known}.`;
export const textTooLong = (most: Blank): string => `The card text is over ${most} characters, the limit.`;
export const tooManyCards = (most: Blank): string => `There are more than ${most} cards, the limit.`;
export const notOneCard = (text: Blank, count: Blank): string => `Expected one card, such as 7H, but ${text} has ${count}.`;
export const unreadable = (text: Blank, advice: Blank): string => `Can't read ${text}: ${advice}.`;
export const justTheJoker = "write just JK, without the card that it stands for";
export const noKnights = "that is a knight, which the pack doesn't have; write a jack or a queen, as JH or QH";
export const countTheJokers = "say how many, as in 2 jokers";
export const noPlurals = "write each card with its suit, as in KH KS, or king of spades";
export const jokerOrJack = "write JK for a joker, or give the jack its suit, as in JH";
export const aceOrTen = (suit: Blank): string => `write A${suit} for the ace, or 10${suit} for the ten`;
export const useLetters = (suit: Blank): string => `write the high cards with letters: J${suit}, Q${suit}, K${suit} or A${suit}`;
export const pairOrRun = (low: Blank, high: Blank): string => `write ${low} ${high} for two cards, or every rank of a run, as 6-7-8-9S`;
export const giveASuit = (rank: Blank): string => `give it a suit, as in ${rank}H`;
export const giveSuits = (rank: Blank): string => `give each card a suit, as in ${rank}H`;
export const rankAndSuit = "write a rank (2 to 10, J, Q, K, A) and a suit (C, D, H, S), as in 10H, or JK for a joker";
export const rankOrCount = "the number could be a card or a count, so write every card, with commas between";
export const noHyphens = "a hyphen could mean a range, so write every card, with spaces between";
export const aceOrArticle = "leave out \"a\", or write \"ace\" for the ace";
export const aceOrAs = "write AS for the ace of spades, or leave out what the wild card stands for";
export const starOrJoker = "leave out the star, or write JK for a joker";
export const rankCopies = (limit: Blank, rank: Blank, held: Blank): string => `The pack has only ${limit} cards of the rank ${rank}, and this has ${held}.`;
export const notAMeld = (cards: Blank, why: Blank): string => `${cards} isn't a meld, so give its cards one by one. ${why}`;
export const sayLowAces = "The cards don't settle how many aces began a run: give low_aces, or the melds.";
export const sayDown = "The cards don't settle whether the player is down: give down, or the melds.";
export const sayMelds = "The score turns on which of the aces began a run: give those as low_aces.";
export const notTheLowAces = (cards: Blank): string => `low_aces is ${cards}, but by what was melded, those can't be just the low aces.`;
export const saySuit = (rank: Blank): string => `The cards of the rank ${rank} don't all score alike: give each its suit, as in ${rank}H.`;
export const notClean = "A player who melded a joker isn't clean.";
export const stillHolds = (cards: Blank): string => `A player who still holds ${cards} didn't lay down and go out in one turn.`;
export const neverLaidDown = "A player who isn't down didn't lay down and go out in one turn.";
export const meldedWhileUp = "A player who isn't down can't have melded under these rules.";
export const contractOr = "{first}; or {last}";
export const meldShape = "A meld is all one rank ({a_set}) or all one suit ({a_run}).";
export const meldShapeSet = "{A_set} must be all one rank.";
export const meldShapeRun = "{A_run} must be all one suit.";
export const meldShapeNoAnchor = "{A_run} needs a card that is never wild.";
export const meldSize = "{A_kind} needs at least {minimum} cards, and this has {size}.";
export const meldStated = {
  "set": "Say which rank this {set} is.",
  "run": "Say which cards this {run} stands for."
} as const;
export const meldJokers = {
  "none": "{A_kind} may hold no {wild}.",
  "one": "{A_kind} may hold only one {wild}.",
  "minority": "{A_kind} must hold fewer {wilds} than natural cards.",
  "half": "{A_kind} may not hold more {wilds} than natural cards.",
  "two-naturals": "{A_kind} needs at least two natural cards.",
  "one-natural": "{A_kind} needs at least one natural card, and not just {wilds}."
} as const;
export const meldCopies = "The pack has only {limit} of {card}, and this needs {copies}.";
export const meldCopiesJokers = "This needs {copies} jokers, and the pack has only {limit}.";
export const meldCopiesNoJokers = "The pack has no jokers.";
export const meldPack = "The pack hasn't the cards left to make this {a_kind} of {size}.";
export const setSuits = "{A_set} may hold each suit only once, so 4 cards at most.";
export const runSequence = {
  "gap": "{A_run} can't skip a rank.",
  "missing": "{A_run} can't skip a rank: there is a gap at {missing}.",
  "repeat": "{A_run} can't hold the same card twice.",
  "order": "{A_run} must go from low to high, with no gap.",
  "length": "{A_run} can't be longer than {longest} cards."
} as const;
export const runAce = {
  "high": "Aces are high only: in {a_run}, an ace goes above the king, never below the two.",
  "low": "Aces are low only: in {a_run}, an ace goes below the two, never above the king.",
  "either": "An ace is high or low, not both: {a_run} can't turn the corner, K-A-2.",
  "corner": "{A_run} can't turn the corner, K-A-2."
} as const;
export const runTwos = "{A_run} can't reach below the three.";
export const runWildGap = "Two {wilds} in {a_run} need {gap} natural cards between them.";
export const runWildGapOne = "Two {wilds} can't lie side by side in {a_run}.";
export const contractSize = "Too many cards: this {kind} must have exactly {maximum}, and it has {size}.";
export const contractShape = {
  "exact": "{Round} {number} needs exactly {contract}, and no other meld.",
  "or-longer": "{Round} {number} needs {contract} (or longer), and no other meld."
} as const;
export const contractPure = "A pure meld has no {wild}, and a pure {set} has no suit twice.";
export const contractSameRank = "A lay-down may not have two {sets} of the same rank.";
export const contractConsecutiveRuns = "Two {runs} of one suit may not follow straight on from each other in a lay-down. They must overlap or leave a gap.";
export const contractRunGap = "Two {runs} of one suit in a lay-down need {gap} ranks between them.";
export const contractRunGapOne = "Two {runs} of one suit in a lay-down need a rank between them.";
export const contractRunGapBanned = "A lay-down may not have two {runs} of one suit.";
export const layOffFit = "{Card} doesn't fit that meld.";
export const layOffTakes = "It takes {cards}.";
export const layOffFull = "No more can go on {target}: it is full at {limit} cards.";
