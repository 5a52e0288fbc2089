// The rules that cards may break as a run.

import { face, JOKER, rankNumber, type Natural } from "../cards/card.js";
import type { Cards, Violation } from "../generated/types.js";
import type { Checked } from "../rules/checked.js";
import { blameGap } from "./blame.js";
import { anchorsOf, canBeWild, facesOf, spanOfRun, type Span } from "./meld.js";
import { repeated, without } from "./pack.js";
import { belowThree, misplacedAce, outOfSequence, tooManyWilds } from "./refusals.js";
import { isAllowed, keepsAce, keepsTwos, longestRun, spansHolding } from "./spans.js";
import { isNaturalInRun, mostWilds, wildsOf } from "./wilds.js";

/** The anchors that are there more than once, unless they are just the two aces of a run of 14. */
export function repeatsIn(anchors: Natural[], size: number): Cards {
  const twice = repeated(anchors);
  const areEnds =
    size === 14 && twice.length === 2 && twice.every((card) => rankNumber(card) === 1);
  return areEnds ? [] : twice;
}

/** Why no run of this size can hold the cards, in whatever order and wherever it lies. */
function unplaceable(cards: Cards, size: number, rules: Checked): Violation | undefined {
  if (size > longestRun(rules)) return outOfSequence("length", cards, rules);
  const twice = repeatsIn(anchorsOf(cards, rules), size);
  return twice.length ? outOfSequence("repeat", twice, rules) : undefined;
}

/** The fewest of the cards that can be wild in this span: a two may lie in its own place. */
function fewestWilds(cards: Cards, span: Span, rules: Checked): Cards {
  const naturals = facesOf(span).filter((card) => isNaturalInRun(card, rules));
  return without(cards, naturals);
}

/** The rule that keeps bare cards of one suit out of every run of this size. */
export function runRefusal(cards: Cards, size: number, rules: Checked): Violation | undefined {
  const refusal = unplaceable(cards, size, rules);
  if (refusal) return refusal;
  const anchors = anchorsOf(cards, rules);
  const spans = spansHolding(anchors, size);
  if (!spans[0]) return blameGap(anchors, size, rules);
  const allowed = spans.filter((span) => isAllowed(span, rules));
  if (!allowed.length) {
    const atAce = ([face(spans[0].suit, 1), JOKER] as const).find((card) => cards.includes(card));
    return misplacedAce(atAce ? cards.filter((card) => card === atAce) : anchors, rules);
  }
  const most = mostWilds(size, rules);
  if (allowed.some((span) => fewestWilds(cards, span, rules).length <= most)) return undefined;
  return tooManyWilds(without(cards, anchors), size, rules);
}

/** The rule that cards of one suit break, read as a run just as they lie. */
export function fixedRunRefusal(cards: Cards, rules: Checked): Violation | undefined {
  const refusal = unplaceable(cards, cards.length, rules);
  if (refusal) return refusal;
  const span = spanOfRun(cards);
  const faces = facesOf(span);
  const inPlace = cards.every((card, at) => card === faces[at] || canBeWild(card, rules));
  if (!inPlace || (span.size === 14 && span.low > 1)) return outOfSequence("order", cards, rules);
  const lyingAt = (rank: number): Cards =>
    cards.filter((_, at) => faces[at] === face(span.suit, rank));
  if (!keepsAce(span, rules)) return misplacedAce(lyingAt(1), rules);
  if (!keepsTwos(span, rules)) return belowThree(lyingAt(2), rules);
  const wilds = wildsOf({ kind: "run", cards }, rules);
  return wilds.length > mostWilds(span.size, rules)
    ? tooManyWilds(wilds, span.size, rules)
    : undefined;
}
