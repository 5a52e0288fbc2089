// What the cards of a meld stand for.

import { face, inOrder, JOKER, rankNumber, rankOf, suitOf, type Natural } from "../cards/card.js";
import { asCards, type CardsLike } from "../cards/reading.js";
import { member, wrongType } from "../checks.js";
import { isObject } from "../frozen.js";
import type { Card, Cards, Kind, Meld, Rank, Suit } from "../generated/types.js";
import type { Checked } from "../rules/checked.js";

export const KINDS = ["set", "run"] as const;

/** Cards with one reading. A run's cards go from low to high. */
export interface MeldLike {
  readonly kind: Kind;
  readonly cards: CardsLike;
}

/** Bare cards, or a meld to fix their reading. */
export type GroupLike = CardsLike | MeldLike;

/** A fixed reading, or bare cards, which have no kind. */
export type Group = Meld | { readonly kind: null; readonly cards: Cards };

/** The ranks from `low` up that a run's places stand for: 1 is the ace, and so is 14. */
export interface Span {
  readonly suit: Suit;
  readonly low: number;
  readonly size: number;
}

export const meldOf = (kind: Kind, cards: Cards): Meld => ({
  kind,
  cards: kind === "set" ? inOrder(cards) : cards,
});

function asMeld(given: unknown): Meld {
  if (!isObject(given) || Object.keys(given).sort().join() !== "cards,kind") {
    throw wrongType("A meld", "just a kind and cards", given);
  }
  return meldOf(member("kind", given.kind, KINDS), asCards(given.cards));
}

export const asGroup = (given: unknown): Group =>
  isObject(given) ? asMeld(given) : { kind: null, cards: asCards(given) };

const isTwo = (card: Card): boolean => rankNumber(card) === 2;

export const canBeWild = (card: Card, rules: Checked): boolean =>
  card === JOKER || (rules.melds.wild_twos && isTwo(card));

export const anchorsOf = (cards: Cards, rules: Checked): Natural[] =>
  cards.filter((card): card is Natural => !canBeWild(card, rules));

/** Whether anchors share a rank, for a set, or a suit, for a run. */
export function suits(anchors: readonly Natural[], kind: Kind): boolean {
  const shared = kind === "set" ? rankNumber : suitOf;
  return anchors.every((card) => shared(card) === shared(anchors[0] ?? card));
}

/**
 * The index of the card that fixes a meld's rank or suit. A two may be wild, so it is a last
 * resort.
 */
function keyIndex(cards: Cards): number {
  const at = cards.findIndex((card) => card !== JOKER && !isTwo(card));
  return at < 0 ? cards.findLastIndex(isTwo) : at;
}

const keyCard = (cards: Cards): Natural => (cards[keyIndex(cards)] ?? "2C") as Natural;

export const rankOfSet = (cards: Cards): Rank => rankOf(keyCard(cards));

export function spanOfRun(cards: Cards): Span {
  const suit = suitOf(keyCard(cards));
  const first = face(suit, rankNumber(keyCard(cards)) - keyIndex(cards));
  return { suit, low: rankNumber(first), size: cards.length };
}

export function facesOf({ suit, low, size }: Span): Natural[] {
  const faces: Natural[] = [];
  for (let place = low; place < low + size; place++) faces.push(face(suit, place));
  return faces;
}

/** What each card counts as: a rank in a set, a card in a run. Jokers alone stand for nothing. */
export function standsFor(meld: MeldLike): (Rank | Card)[] {
  const { kind, cards } = asMeld(meld);
  if (keyIndex(cards) < 0) return [];
  return kind === "set" ? cards.map(() => rankOfSet(cards)) : facesOf(spanOfRun(cards));
}
