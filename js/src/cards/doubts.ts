// Text that can be read, but may not mean what it is read as.

import * as say from "../generated/sentences.js";
import type { Card } from "../generated/types.js";
import { face, JOKER, rankNumber, rankOf, suitOf } from "./card.js";
import { pieces } from "./notations.js";

export function* doubtsIn(text: string): Generator<string> {
  const chains: Card[][][] = [];
  for (const { gap, cards } of pieces(text)) {
    const chain = chains.at(-1);
    if (chain && gap.includes("-")) chain.push(cards);
    else chains.push([cards]);
  }
  for (const chain of chains) {
    const [one, other] = chain.flat();
    if (one && other && chain.length === 2 && chain.every((cards) => cards.length === 1)) {
      const run = runBetween(one, other);
      if (run) yield say.readAsTwo({ one, other, run });
    }
  }
  // Among capitals, "as" is more likely the word.
  if (/(JK|[Jj]oker) as [0-9AJQK]+[CDHS♣♦♥♠]/.test(text)) yield say.readAsAce();
}

/** The run that a pair such as 3H-6H may stand for, unless that is just the two. */
function runBetween(one: Card, other: Card): string | null {
  if (one === JOKER || other === JOKER || suitOf(one) !== suitOf(other)) return null;
  const [first, last] = [rankNumber(one), rankNumber(other)];
  const [up, down] = [(last - first + 13) % 13, (first - last + 13) % 13];
  if (Math.min(up, down) < 2) return null;
  // 3H-QH goes up however far. KH-3H turns the corner, but 6H-3H and AH-JH are written downward.
  const [low, steps] = down < up && (first > last || first === 1) ? [last, down] : [first, up];
  const ranks = Array.from({ length: steps + 1 }, (_, step) => rankOf(face("C", low + step)));
  return ranks.join("-") + suitOf(one);
}
