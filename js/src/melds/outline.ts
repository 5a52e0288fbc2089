// What a meld stands for, whichever cards it is made of.

import { face, isCard, rankNumber, suitOf, type Natural } from "../cards/card.js";
import type { Rank, Suit } from "../generated/types.js";

/** What a meld's first card stands for: a set's rank, or the card at a run's low end. */
export type First = Rank | Natural;

/** The ranks from `low` up that a run's places stand for: 1 is the ace, and so is 14. */
export interface Span {
  readonly suit: Suit;
  readonly low: number;
  readonly size: number;
}

/** A set's rank, or where a run lies. */
export type Outline = { readonly rank: Rank; readonly size: number } | Span;

export const outlineFrom = (first: First, size: number): Outline =>
  isCard(first) ? { suit: suitOf(first), low: rankNumber(first), size } : { rank: first, size };

/** The card that each place of a run stands for. */
export function facesOf({ suit, low, size }: Span): Natural[] {
  const faces: Natural[] = [];
  for (let at = 0; at < size; at++) faces.push(face(suit, low + at));
  return faces;
}
