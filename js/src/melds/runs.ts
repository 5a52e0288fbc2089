// The rules that cards may break as a run.

import { face, JOKER, rankNumber, type Natural } from "../cards/card.js";
import type { Cards, Violation } from "../generated/types.js";
import { repeated, without } from "../lists.js";
import type { Checked } from "../rules/checked.js";
import { blameGap } from "./blame.js";
import { crowdedPlaces, fullestLayouts, layoutAsLaid, takesWilds } from "./layouts.js";
import { facesOf, type Span } from "./outline.js";
import { belowThree, misplacedAce, outOfSequence, tooManyWilds, wildsTooNear } from "./refusals.js";
import { isAllowed, keepsAce, keepsTwos, longestRun, spansHolding } from "./spans.js";
import { anchorsOf, canBeWild, mostWilds } from "./wilds.js";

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

/**
 * The rule that keeps bare cards of one suit out of every run of this size. The wild gap is asked
 * about only if the cards are the whole run.
 */
export function bareRunRefusal(cards: Cards, size: number, rules: Checked): Violation | undefined {
  const refusal = unplaceable(cards, size, rules);
  if (refusal) return refusal;
  const anchors = anchorsOf(cards, rules);
  const spans = spansHolding(anchors, size);
  if (!spans.length) return blameGap(anchors, size, rules);
  const allowed = spans.filter((span) => isAllowed(span, rules));
  if (!allowed.length) {
    const aces = cards.filter((card) => rankNumber(card) === 1);
    const jokers = cards.filter((card) => card === JOKER);
    return misplacedAce(aces.length ? aces : jokers.length ? jokers : anchors, rules);
  }
  const wilds = without(cards, anchors);
  const layouts = allowed
    .flatMap((span) => fullestLayouts(cards, span, rules))
    .filter((layout) => without(cards, layout).length <= mostWilds("run", size, rules));
  if (!layouts.length) return tooManyWilds(wilds, "run", size, rules);
  if (cards.length < size || layouts.some((layout) => takesWilds(layout, rules))) return undefined;
  return wildsTooNear(wilds, rules);
}

/** The rule that cards of one suit break, read just as they lie in this span. */
export function fixedRunRefusal(cards: Cards, span: Span, rules: Checked): Violation | undefined {
  const refusal = unplaceable(cards, cards.length, rules);
  if (refusal) return refusal;
  const faces = facesOf(span);
  const inPlace = cards.every((card, at) => card === faces[at] || canBeWild(card, rules));
  if (!inPlace || (span.size === 14 && span.low > 1)) return outOfSequence("order", cards, rules);
  const lyingAt = (rank: number): Cards =>
    cards.filter((_, at) => faces[at] === face(span.suit, rank));
  if (!keepsAce(span, rules)) return misplacedAce(lyingAt(1), rules);
  if (!keepsTwos(span, rules)) return belowThree(lyingAt(2), rules);
  const layout = layoutAsLaid(cards, span, rules);
  const wilds = cards.filter((_, at) => !layout[at]);
  if (wilds.length > mostWilds("run", span.size, rules)) {
    return tooManyWilds(wilds, "run", span.size, rules);
  }
  const crowded = crowdedPlaces(layout, rules).flatMap((at) => cards[at] ?? []);
  return crowded.length ? wildsTooNear(crowded, rules) : undefined;
}
