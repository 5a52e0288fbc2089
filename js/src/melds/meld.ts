// Groups of cards, and melds, as a caller gives them.

import { inOrder, isCard, JOKER, rankNumber, suitOf, type Natural } from "../cards/card.js";
import { asCard, asCards, type CardsLike } from "../cards/reading.js";
import { RANK_WORDS } from "../cards/vocabulary.js";
import { member, wrongType } from "../checks.js";
import { ShanghaiError } from "../errors.js";
import { isObject } from "../frozen.js";
import * as say from "../generated/sentences.js";
import type { Card, Cards, Kind, Meld, Rank } from "../generated/types.js";
import { shownFirst } from "./first.js";
import { facesOf, outlineFrom, type First } from "./outline.js";

export const KINDS = ["set", "run"] as const;

/** Cards with one reading. A run's cards go from low to high. */
export interface MeldLike {
  readonly kind: Kind;
  readonly cards: CardsLike;
  /** What the first card stands for: a set's rank, or the card at the low end of a run. */
  readonly first?: string | null;
}

/** Bare cards, or a meld to fix their reading. */
export type GroupLike = CardsLike | MeldLike;

/** A fixed reading, or bare cards, which have no kind. */
export type Group =
  Meld | { readonly kind: null; readonly cards: Cards; readonly first?: undefined };

export const fixed = (kind: Kind, cards: Cards): Meld => ({
  kind,
  cards: kind === "set" ? inOrder(cards) : cards,
});

/** Whether anchors share a rank, for a set, or a suit, for a run. */
export function suits(anchors: readonly Natural[], kind: Kind): boolean {
  const shared = kind === "set" ? rankNumber : suitOf;
  return anchors.every((card) => shared(card) === shared(anchors[0] ?? card));
}

function asFirst(given: unknown, kind: Kind): First {
  const rank = typeof given === "string" ? RANK_WORDS.get(given.toUpperCase()) : undefined;
  const first = rank ?? asCard(given);
  if (first !== JOKER && isCard(first) === (kind === "run")) return first;
  throw new ShanghaiError(kind === "set" ? say.firstOfASet : say.firstOfARun);
}

export function asMeld(given: unknown): Meld {
  const { first = null, ...rest } = isObject(given) ? given : {};
  if (Object.keys(rest).sort().join() !== "cards,kind") {
    throw wrongType("A meld", "a kind, cards and perhaps a first", given);
  }
  const meld = fixed(member("kind", rest.kind, KINDS), asCards(rest.cards));
  return first === null ? meld : { ...meld, first: asFirst(first, meld.kind) };
}

export const asGroup = (given: unknown): Group =>
  isObject(given) ? asMeld(given) : { kind: null, cards: asCards(given) };

/**
 * What each card counts as: a rank in a set, a card in a run. It is empty if neither the cards nor
 * a `first` say what the meld is.
 */
export function standsFor(meld: MeldLike): (Rank | Card)[] {
  const read = asMeld(meld);
  const first = (read.first as First | undefined) ?? shownFirst(read);
  if (!first) return [];
  const outline = outlineFrom(first, read.cards.length);
  return "rank" in outline ? read.cards.map(() => outline.rank) : facesOf(outline);
}
