// A meld's first: how its cards show it, and when it must be written.

import { face, inOrder, JOKER, rankNumber, rankOf, suitOf, type Natural } from "../cards/card.js";
import type { Card, Cards, Kind, Meld } from "../generated/types.js";
import { copiesOf } from "../lists.js";
import type { Checked } from "../rules/checked.js";
import { outlineFrom, type First, type Outline } from "./outline.js";
import { anchorsOf } from "./wilds.js";

/** The first that would put a card in its own place, where it lies at this index. */
const suggested = (kind: Kind, card: Natural, at: number): First =>
  kind === "set" ? rankOf(card) : face(suitOf(card), rankNumber(card) - at);

const isTwoOrJoker = (card: Card): boolean => card === JOKER || rankNumber(card) === 2;

/** The first that more cards suggest than any other. Twos are asked only as a last resort. */
export function shownFirst({ kind, cards }: Meld): First | undefined {
  const asksTwos = cards.every(isTwoOrJoker);
  const votes = cards.flatMap((card, at) =>
    card !== JOKER && (asksTwos || !isTwoOrJoker(card)) ? suggested(kind, card, at) : [],
  );
  const firsts = [...new Set(votes)];
  return firsts.find((one) =>
    firsts.every((other) => other === one || copiesOf(other, votes) < copiesOf(one, votes)),
  );
}

/** The first of a fixed reading: as stated, or by its earliest anchor, or as its cards show. */
export function firstOf(meld: Meld, rules: Checked): First | undefined {
  const { kind, cards, first } = meld;
  if (first) return first as First;
  const [anchor] = anchorsOf(cards, rules);
  return anchor ? suggested(kind, anchor, cards.indexOf(anchor)) : shownFirst(meld);
}

/** The meld as it is written: with its first, just when its cards don't show that first. */
export function meldOf(outline: Outline, cards: Cards): Meld {
  const [meld, first]: [Meld, First] =
    "rank" in outline
      ? [{ kind: "set", cards: inOrder(cards) }, outline.rank]
      : [{ kind: "run", cards }, face(outline.suit, outline.low)];
  return shownFirst(meld) === first ? meld : { ...meld, first };
}

/** The outline of a meld that `meldOf` wrote. */
export const outlineOf = (meld: Meld): Outline =>
  outlineFrom((meld.first ?? shownFirst(meld)) as First, meld.cards.length);
