// Made from the Python library by `make generated`. Edit that, not this.

type Blanks<Name extends string> = Record<Name, string | number>;

export const mustBe = ({ name, wanted, found }: Blanks<"name" | "wanted" | "found">): string =>
  `${name} must be ${wanted}, not ${found}.`;
export const farTooLarge = ({ name }: Blanks<"name">): string =>
  `${name} is far too large.`;
export const outOfRange = ({ name, low, high, number }: Blanks<"name" | "low" | "high" | "number">): string =>
  `${name} must be from ${low} to ${high}, not ${number}.`;
export const tooManyItems = ({ name, most }: Blanks<"name" | "most">): string =>
  `${name} has more than ${most} items, the limit.`;
export const noSuchRound = ({ round, rules, rounds }: Blanks<"round" | "rules" | "rounds">): string =>
  `There is no round ${round}: ${rules} has ${rounds}, counted from 1.`;
export const otherKind = ({ kind, given }: Blanks<"kind" | "given">): string =>
  `kind is "${kind}", but the Meld given is a ${given}.`;
export const tooManyReadings = ({ most }: Blanks<"most">): string =>
  `These cards have more than ${most} readings, the limit. Give a Meld to fix one.`;
export const tooManySteps = ({ most }: Blanks<"most">): string =>
  `These cards need a search of more than ${most} steps, the limit.`;
export const whichReading = ({ one, other }: Blanks<"one" | "other">): string =>
  `These cards could be ${one} or ${other}: give the Meld you mean.`;
export const tooManyGroups = ({ groups, contract }: Blanks<"groups" | "contract">): string =>
  `There are ${groups} groups, and the contract is ${contract}.`;
export const notAmong = ({ card }: Blanks<"card">): string =>
  `There are too few of the ${card} among the cards given.`;
export const noSuchBlank = ({ key, blank, known }: Blanks<"key" | "blank" | "known">): string =>
  `The entry ${key} has ${blank}, but takes ${known}.`;
export const textTooLong = ({ most }: Blanks<"most">): string =>
  `The card text is over ${most} characters, the limit.`;
export const tooManyCards = ({ most }: Blanks<"most">): string =>
  `There are more than ${most} cards, the limit.`;
export const notOneCard = ({ text, count }: Blanks<"text" | "count">): string =>
  `Expected one card, such as 7H, but ${text} has ${count}.`;
export const unreadable = ({ text, advice }: Blanks<"text" | "advice">): string =>
  `Can't read ${text}: ${advice}.`;
export const justTheJoker = (): string =>
  `write just JK, without the card that it stands for`;
export const noKnights = (): string =>
  `that is a knight, which the pack doesn't have; write a jack or a queen, as JH or QH`;
export const countTheJokers = (): string =>
  `say how many, as in 2 jokers`;
export const noPlurals = (): string =>
  `write each card with its suit, as in KH KS, or king of spades`;
export const jokerOrJack = (): string =>
  `write JK for a joker, or give the jack its suit, as in JH`;
export const aceOrTen = ({ suit }: Blanks<"suit">): string =>
  `write A${suit} for the ace, or 10${suit} for the ten`;
export const useLetters = ({ suit }: Blanks<"suit">): string =>
  `write the high cards with letters: J${suit}, Q${suit}, K${suit} or A${suit}`;
export const pairOrRun = ({ low, high }: Blanks<"low" | "high">): string =>
  `write ${low} ${high} for two cards, or every rank of a run, as 6-7-8-9S`;
export const giveASuit = ({ rank }: Blanks<"rank">): string =>
  `give it a suit, as in ${rank}H`;
export const rankAndSuit = (): string =>
  `write a rank (2 to 10, J, Q, K, A) and a suit (C, D, H, S), as in 10H, or JK for a joker`;
export const rankOrCount = (): string =>
  `the number could be a card or a count, so write every card, with commas between`;
export const noHyphens = (): string =>
  `a hyphen could mean a range, so write every card, with spaces between`;
export const aceOrArticle = (): string =>
  `leave out "a", or write "ace" for the ace`;
export const aceOrAs = (): string =>
  `write AS for the ace of spades, or leave out what the wild card stands for`;
export const starOrJoker = (): string =>
  `leave out the star, or write JK for a joker`;
export const tooShort = ({ aKind, minimum, size }: Blanks<"aKind" | "minimum" | "size">): string =>
  `${aKind} needs at least ${minimum} cards, and this has ${size}.`;
export const tooLong = ({ kind, maximum, size }: Blanks<"kind" | "maximum" | "size">): string =>
  `Too many cards: this ${kind} must have exactly ${maximum}, and it has ${size}.`;
export const twoKinds = ({ aSet, aRun }: Blanks<"aSet" | "aRun">): string =>
  `A meld is all one rank (${aSet}) or all one suit (${aRun}).`;
export const oneRank = ({ aSet }: Blanks<"aSet">): string =>
  `${aSet} must be all one rank.`;
export const oneSuit = ({ aRun }: Blanks<"aRun">): string =>
  `${aRun} must be all one suit.`;
export const noAnchor = ({ aRun }: Blanks<"aRun">): string =>
  `${aRun} needs a natural card that isn't a two.`;
export const noNatural = (): string =>
  `A meld needs at least one natural card.`;
export const oneWild = ({ wild }: Blanks<"wild">): string =>
  `A meld may hold only one ${wild}.`;
export const fewerWilds = ({ wild }: Blanks<"wild">): string =>
  `A meld must hold fewer ${wild}s than natural cards.`;
export const halfWilds = ({ wild }: Blanks<"wild">): string =>
  `A meld may not hold more ${wild}s than natural cards.`;
export const copies = ({ limit, card, held }: Blanks<"limit" | "card" | "held">): string =>
  `The pack has only ${limit} of the ${card}, and this has ${held}.`;
export const jokerCopies = ({ jokers, held }: Blanks<"jokers" | "held">): string =>
  `The pack has only ${jokers}, and this has ${held}.`;
export const noJokers = ({ held }: Blanks<"held">): string =>
  `The pack has no jokers, and this has ${held}.`;
export const packRunsOut = ({ aKind, size }: Blanks<"aKind" | "size">): string =>
  `The pack hasn't the cards left to make this ${aKind} of ${size}.`;
export const eachSuitOnce = ({ aSet }: Blanks<"aSet">): string =>
  `${aSet} may hold each suit only once, so 4 cards at most.`;
export const runGap = ({ aRun }: Blanks<"aRun">): string =>
  `${aRun} can't skip a rank.`;
export const runRepeat = ({ aRun }: Blanks<"aRun">): string =>
  `${aRun} can't hold the same card twice.`;
export const runOrder = ({ aRun }: Blanks<"aRun">): string =>
  `${aRun} must go from low to high, with no gap.`;
export const runLength = ({ aRun, longest }: Blanks<"aRun" | "longest">): string =>
  `${aRun} can't be longer than ${longest} cards.`;
export const aceHigh = ({ aRun }: Blanks<"aRun">): string =>
  `Aces are high only: in ${aRun}, an ace goes above the king, never below the two.`;
export const aceLow = ({ aRun }: Blanks<"aRun">): string =>
  `Aces are low only: in ${aRun}, an ace goes below the two, never above the king.`;
export const aceEither = ({ aRun }: Blanks<"aRun">): string =>
  `An ace is high or low, not both: ${aRun} can't turn the corner, K-A-2.`;
export const belowThree = ({ aRun }: Blanks<"aRun">): string =>
  `${aRun} can't reach below the three.`;
export const contractExactly = ({ round, number, contract }: Blanks<"round" | "number" | "contract">): string =>
  `${round} ${number} needs ${contract} (exactly), and no other meld.`;
export const contractOrLonger = ({ round, number, contract }: Blanks<"round" | "number" | "contract">): string =>
  `${round} ${number} needs ${contract} (or longer), and no other meld.`;
export const sameRank = ({ sets }: Blanks<"sets">): string =>
  `A lay-down may not have two ${sets} of the same rank.`;
export const sameSuit = ({ runs }: Blanks<"runs">): string =>
  `A lay-down may not have two ${runs} of one suit.`;
export const runsTooClose = ({ runs, ranks }: Blanks<"runs" | "ranks">): string =>
  `Two ${runs} of one suit in a lay-down need ${ranks} between them.`;
export const consecutiveRuns = ({ runs }: Blanks<"runs">): string =>
  `Two ${runs} of one suit may not follow straight on from each other in a lay-down. They must overlap or leave a gap.`;
export const noFit = ({ card, kind, meld }: Blanks<"card" | "kind" | "meld">): string =>
  `The ${card} doesn't fit the ${kind} ${meld}.`;
export const noFitAtEnd = ({ card, end, kind, meld }: Blanks<"card" | "end" | "kind" | "meld">): string =>
  `The ${card} doesn't fit the ${end} end of the ${kind} ${meld}.`;
export const full = ({ kind, cards }: Blanks<"kind" | "cards">): string =>
  `That ${kind} is full: it takes no more once it has ${cards}.`;
export const bothEnds = ({ card, ends }: Blanks<"card" | "ends">): string =>
  `The ${card} fits both ends: choose ${ends}.`;
export const noEnds = ({ aSet }: Blanks<"aSet">): string =>
  `${aSet} has no low or high end.`;
export const rankCopies = ({ limit, rank, held }: Blanks<"limit" | "rank" | "held">): string =>
  `The pack has only ${limit} cards of the rank ${rank}, and this has ${held}.`;
export const notAMeld = ({ cards, why }: Blanks<"cards" | "why">): string =>
  `${cards} isn't a meld, so give its cards one by one. ${why}`;
export const sayLowAces = (): string =>
  `The cards don't settle how many aces began a run: give low_aces, or the melds.`;
export const sayDown = (): string =>
  `The cards don't settle whether the player is down: give down, or the melds.`;
export const notClean = (): string =>
  `A player who melded a joker isn't clean.`;
export const stillHolds = ({ cards }: Blanks<"cards">): string =>
  `A player who still holds ${cards} didn't lay down and go out in one turn.`;
export const neverLaidDown = (): string =>
  `A player who isn't down didn't lay down and go out in one turn.`;
export const meldedWhileUp = (): string =>
  `A player who isn't down can't have melded under these rules.`;
